package block

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"packbook/internal/realdata"
)

func TestItemAndPose(t *testing.T) {
	for _, c := range []struct {
		state State
		item  string
		count int
		pose  Pose
		form  Form
	}{
		{Numbered(53, 6), "minecraft:oak_stairs:0", 1, Pose{Facing: "south", Part: Top}, Stairs},
		{Numbered(17, 6), "minecraft:log:2", 1, Pose{Axis: "x"}, Cube},
		{Numbered(35, 14), "minecraft:wool:14", 1, Pose{}, Cube},
		{Numbered(43, 3), "minecraft:stone_slab:3", 2, Pose{Part: Double}, Cube},
		{Numbered(126, 9), "minecraft:wooden_slab:1", 1, Pose{Part: Top}, Slab},
		{Numbered(62, 5), "minecraft:furnace:0", 1, Pose{Facing: "east"}, Cube},
		{Numbered(91, 1), "minecraft:lit_pumpkin:0", 1, Pose{Facing: "west"}, Cube},
		{Numbered(64, 1), "minecraft:wooden_door:0", 1, Pose{Facing: "south"}, Door},
		{Numbered(64, 9), "minecraft:wooden_door:0", 0, Pose{Part: Second}, Door},
		{Numbered(26, 10), "minecraft:bed:0", 0, Pose{Facing: "north", Part: Second}, Bed},
		{Numbered(75, 2), "minecraft:redstone_torch:0", 1, Pose{Facing: "west"}, Small},
		{Numbered(155, 4), "minecraft:quartz_block:2", 1, Pose{Axis: "z"}, Cube},
		{Numbered(8, 0), "minecraft:water:0", 1, Pose{}, Fluid},
		{Numbered(9, 3), "minecraft:water:0", 0, Pose{}, Fluid},
		{Numbered(127, 10), "minecraft:dye:3", 1, Pose{Facing: "north"}, Small},
		{Numbered(2243, 1), "#2243:1", 1, Pose{}, Cube},
		{Named("mod:casing", 7), "mod:casing:7", 1, Pose{}, Cube},
		{Named("mod:tin_stairs", 3), "mod:tin_stairs:0", 1, Pose{Facing: "north"}, Stairs},
		{Parse("stone[variant=granite]", WithProperties), "minecraft:stone:1", 1, Pose{}, Cube},
		{Parse("wool[color=light_blue]", WithProperties), "minecraft:wool:3", 1, Pose{}, Cube},
		{Parse("quartz_block[variant=lines_y]", WithProperties), "minecraft:quartz_block:2", 1, Pose{}, Cube},
		{Parse("oak_slab[type=double]", Flattened), "minecraft:oak_slab:0", 2, Pose{Part: Double}, Cube},
		{Parse("oak_wall_sign[facing=east]", Flattened), "minecraft:oak_sign:0", 1, Pose{Facing: "east"}, Hanging},
		{Parse("tall_grass[half=upper]", Flattened), "minecraft:tall_grass:0", 0, Pose{Part: Second}, Plant},
		{Parse("powered_rail", Flattened), "minecraft:powered_rail:0", 1, Pose{}, Mat},
		{Parse("cobblestone_wall", Flattened), "minecraft:cobblestone_wall:0", 1, Pose{}, Wall},
	} {
		placer, count := c.state.Item()
		if placer.String() != c.item || count != c.count || c.state.Pose() != c.pose || c.state.Form() != c.form {
			t.Errorf("%s: %d of %s, %+v, form %d", c.state, count, placer.ID, c.state.Pose(), c.state.Form())
		}
	}
}

func TestPropertiesTellAModsMaterialsApart(t *testing.T) {
	a, _ := Parse("ic2:resource[type=vessel]", WithProperties).Item()
	b, _ := Parse("ic2:resource[type=ore]", WithProperties).Item()
	if a == b {
		t.Errorf("both are %v", a)
	}
}

func TestUnknown(t *testing.T) {
	for state, want := range map[State]bool{
		Numbered(253, 0): true, Numbered(255, 0): false, Named("stoen", 0): true, Named("mod:x", 0): false, Parse("deepslate", Flattened): false,
	} {
		if state.IsUnknown() != want {
			t.Errorf("%s: unknown is %t", state, !want)
		}
	}
}

func TestNumbersAgreeWithAPublishedTable(t *testing.T) {
	data := realdata.Read(t, "data/structures/legacy-ids/block_ids_1.12.json")
	var names map[string]string
	if err := json.Unmarshal(data, &names); err != nil {
		t.Fatal(err)
	}
	for written, want := range names {
		want = strings.Replace(want, "light_gray", "silver", 1) // the table has two names of 1.13
		if id, _ := strconv.Atoi(written); Numbered(id, 0).Name != want {
			t.Errorf("%d is %s, want %s", id, Numbered(id, 0).Name, want)
		}
	}
}
