package block

import (
	"cmp"
	"strings"
)

// Pose is what a builder must know beyond the material. Its zero value is a block that is simply put down.
type Pose struct {
	Facing string // "north", "east", "south", "west", "up" or "down"
	Axis   string // "x" or "z"; upright is the usual
	Part   Part
	Open   bool
}

// Part says which half of a cell a block takes, or which half of a block a cell holds.
type Part uint8

// The parts.
const (
	Usual  Part = iota
	Top         // a slab or trapdoor up high, or stairs upside down
	Double      // two slabs
	Second      // of a door, a bed or a tall plant: it comes with the first half
)

// Pose reads the block's properties or, for the game's own blocks, its meta.
func (s State) Pose() Pose {
	if s.isModsStairs() {
		return poseOfMeta(s.Name, s.Meta)
	}
	if s.Era == WithMeta {
		return poseOfMeta(s.own(), s.Meta&15)
	}
	pose := Pose{Open: oneOf(s.Property("open"), "true 1")}
	if facing := s.Property("facing"); oneOf(facing, "north east south west up down") {
		pose.Facing = facing
	}
	if axis := s.Property("axis"); oneOf(axis, "x z") {
		pose.Axis = axis
	}
	switch half := cmp.Or(s.Property("half"), s.Property("part"), s.Property("type")); {
	case half == "top":
		pose.Part = Top
	case half == "double" || isDoubleSlab(s.own()):
		pose.Part = Double
	case half == "upper" || half == "head":
		pose.Part = Second
	}
	return pose
}

// isModsStairs finds the one kind of block whose meta mods leave to the game's own code.
func (s State) isModsStairs() bool {
	return s.Era == WithMeta && s.own() == "" && strings.HasSuffix(s.Name, "_stairs")
}

func isDoubleSlab(name string) bool {
	return strings.Contains(name, "double_") && strings.Contains(name, "slab")
}

func poseOfMeta(name string, meta int) Pose {
	partIf := func(bit int, part Part) Part {
		if meta&bit == 0 {
			return Usual
		}
		return part
	}
	switch {
	case isDoubleSlab(name):
		return Pose{Part: Double}
	case oneOf(name, "*_slab stone_slab2"):
		return Pose{Part: partIf(8, Top)}
	case oneOf(name, "*_stairs"):
		return Pose{Facing: nth(meta&3, "east west south north"), Part: partIf(4, Top)}
	case oneOf(name, "*trapdoor"):
		return Pose{Facing: nth(meta&3, "north south west east"), Open: meta&4 != 0, Part: partIf(8, Top)}
	case oneOf(name, "*_door double_plant") && meta >= 8:
		return Pose{Part: Second}
	case oneOf(name, "*_door"):
		return Pose{Facing: nth(meta&3, "east south west north"), Open: meta&4 != 0}
	case name == "bed":
		return Pose{Facing: nth(meta&3, "south west north east"), Part: partIf(8, Second)}
	case oneOf(name, "log log2 hay_block bone_block purpur_pillar"):
		return Pose{Axis: nth(meta>>2-1, "x z")}
	case name == "quartz_block":
		return Pose{Axis: nth(meta-3, "x z")}
	}
	return Pose{Facing: facingOfMeta(name, meta)}
}

func facingOfMeta(name string, meta int) string {
	switch {
	case oneOf(name, "*furnace *chest ladder wall_sign wall_banner skull"):
		return nth(meta&7-2, "north south west east")
	case oneOf(name, "dispenser dropper *piston piston_head hopper observer end_rod *_shulker_box"):
		return nth(meta&7, "down up north south west east")
	case oneOf(name, "*torch *_button lever"):
		return nth(meta&7-1, "east west south north")
	case oneOf(name, "*pumpkin *fence_gate *_repeater *_comparator *_glazed_terracotta tripwire_hook cocoa anvil end_portal_frame"):
		return nth(meta&3, "south west north east")
	case name == "vine": // each bit is a side that it clings to
		return map[int]string{1: "north", 2: "east", 4: "south", 8: "west"}[meta&-meta]
	}
	return ""
}

// nth returns one of the words, counting from 0, or "".
func nth(n int, words string) string {
	if all := strings.Fields(words); n >= 0 && n < len(all) {
		return all[n]
	}
	return ""
}
