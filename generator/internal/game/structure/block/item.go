package block

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/model/item"
)

// Item is what a builder carries in order to place a block.
type Item struct {
	item.ID
	// Variant tells a mod's materials apart where only its code knows which meta a property means.
	Variant string
}

// IsUnknown reports whether it stands for a number that nothing names.
func (i Item) IsUnknown() bool { return strings.HasPrefix(i.Name, "#") }

// Material says in English words which of the game's materials the meta picks, or returns "".
func (i Item) Material() string {
	name, isVanilla := strings.CutPrefix(i.Name, vanilla)
	choices := strings.Fields(materials[name])
	if !isVanilla || oneOf(name, "sponge anvil") || i.Meta < 0 || i.Meta >= len(choices) {
		return ""
	}
	return choices[i.Meta]
}

// Item returns the block's item, and how many of it the cell takes: 2 for a double slab, and 0 for
// what comes by itself, such as the top of a door or water that has flowed there.
func (s State) Item() (placer Item, count int) {
	switch part := s.Pose().Part; {
	case part == Second || oneOf(s.own(), "piston_head piston_extension moving_piston"):
	case s.Form() == Fluid && (s.Meta != 0 || cmp.Or(s.Property("level"), "0") != "0"):
	case part == Double:
		count = 2
	default:
		count = 1
	}
	name := s.own()
	switch {
	case s.isModsStairs():
		return Item{ID: item.ID{Name: s.Name, Meta: s.Meta &^ 7}}, count
	case name == "":
		return Item{item.ID{Name: s.Name, Meta: s.Meta}, s.variant()}, count
	case name == "cocoa" && s.Era != Flattened:
		return Item{ID: item.ID{Name: vanilla + "dye", Meta: 3}}, count
	}
	name = itemName(name)
	return Item{ID: item.ID{Name: vanilla + name, Meta: s.itemMeta(name)}}, count
}

func (s State) variant() string {
	if s.Era != WithProperties {
		return ""
	}
	var values []string
	for _, key := range []string{"variant", "type", "color", "material"} {
		if value := s.Property(key); value != "" {
			values = append(values, value)
		}
	}
	return strings.Join(values, ", ")
}

var itemNames = map[string]string{
	"redstone_wire": "redstone", "tripwire": "string", "standing_sign": "sign", "standing_banner": "banner",
	"wheat": "wheat_seeds", "carrots": "carrot", "potatoes": "potato", "beetroots": "beetroot_seeds", "cocoa": "cocoa_beans",
	"melon_stem": "melon_seeds", "pumpkin_stem": "pumpkin_seeds", "sweet_berry_bush": "sweet_berries", "kelp_plant": "kelp",
	"piston_head": "piston", "piston_extension": "piston", "moving_piston": "piston",
	"daylight_detector_inverted": "daylight_detector", "water_cauldron": "cauldron", "lava_cauldron": "cauldron",
}

func itemName(name string) string {
	switch {
	case oneOf(name, "lit_pumpkin powered_rail double_plant"):
		return name
	case isDoubleSlab(name):
		return strings.Replace(name, "double_", "", 1)
	case strings.HasPrefix(name, "potted_"):
		return "flower_pot"
	}
	for _, condition := range []string{"lit_", "unlit_", "powered_", "unpowered_", "flowing_", "attached_", "wall_"} {
		name = strings.TrimPrefix(name, condition)
	}
	name = strings.Replace(name, "_wall_", "_", 1)
	return cmp.Or(itemNames[name], name)
}

const woods = "oak spruce birch jungle acacia dark_oak"

// materials lists, for each item that comes in several, the property values of its metas in order.
var materials = map[string]string{
	"stone": "stone granite smooth_granite diorite smooth_diorite andesite smooth_andesite", "dirt": "dirt coarse_dirt podzol",
	"planks": woods, "sapling": woods, "wooden_slab": woods,
	"log": "oak spruce birch jungle", "leaves": "oak spruce birch jungle", "log2": "acacia dark_oak", "leaves2": "acacia dark_oak",
	"sand": "sand red_sand", "sponge": "false true", "cobblestone_wall": "cobblestone mossy_cobblestone", "anvil": "0 1 2",
	"sandstone": "sandstone chiseled_sandstone smooth_sandstone", "red_sandstone": "red_sandstone chiseled_red_sandstone smooth_red_sandstone",
	"stone_slab": "stone sandstone wood_old cobblestone brick stone_brick nether_brick quartz", "quartz_block": "default chiseled lines",
	"stonebrick":  "stonebrick mossy_stonebrick cracked_stonebrick chiseled_stonebrick",
	"monster_egg": "stone cobblestone stone_brick mossy_brick cracked_brick chiseled_brick",
	"prismarine":  "prismarine prismarine_bricks dark_prismarine", "tallgrass": "dead_bush tall_grass fern",
	"red_flower":   "poppy blue_orchid allium houstonia red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy",
	"double_plant": "sunflower syringa double_grass double_fern double_rose paeonia",
	"wool":         colours, "carpet": colours, "concrete": colours, "concrete_powder": colours,
	"stained_glass": colours, "stained_glass_pane": colours, "stained_hardened_clay": colours,
}

// itemMeta keeps only that part of a state which picks the material.
func (s State) itemMeta(name string) int {
	choices, meta := strings.Fields(materials[name]), s.Meta
	switch {
	case s.Era == Flattened:
		return 0
	case s.Era == WithProperties:
		value := cmp.Or(s.Property("variant"), s.Property("color"), s.Property("type"), s.Property("wet"), s.Property("damage"))
		meta = slices.IndexFunc(choices, func(choice string) bool {
			return value == choice || strings.HasPrefix(value, choice+"_") && choice == "lines"
		})
	case oneOf(name, "log* leaves*"):
		meta &= 3
	case oneOf(name, "*_slab sapling double_plant"):
		meta &= 7
	case name == "anvil":
		meta >>= 2
	case name == "quartz_block":
		meta = min(meta, 2)
	}
	if meta < 0 || meta >= len(choices) {
		return 0
	}
	return meta
}
