package icon

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"strings"
	"testing"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/raster"
)

const panelHeader = "Item Name,Item ID,Item meta,Has NBT,Display Name\r\n"

func TestNEIDump(t *testing.T) {
	l := files{
		"pack/itempanel.csv": panelHeader + "mod:gear,1,0,true,Gear\r\nmod:gear,1,0,false,Gear\r\nmod:cog,2,0,false,gear\r\n" +
			"mod:seed,3,70000,false,\"Seed, A/B\"\r\n",
		"pack/itempanel_icons/Gear.png": strip(white), "pack/itempanel_icons/Gear_2.png": strip(red),
		"pack/itempanel_icons/gear_3.png": strip(green), "pack/itempanel_icons/Seed, A_B.png": strip(blue),
	}.open(t)
	for name, c := range map[string]color.NRGBA{"mod:gear:0": red, "mod:gear:32767": red, "mod:cog": green, "mod:seed:70000": blue} {
		expect(t, l, name, Dump, look{centre: c})
	}
	expectReport(t, l)
	for name, want := range map[string]string{"mod:gaer": "mod:gear", "Mod:cog": "mod:cog", "mdo:cog": "mod:cog", "faraway:cog": "", "mod:gear": "", "other:gaer": ""} {
		if hint, mistyped := l.Mistyped(name); mistyped != (want != "") || !strings.Contains(hint, want) {
			t.Errorf("%s: %q, %v", name, hint, mistyped)
		}
	}
}

func TestMetasThatADumpLacks(t *testing.T) {
	l := files{
		"pack/itempanel.csv":            panelHeader + "mod:drill,1,26,false,Flat\nmod:drill,1,1,false,Charged\nmod:sword,2,0,false,Sword\n",
		"pack/itempanel_icons/Flat.png": strip(red), "pack/itempanel_icons/Charged.png": strip(green), "pack/itempanel_icons/Sword.png": strip(blue),
	}.open(t)
	expect(t, l, "mod:drill:*", Dump, look{centre: green})
	expect(t, l, "mod:drill:7", Placeholder, nil)
	expect(t, l, "mod:sword:40", Guess, look{centre: blue})
	if got := l.Name(id("mod:drill:*"), "en_US") + "/" + l.Name(id("mod:drill:7"), "en_US"); got != "Charged/Drill" {
		t.Errorf("names: %s", got)
	}
}

func TestAFewPicturesSayNothingOfOtherMetas(t *testing.T) {
	l := files{"pack/icon-exports-x32/mod__foil__8.png": strip(red), "pack/icon-exports-x32/mod__sword__0.png": strip(blue)}.open(t)
	expect(t, l, "mod:foil:0", Placeholder, nil)
	expect(t, l, "mod:foil:3", Placeholder, nil)
	expect(t, l, "mod:foil:32767", Dump, look{centre: red})
	expect(t, l, "mod:sword:40", Guess, look{centre: blue})
}

func TestADumpInAnotherLanguageLeavesEnglishNames(t *testing.T) {
	l := files{
		"pack/itempanel.csv":              panelHeader + "mod:blockLadder,1,0,false,梯子\n",
		"pack/assets/mod/lang/en_US.lang": "tile.blockLadder.name=Steel Ladder",
	}.open(t)
	if got := l.Name(id("mod:blockLadder"), "en_US"); got != "Steel Ladder" {
		t.Errorf("got %s", got)
	}
}

func TestADumpMayBeNamedByItsTwoParts(t *testing.T) {
	dir := files{"itempanel.csv": panelHeader + "mod:rod,2,0,false,Rod\n", "itempanel_icons/Rod.png": strip(blue)}.writeTo(t, t.TempDir())
	table, pictures := filepath.Join(dir, "itempanel.csv"), filepath.Join(dir, "itempanel_icons")
	both, lone := open(t, "", table, pictures), open(t, "", pictures)
	expect(t, both, "mod:rod", Dump, nil)
	expectReport(t, both)
	expect(t, lone, "mod:rod", Placeholder, nil)
	expectReport(t, lone, "itempanel_icons dump-mismatch")
}

