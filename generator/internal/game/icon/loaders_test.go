package icon

import (
	"encoding/binary"
	"fmt"
	"image/color"
	"maps"
	"strings"
	"testing"
)

const (
	modAssets = "pack/assets/mod/"
	// square is an OBJ that fills the slot, seen from the front.
	square = "mtllib sq.mtl\nv 0 0 .5\nv 1 0 .5\nv 1 1 .5\nv 0 1 .5\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\no sheet\nusemtl paint\n"
)

func flat(texture string) string {
	return `{"parent":"item/generated","textures":{"layer0":"` + texture + `"}}`
}

// card is a model that fills the slot from left to right, in a model's units.
func card(texture string, left, right int) string {
	return fmt.Sprintf(`{"gui_light":"front","textures":{"t":"%s"},"elements":[{"from":[%d,0,8],"to":[%d,16,8],"faces":{"south":{"texture":"#t","tintindex":0}}}]}`, texture, left, right)
}

// mod is a pack with these files below assets/mod, and with a texture of each colour.
func mod(own files) files {
	all := files{}
	maps.Copy(own, files{"textures/r.png": strip(red), "textures/g.png": strip(green), "textures/w.png": strip(white), "textures/rb.png": strip(red, blue)})
	for name, content := range own {
		if !strings.HasPrefix(name, "pack/") {
			name = modAssets + name
		}
		all[name] = content
	}
	return all
}

func expectReason(t *testing.T, l *Library, name, want string) {
	t.Helper()
	if got := l.Icon(id(name)); got.Image != nil || !strings.Contains(got.Reason, want) {
		t.Errorf("%s comes from %s because %q, want %q", name, got.Source, got.Reason, want)
	}
}

func TestOBJ(t *testing.T) {
	obj := func(file, more string) string {
		return `{"loader":"forge:obj","gui_light":"front","textures":{"a":"mod:rb"},"model":"mod:models/` + file + `.obj"` + more + `}`
	}
	l := mod(files{
		"models/sq.obj": square + "f 1/1 2/2 3/3 4/4\n", "models/half.obj": strings.ReplaceAll(square+"f -4/1/1 -3/2/1 -1/4/1\n", "\n", "\r\n"),
		"models/back.obj": square + "f 4 3 2 1\n", "models/bad.obj": square + "f 1 2 9\n",
		"models/sq.mtl": "newmtl paint\nmap_Kd #a\n", "models/dyed.mtl": "newmtl paint\nKd 0 1 0\nmap_Kd mod:w\n",
		"models/item/plain.json": obj("sq", ""), "models/item/flipped.json": obj("sq", `,"flip_v":true`), "models/item/half.json": obj("half", ""),
		"models/item/dyed.json":   obj("sq", `,"mtl_override":"mod:models/dyed.mtl"`),
		"models/item/child.json":  `{"parent":"mod:item/plain","textures":{"a":"mod:g"}}`,
		"models/item/hidden.json": `{"parent":"mod:item/plain","visibility":{"sheet":false}}`,
		"models/item/back.json":   obj("back", ""), "models/item/bad.json": obj("bad", ""), "models/item/lost.json": obj("lost", ""),
		"models/block/top.obj": "mtllib ../sq.mtl\nv 0 1 0\nv 0 1 1\nv 1 1 1\nv 1 1 0\nusemtl paint\nf 1 2 3 4\n",
		"blockstates/old.json": `{"forge_marker":1,"defaults":{"model":"mod:top.obj","textures":{"#paint":"mod:g"}},"variants":{"inventory":[{}]}}`,
	}).open(t)
	expect(t, l, "mod:plain", Model, look{topFace: blue, leftFace: red, rightFace: red})
	expect(t, l, "mod:flipped", Model, look{topFace: red, leftFace: blue})
	expect(t, l, "mod:half", Model, look{leftFace: red, {10, 20}: blue, {80, 20}: transparent})
	expect(t, l, "mod:dyed", Model, look{centre: {0, 255, 0, 255}})
	expect(t, l, "mod:child", Model, look{centre: green})
	expect(t, l, "mod:old", Model, look{topFace: green, leftFace: transparent})
	expectReason(t, l, "mod:hidden", "shows nothing")
	expectReason(t, l, "mod:back", "shows nothing")
	expectReason(t, l, "mod:bad", "a corner that it does not have")
	expectReason(t, l, "mod:lost", "mod:models/lost.obj is missing")
	if stored := l.Figure(id("mod:half")).Quads; len(stored) != 1 || !stored[0].IsHalf {
		t.Errorf("an export has %+v", stored)
	}
}

