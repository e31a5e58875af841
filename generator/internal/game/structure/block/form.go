package block

import "strings"

// Form is a block's rough shape, for drawing it where no file of the game gives the true one.
type Form uint8

// The forms.
const (
	Cube Form = iota
	Fluid
	Stairs
	Slab
	Fence
	Gate
	Wall
	Pane
	Door
	Trapdoor
	Bed
	Hanging // flat against the wall behind it
	Mat     // flat on the ground
	Small
	Plant
)

// forms is searched in order. Mods mostly follow the game's endings, so those hold for them too.
var forms = []struct {
	form       Form
	names, own string
}{
	{Fluid, "", "water lava flowing_*"},
	{Stairs, "*_stairs", ""},
	{Slab, "*_slab", "stone_slab2 daylight_detector* cake"},
	{Fence, "*_fence", "fence"},
	{Gate, "*fence_gate", ""},
	{Wall, "", "*_wall"},
	{Pane, "*_pane", "iron_bars portal nether_portal"},
	{Trapdoor, "*trapdoor", ""},
	{Door, "*_door", ""},
	{Bed, "", "bed *_bed"},
	{Hanging, "*ladder", "vine *wall_sign *wall_banner"},
	{Mat, "*carpet *_pressure_plate", "*rail redstone_wire tripwire snow_layer waterlily lily_pad *repeater *comparator"},
	{Small, "*torch *_button", "lever *skull *_head flower_pot potted_* lantern tripwire_hook cocoa end_rod chain"},
	{Plant, "*sapling", "tallgrass tall_grass short_grass deadbush dead_bush *_flower double_plant *_mushroom wheat carrots potatoes " +
		"beetroots *melon_stem *pumpkin_stem nether_wart reeds sugar_cane web cobweb fire *_sign *_banner dandelion poppy *_tulip *fern lilac peony rose_bush sunflower"},
}

// Form goes by the block's name.
func (s State) Form() Form {
	_, name, _ := strings.Cut(s.Name, ":")
	if s.Era == Flattened && s.own() == "snow" {
		return Mat
	}
	if s.Pose().Part == Double {
		return Cube
	}
	for _, rule := range forms {
		if oneOf(name, rule.names) || oneOf(s.own(), rule.own) {
			return rule.form
		}
	}
	return Cube
}