func TestAnExportersFolderListsItsMods(t *testing.T) {
	l := files{"pack/icon-exports-x32/mod__gear__2.png": strip(red), "pack/icon-exports-x32/mod__a___b.png": strip(red), "pack/few/other__a.png": strip(red)}.open(t)
	for name, want := range map[string]bool{"mod:gear": false, "mod:a/b": false, "mod:gaer": true, "other:b": false} {
		if _, mistyped := l.Mistyped(name); mistyped != want {
			t.Errorf("%s: %v", name, mistyped)
		}
	}
}

func TestAChestsSheetIsReadAsItsVersionDrewIt(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(sheet, image.Rect(14, 0, 28, 14), image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(sheet, image.Rect(28, 0, 42, 14), image.NewUniform(green), image.Point{}, draw.Src)
	const chests = "pack/assets/minecraft/textures/entity/chest/"
	pack := files{chests + "normal.png": string(raster.Encode(sheet))}
	expect(t, pack.open(t), "minecraft:chest", Vanilla, look{{50, 30}: red})
	pack[chests+"normal_left.png"] = strip(blue)
	expect(t, pack.open(t), "minecraft:chest", Vanilla, look{{50, 30}: green})
}

func TestDumpThatDoesNotMatch(t *testing.T) {
	l := files{
		"pack/itempanel.csv":            panelHeader + "mod:gear,1,1,false,Gear\nmod:rod,2,0,false,Rod\n",
		"pack/itempanel_icons/Gear.png": strip(red), "pack/itempanel_icons/Gear_2.png": strip(red), "pack/itempanel_icons/Rod.png": strip(blue),
	}.open(t)
	expect(t, l, "mod:gear:1", Placeholder, nil)
	expect(t, l, "mod:rod", Dump, look{centre: blue})
	expectReport(t, l, "itempanel.csv dump-mismatch")
}

func TestIconExporter(t *testing.T) {
	l := files{
		"pack/x/mod__old__3.png": strip(red), "pack/x/mod__old__3__{a__1}.png": strip(white),
		"pack/x/mod__new___part.png": strip(green), "pack/x/mod__tagged__{a__1}.png": strip(blue),
		"pack/icon-exports-metadata.json": `{"meta":[{"id":"mod:new/part","local_name":"Shiny","type":"item"}]}`,
	}.open(t)
	for name, c := range map[string]color.NRGBA{"mod:old:3": red, "mod:new/part": green, "mod:tagged": blue} {
		expect(t, l, name, Dump, look{centre: c})
	}
	if got := l.Name(id("mod:new/part"), "en_US"); got != "Shiny" {
		t.Errorf("name: %s", got)
	}
}

func TestWhatModsWriteIntoTheGameFolder(t *testing.T) {
	var pictures bytes.Buffer
	archive := zip.NewWriter(&pictures)
	for name, c := range map[string]color.NRGBA{"item/BuildCraftCore/gear~2.png": red, "item/BuildCraftCore/gear~2~abc.png": blue, "fluid/mod/oil.png": green} {
		member, _ := archive.Create(name)
		_, _ = member.Write([]byte(strip(c)))
	}
	_ = archive.Close()
	l := files{
		"pack/options.txt": "", "pack/nesql/dump/image.zip": pictures.String(),
		"pack/GregTech.lang":                        "languagefile {\r\n    S:gt.metaitem.01.32100.name=Small Pump\r\n    S:gt.metaitem.01.11300.name=%material Ingot\r\n    S:fluid.oil=Crude\r\n}",
		"pack/kubejs/assets/kubejs/lang/en_us.json": `{"item.other.gear": "Named Elsewhere"}`,
	}.open(t)
	expect(t, l, "BuildCraft|Core:gear:2", Dump, look{centre: red})
	expect(t, l, "fluid:oil", Dump, look{centre: green})
	for name, want := range map[string]string{
		"gregtech:gt.metaitem.01:32100": "Small Pump", "gregtech:gt.metaitem.01:11300": "Gt Metaitem 01", "fluid:oil": "Crude", "other:gear": "Named Elsewhere",
	} {
		if got := l.Name(id(name), "en_US"); got != want {
			t.Errorf("%s is called %q", name, got)
		}
	}
}

func TestVanilla(t *testing.T) {
	const textures = "pack/assets/minecraft/textures/"
	l := files{
		textures + "blocks/log_birch.png": strip(green), textures + "blocks/log_birch_top.png": strip(red),
		textures + "blocks/vine.png": strip(white),
		textures + "items/clock.png": strip(red, blue), textures + "items/clock.png.mcmeta": `{"animation":{}}`,
		"pack/assets/minecraft/lang/en_US.lang": "tile.log.birch.name=Pale Log\nitem.monsterPlacer.name=Hatch\nentity.Pig.name=Hog",
	}.open(t)
	expect(t, l, "minecraft:log:6", Vanilla, look{topFace: red, leftFace: {0, 127, 0, 255}})
	expect(t, l, "minecraft:vine", Vanilla, look{centre: {0x48, 0xB5, 0x18, 255}})
	expect(t, l, "minecraft:log:0", Placeholder, nil)
	if l.Icon(id("minecraft:clock")).Image.Animation != nil {
		t.Error("the clock spins")
	}
	if got := l.Name(id("minecraft:log:2"), "de_DE") + "/" + l.Name(id("minecraft:spawn_egg:90"), "en_US"); got != "Pale Log/Hatch Hog" {
		t.Errorf("names: %s", got)
	}
	if !l.KnowsItem("minecraft:log") || l.KnowsItem("minecraft:logx2") || !Shimmers(id("minecraft:golden_apple:1")) || Shimmers(id("minecraft:golden_apple")) {
		t.Error("the table's answers are wrong")
	}
}

func TestModels(t *testing.T) {
	const m = "pack/assets/mod/"
	l := files{
		m + "textures/r.png": strip(red), m + "textures/g.png": strip(green), m + "textures/w.png": strip(white), m + "textures/cut.png": strip(red)[:60],
		m + "models/item/gem.json": "\ufeff" + flat("mod:r"), m + "models/item/white.json": flat("mod:w"), m + "models/item/cut.json": flat("mod:cut"),
		m + "textures/ash_vine.png": strip(white), m + "models/item/vine.json": flat("mod:ash_vine"),
		m + "textures/divine.png": strip(white), m + "models/item/divine.json": flat("mod:divine"),
		m + "models/item/log.json":   `{"parent":"mod:block/log","textures":{"end":{"sprite":"mod:r"}}}`,
		m + "models/block/log.json":  `{"parent":"block/cube_column","textures":{"end":"mod:w","side":"#bark","bark":"mod:g"}}`,
		m + "models/item/half.json":  `{"parent":"block/cube_column","textures":{"end":"mod:r","side":"block/absent"}}`,
		m + "models/item/loop.json":  `{"parent":"mod:item/loop"}`,
		m + "models/item/knot.json":  `{"parent":"item/generated","textures":{"layer0":"#a","a":"#layer0"}}`,
		m + "models/item/comma.json": "{\n,}",
		m + "models/item/card.json": `{"gui_light":"front","elements":[{"from":[0,0,8],"to":[8,16,8],"faces":{"south":{"texture":"t"}},
			"rotation":{"origin":[8,8,8],"axis":"z","angle":90}}],"textures":{"t":"mod:r"}}`,
		m + "blockstates/forge.json": `{"forge_marker":1,"defaults":{"model":"cube_all","textures":{"all":"mod:g"}},"variants":{"inventory":[{"textures":{"all":"mod:r"}}]}}`,
		m + "blockstates/kinds.json": `{"forge_marker":1,"defaults":{"model":"cube_all"},"variants":{"type":{"z":{"textures":{"all":"mod:g"}},"a":{"textures":{"all":"mod:r"}}}}}`,
		m + "items/tree.json": `{"model":{"type":"minecraft:select","property":"minecraft:display_context","fallback":{"type":"special"},
			"cases":[{"when":["gui"],"model":{"type":"condition","on_false":{"type":"composite","models":[{"type":"model","model":"mod:item/gem"},
			{"type":"range_dispatch","entries":[{"threshold":1,"model":{"type":"special"}}],
			"fallback":{"type":"model","model":"mod:item/white","tints":[{"type":"constant","value":-16777016}]}}]}}}]}}`,
	}.open(t)
	expect(t, l, "mod:vine", Model, look{centre: {0x48, 0xB5, 0x18, 255}})
	expect(t, l, "mod:divine", Model, look{centre: white})
	expect(t, l, "mod:gem", Model, look{centre: red})
	expect(t, l, "mod:log", Model, look{topFace: red, rightFace: {0, 87, 0, 255}})
	expect(t, l, "mod:card", Model, look{topFace: transparent, rightFace: red})
	expect(t, l, "mod:forge", Model, look{topFace: red})
	expect(t, l, "mod:kinds", Guess, look{topFace: green})
	expect(t, l, "mod:tree", Model, look{centre: blue})
	for _, name := range []string{"mod:kinds:1", "mod:half", "mod:loop", "mod:knot", "mod:comma", "mod:cut"} {
		expect(t, l, name, Placeholder, nil)
	}
	expectReport(t, l, "comma.json:2 bad-model", "loop.json model-loop", "cut.png bad-picture")
}

func TestGuesses(t *testing.T) {
	const m = "pack/assets/tinker/"
	l := files{
		"pack/mcmod.info":     `[{"modid": "TConstruct",}]`,
		"pack/itempanel.csv":  panelHeader + "TConstruct:materials,1,4,false,Kobaltbarren\nTConstruct:materials,1,5,false,Mystery\n",
		m + "lang/en_US.lang": "item.ingot.cobalt.name=§9Blue Bar\n", m + "lang/de_DE.lang": "item.ingot.cobalt.name=Kobaltbarren\n",
		m + "textures/items/cobalt_ingot.png": strip(blue), m + "textures/items/old/cobalt_ingot.png": strip(red),
		m + "textures/items/materials.png": strip(red), m + "textures/items/a_b.png": strip(red), m + "textures/items/aB.png": strip(green),
		m + "textures/items/old/vat.png":     strip(red),
		m + "textures/items/kiln.png":        strip(white),
		m + "textures/blocks/kiln_side.png":  strip(green),
		m + "textures/blocks/kiln_top.png":   strip(red),
		m + "textures/blocks/elm_planks.png": strip(red),
	}.open(t)
	expect(t, l, "TConstruct:materials:4", Guess, look{centre: blue})
	expect(t, l, "TConstruct:blockKiln", Guess, look{topFace: red, leftFace: {0, 127, 0, 255}})
	expect(t, l, "TConstruct:slabElm", Guess, look{{50, 12}: transparent, centre: red})
	for _, name := range []string{"TConstruct:materials:5", "TConstruct:blockKiln:1", "TConstruct:b.a", "TConstruct:cobalt", "TConstruct:vat"} {
		expect(t, l, name, Placeholder, nil)
	}
	for code, want := range map[locale.Code]string{"de_DE": "Kobaltbarren", "en_US": "Blue Bar", "fr_FR": "Blue Bar"} {
		if got := l.Name(id("TConstruct:materials:4"), code); got != want {
			t.Errorf("%s: %s", code, got)
		}
	}
}