func TestForgesLoaders(t *testing.T) {
	halves := `{"loader":"neoforge:composite","children":{"a":` + card("mod:r", 0, 8) + `,"b":` + card("mod:g", 8, 16) + `}`
	l := mod(files{
		"models/item/both.json": halves + "}", "models/item/one.json": halves + `,"visibility":{"b":false}}`,
		"models/item/ordered.json":     `{"loader":"forge:composite","item_render_order":["b","a"],"children":{"a":` + flat("mod:r") + `,"b":` + flat("mod:g") + `}}`,
		"models/item/gui.json":         `{"loader":"forge:separate_transforms","base":` + flat("mod:r") + `,"perspectives":{"gui":` + flat("mod:g") + `}}`,
		"models/item/base.json":        `{"loader":{"id":"forge:separate-perspective"},"base":` + flat("mod:r") + `,"perspectives":{"ground":` + flat("mod:g") + `}}`,
		"models/item/layers.json":      `{"loader":"forge:item_layers","parent":"neoforge:item/default","textures":{"layer0":"mod:r","layer1":"mod:g"}}`,
		"models/item/empty.json":       `{"loader":"forge:empty"}`,
		"models/item/self.json":        `{"loader":"forge:composite","children":{"a":{"parent":"mod:item/self"},"b":{"parent":"mod:item/self"}}}`,
		"models/left.json":             card("mod:r", 0, 8),
		"models/item/moved.json":       `{"parent":"mod:left","transform":{"translation":[0.5,0,0]}}`,
		"models/item/turned.json":      `{"parent":"mod:left","transform":{"rotation":{"z":90},"origin":"center"}}`,
		"models/item/bottle.json":      `{"loader":"forge:fluid_container","textures":{"base":"mod:g","fluid":"mod:w"}}`,
		"models/item/sap.json":         `{"loader":"forge:fluid_container","fluid":"mod:sap","textures":{"base":"mod:g","fluid":"mod:w"}}`,
		"models/item/ink.json":         `{"loader":"forge:fluid_container","fluid":"mod:ink","textures":{"base":"mod:g","fluid":"mod:w"}}`,
		"textures/fluid/sap_still.png": strip(blue),
		"models/item/glowing.json":     `{"loader":"mod:glow","parent":"mod:left","model":{"any":1}}`,
		"models/item/coded.json":       `{"loader":"mod:pipes","textures":{"a":"mod:r"}}`,
		"models/item/trim.json":        `{"loader":"mod:trim","textures":{"armor":"mod:item/trim"}}`, "textures/item/trim.png": strip(blue),
	}).open(t)
	expect(t, l, "mod:both", Model, look{leftFace: red, rightFace: green})
	expect(t, l, "mod:one", Model, look{leftFace: red, rightFace: transparent})
	for name, c := range map[string]color.NRGBA{"ordered": red, "gui": green, "base": red, "layers": green, "bottle": green} {
		expect(t, l, "mod:"+name, Model, look{centre: c})
	}
	expect(t, l, "mod:moved", Model, look{leftFace: transparent, rightFace: red})
	expect(t, l, "mod:turned", Model, look{{28, 25}: transparent, rightFace: red})
	expect(t, l, "mod:sap", Guess, look{centre: blue})
	expect(t, l, "mod:glowing", Guess, look{leftFace: red})
	expect(t, l, "mod:trim", Guess, look{centre: blue})
	expectReason(t, l, "mod:empty", "shows nothing")
	expectReason(t, l, "mod:self", "limit of 256 parts")
	expectReason(t, l, "mod:ink", "its fluid mod:ink")
	expectReason(t, l, "mod:coded", "the loader mod:pipes")
	expectReport(t, l)
}

