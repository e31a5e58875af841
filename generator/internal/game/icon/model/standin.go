package model

import (
	"cmp"
	"strings"
)

// standIns take the place of the game's common parent models when there is no client jar.
var standIns = func() map[string]*definition {
	flat := &definition{Parent: flatParent}
	all := map[string]*definition{
		"item/generated": flat, "item/handheld": flat, "item/handheld_rod": flat, "item/bow": flat,
		"block/block": {Display: display{GUI: blockPose}}, "block/thin_block": {Display: display{GUI: blockPose}},
		"item/template_spawn_egg": {Parent: flatParent, Textures: variables{"layer0": "item/spawn_egg", "layer1": "item/spawn_egg_overlay"}},
	}
	for _, name := range []string{"chest", "template_chest", "template_bed", "template_banner", "template_skull", "template_shulker_box"} {
		all["item/"+name] = &definition{Parent: codeParent}
	}
	for name, variable := range map[string]reference{
		"cross": "#cross", "tinted_cross": "#cross", "crop": "#crop", "rail_flat": "#rail", "torch": "#torch", "template_torch": "#torch",
	} {
		made := &definition{Parent: flatParent, Textures: variables{"layer0": variable}}
		if name != "rail_flat" {
			made.inWorld = crossed(string(variable), strings.HasPrefix(name, "tinted"))
		}
		all["block/"+name] = made
	}
	// Each row is a shape, the variables of its side, top, front and bottom, and the parents that have it.
	for _, row := range []struct {
		shape                    string
		side, top, front, bottom string
		parents                  []string
	}{
		{"cube", "all", "", "", "", []string{"cube_all", "cube_mirrored_all"}},
		{"cube", "side", "end", "", "", []string{"cube_column", "cube_column_horizontal", "cube_column_mirrored", "column_side"}},
		{"cube", "side", "top", "", "bottom", []string{"cube_bottom_top"}},
		{"cube", "side", "top", "", "side", []string{"cube_top"}},
		{"cube", "side", "top", "front", "", []string{"orientable"}},
		{"cube", "side", "top", "front", "bottom", []string{"orientable_with_bottom"}},
		{"cube", "side", "front", "", "side", []string{"orientable_vertical"}},
		{"cube", "pattern", "", "", "", []string{"template_glazed_terracotta"}},
		{"cube", "texture", "", "", "", []string{"template_single_face"}},
		{"slab", "side", "top", "", "bottom", []string{"slab", "half_slab"}},
		{"top_slab", "side", "top", "", "bottom", []string{"slab_top", "upper_slab"}},
		{"stairs", "side", "top", "", "bottom", []string{"stairs"}},
		{"fence", "texture", "", "", "", []string{"fence_inventory"}},
		{"gate", "texture", "", "", "", []string{"fence_gate_closed", "template_fence_gate"}},
		{"wall", "wall", "", "", "", []string{"wall_inventory"}},
		{"button", "texture", "", "", "", []string{"button_inventory"}},
		{"plate", "texture", "", "", "", []string{"pressure_plate_up", "pressure_plate_inventory"}},
		{"trapdoor", "texture", "", "", "", []string{"trapdoor_bottom", "trapdoor_inventory", "template_trapdoor_bottom", "template_orientable_trapdoor_bottom"}},
		{"carpet", "wool", "", "", "", []string{"carpet"}},
		{"path", "dirt", "top", "", "dirt", []string{"farmland", "template_farmland"}},
	} {
		top := cmp.Or(row.top, row.side)
		renamed := map[string]string{"side": row.side, "top": top, "front": cmp.Or(row.front, row.side), "bottom": cmp.Or(row.bottom, top)}
		made := shapes[row.shape].asParent(nil, func(_ string, f face) string { return renamed[f.Texture] })
		for _, name := range row.parents {
			all["block/"+name] = made
		}
	}
	all["block/cube"] = shapes["cube"].asParent(nil, func(side string, _ face) string { return side })
	all["block/leaves"] = shapes["cube"].asParent(new(0.0), func(string, face) string { return "all" })
	all["block/cube_directional"] = all["block/cube"]
	return all
}()

// crossed is two upright sheets, as a plant has.
func crossed(texture string, isTinted bool) []element {
	both := face{Texture: texture}
	if isTinted {
		both.TintIndex = new(0.0)
	}
	var sheets []element
	for _, angle := range []float64{45, -45} {
		sheets = append(sheets, element{From: xyz{0, 0, 8}, To: xyz{16, 16, 8}, Rotation: &rotation{Axis: "y", Angle: angle}, Faces: map[string]face{"north": both, "south": both}})
	}
	return sheets
}

// asParent makes a model of the shape.
func (s shape) asParent(tintIndex *float64, variable func(side string, f face) string) *definition {
	made := &definition{Display: display{GUI: cmp.Or(s.pose, blockPose)}}
	for _, box := range s.elements {
		faces := map[string]face{}
		for side, f := range box.Faces {
			faces[side] = face{Texture: "#" + variable(side, f), TintIndex: tintIndex}
		}
		box.Faces = faces
		made.Elements = append(made.Elements, box)
	}
	return made
}