func TestItemDefinitions(t *testing.T) {
	const left, other = `{"type":"model","model":"mod:left"`, `{"type":"model","model":"mod:green"}`
	l := mod(files{
		"models/left.json": card("mod:r", 0, 8), "models/green.json": flat("mod:g"),
		"items/moved.json":  `{"model":{"type":"composite","transformation":{"translation":[0.5,0,0]},"models":[` + left + `}]}}`,
		"items/matrix.json": `{"model":` + left + `,"transformation":[1,0,0,0.5, 0,1,0,0, 0,0,1,0, 0,0,0,1]}}`,
		"items/turned.json": `{"model":` + left + `,"transformation":{"left_rotation":[0,0,1,0],"translation":[1,1,0]}}}`,
		"items/angled.json": `{"model":` + left + `,"transformation":{"right_rotation":{"axis":[0,0,1],"angle":3.14159},"translation":[1,1,0]}}}`,
		"items/count.json":  `{"model":{"type":"range_dispatch","property":"count","normalize":false,"entries":[{"threshold":1,"model":` + other + `},{"threshold":2,"model":` + left + `}}]}}`,
		"items/bow.json":    `{"model":{"type":"select","property":"minecraft:charge_type","cases":[{"when":"arrow","model":` + left + `}},{"when":"none","model":` + other + `}]}}`,
		"items/chest.json":  `{"model":{"type":"special","model":{"type":"minecraft:chest","texture":"mod:elm"}}}`, "textures/entity/chest/elm.png": strip(blue),
		"items/coded.json": `{"model":{"type":"special","model":{"type":"mod:orb"}}}`,
		"pack/assets/minecraft/textures/entity/shield/shield_base_nopattern.png": strip(red),
		"pack/assets/minecraft/textures/entity/banner/banner_base.png":           strip(white),
	}).open(t)
	for _, name := range []string{"moved", "matrix", "turned", "angled"} {
		expect(t, l, "mod:"+name, Model, look{leftFace: transparent, rightFace: red})
	}
	expect(t, l, "mod:count", Model, look{leftFace: green})
	expect(t, l, "mod:bow", Model, look{leftFace: green})
	expect(t, l, "mod:chest", Model, look{{50, 30}: blue})
	expect(t, l, "minecraft:shield", Vanilla, nil)
	expect(t, l, "minecraft:red_banner", Vanilla, nil)
	expectReason(t, l, "mod:coded", "in code")
}

func TestAtlases(t *testing.T) {
	pack := mod(files{"pack/assets/minecraft/atlases/blocks.json": `{"sources":[{"type":"mod:own","textures":{"a":1}},
		{"type":"single","resource":"mod:g","sprite":"mod:renamed"}, {"type":"directory","source":"far","prefix":"near/"},
		{"type":"minecraft:paletted_permutations","textures":["mod:r"],"palette_key":"mod:r","permutations":{"tin":"mod:g"}},
		{"type":"unstitch","resource":"mod:rb","divisor_y":2,"regions":[{"sprite":"mod:lower","x":0,"y":1,"width":1,"height":1}]}]}`,
		"textures/far/a.png": strip(blue)})
	want := map[string]color.NRGBA{"renamed": green, "near/a": blue, "r_tin": green, "lower": blue}
	for sprite := range want {
		pack[modAssets+"models/item/"+sprite+".json"] = flat("mod:" + sprite)
	}
	l := pack.open(t)
	for sprite, c := range want {
		expect(t, l, "mod:"+sprite, Model, look{centre: c})
	}
	expectReport(t, l)
}

func TestColoursThatCodeChooses(t *testing.T) {
	l := mod(files{
		"models/item/light_blue_tiles.json": card("mod:w", 0, 16), "models/item/tiles.json": card("mod:w", 0, 16), "models/item/blue_rose.json": card("mod:r", 0, 16),
		"textures/leaves/elm.png": strip(white), "models/item/elm.json": flat("mod:leaves/elm"),
		"textures/plant/dead_reed.png": strip(white), "models/item/reed.json": flat("mod:plant/dead_reed"),
	}).open(t)
	expect(t, l, "mod:light_blue_tiles", Guess, look{centre: {0x3A, 0xB3, 0xDA, 255}})
	expect(t, l, "mod:elm", Model, look{centre: {0x48, 0xB5, 0x18, 255}})
	for name, c := range map[string]color.NRGBA{"tiles": white, "blue_rose": red, "reed": white} {
		expect(t, l, "mod:"+name, Model, look{centre: c})
	}
}

func TestAWrongChecksumBesideThePixels(t *testing.T) {
	const afterHeader = 33
	note := string(binary.BigEndian.AppendUint32(nil, 3)) + "tEXta\x00b" + "oops"
	l := mod(files{"textures/a.png": strip(blue)[:afterHeader] + note + strip(blue)[afterHeader:], "models/item/a.json": flat("mod:a")}).open(t)
	expect(t, l, "mod:a", Model, look{centre: blue})
	expectReport(t, l)
}
