package icon

import (
	"fmt"
	"path/filepath"
	"testing"

	"packbook/generator/internal/model/item"
)

const modsToml = "[[mods]]\nmodId=\"mod\"\n"

func TestAMissingIconSaysWhy(t *testing.T) {
	pack := mod(files{
		"pack/META-INF/mods.toml": modsToml, "pack/assets/old/lang/en_us.lang": "item.a.name=A",
		"models/item/lost.json": flat("mod:item/lost"), "models/item/plank.json": flat("block/oak_planks"), "models/item/orphan.json": `{"parent":"lib:block/base"}`,
		"models/item/orb.json": `{"parent":"builtin/entity"}`, "models/item/cut.json": flat("mod:cut"), "textures/cut.png": strip(red)[:60],
	})
	l := pack.open(t)
	for name, want := range map[string]string{
		"mod:lost": "its texture mod:item/lost is missing", "mod:plank": "minecraft:block/oak_planks is in the client jar", "mod:orphan": "its model lib:block/base is missing",
		"mod:orb": "draws it in code", "mod:cut": "mod:cut cannot be read", "mod:other": "has no model of this name",
		"far:a": "no jar or dump of the mod far", "old:a:3": "a dump would have it", "minecraft:flint": "client jar", "kubejs:a": "a script adds it",
	} {
		expectReason(t, l, name, want)
	}
	pack["pack/assets/minecraft/textures/block/bedrock.png"] = strip(red)
	expectReason(t, pack.open(t), "mod:plank", "minecraft:block/oak_planks is missing")
}

func TestAnExportKeepsTheReason(t *testing.T) {
	dir := mod(files{"models/item/orb.json": `{"parent":"builtin/entity"}`}).writeTo(t, t.TempDir())
	own := filepath.Join(dir, "own")
	live := openTo(t, filepath.Join(own, "exported"), own, filepath.Join(dir, "pack"))
	live.Icon(id("mod:orb"))
	if _, err := live.Export(); err != nil {
		t.Fatal(err)
	}
	expectReason(t, open(t, own), "mod:orb", "draws it in code")
}

func TestItemsOfKubeJSNeedNoModel(t *testing.T) {
	const textures = "kubejs/assets/farm/textures/"
	dir := files{
		textures + "item/hoe.png": strip(red), textures + "item/old/hoe.png": strip(blue), textures + "item/food/pie.png": strip(green), textures + "block/bale.png": strip(blue),
		textures + "item/a/twin.png": strip(red), textures + "item/b/twin.png": strip(blue), "mods/m/assets/m/textures/item/part.png": strip(red),
	}.writeTo(t, t.TempDir())
	l := open(t, "", dir)
	expect(t, l, "farm:hoe", Model, look{centre: red})
	expect(t, l, "farm:pie", Guess, look{centre: green})
	expect(t, l, "farm:bale", Model, look{topFace: blue, {2, 2}: transparent})
	expect(t, l, "farm:twin", Placeholder, nil)
	expect(t, l, "m:part", Placeholder, nil)
}

func TestFluids(t *testing.T) {
	l := mod(files{
		"pack/assets/minecraft/textures/block/water_still.png": strip(white), "textures/block/fluids/sap_still.png": strip(green), "textures/blocks/fluids/fluid.glass.png": strip(red),
		"textures/block/ink_still.png": strip(white), "textures/block/tar_still.png": strip(white), "models/item/tar_bucket.json": flat("mod:r"),
		"lang/en_us.json": `{"fluid_type.mod.sap": "Birch Sap", "fluid.glass": "Molten Glass"}`, "pack/x/fluid__mod__dumped.png": strip(blue),
	})
	l["own/icons.toml"] = "[\"fluid:mod:ink\"]\nname = \"Squid Ink\""
	library := l.open(t)
	for _, c := range []struct {
		fluid, name string
		origin      Source
	}{
		{"minecraft:water", "Water", Vanilla}, {"water", "Water", Vanilla}, {"mod:sap", "Birch Sap", Guess}, {"mod:flowing_sap", "Birch Sap", Guess},
		{"glass", "Molten Glass", Guess}, {"mod:tar", "Tar", Guess}, {"mod:dumped", "Dumped", Dump}, {"mod:ink", "Squid Ink", Placeholder}, {"other:sap", "Sap", Placeholder},
	} {
		fluid := item.OfFluid(c.fluid, 0).Stack.First()
		if origin, name := library.Icon(fluid).Source, library.Name(fluid, "en_US"); origin != c.origin || name != c.name {
			t.Errorf("%s is %q from %s", c.fluid, name, origin)
		}
	}
	for block, want := range map[string]bool{"minecraft:flowing_water": true, "minecraft:bubble_column": true, "mod:sap": true, "minecraft:glass": false, "mod:kiln": false} {
		if got := library.Fluid(block) != nil; got != want {
			t.Errorf("%s is a fluid: %v", block, got)
		}
	}
}

func TestMetasOfAnOldModAreNeverTakenForEachOther(t *testing.T) {
	states := func(kinds ...any) string {
		return fmt.Sprintf(`{"forge_marker":1,"defaults":{"model":"cube_all"},"variants":{"type":{"%s":{"textures":{"all":"mod:r"}},"%s":{"textures":{"all":"mod:g"}},"%s":{"textures":{"all":"mod:w"}}}}}`, kinds...)
	}
	pack := mod(files{
		"blockstates/fired.json": states("stone", "brick", "tile"), "blockstates/mixed.json": states("stone", "tile", "brick"),
		"blockstates/sorted.json": states("brick", "stone", "tile"), "blockstates/bars.json": states("tin", "lead", "zinc"), "models/item/gems.json": flat("mod:r"),
	})
	for _, family := range [][4]string{
		{"tile.mod.fired", "stone", "brick", "tile"}, {"tile.mod.mixed", "stone", "brick", "tile"}, {"tile.mod.sorted", "brick", "stone", "tile"},
		{"tile.mod.bare", "stone", "brick", "tile"}, {"item.mod.bars", "tin", "lead", "zinc"}, {"item.mod.gems", "ruby", "opal", "jet"},
	} {
		for _, kind := range family[1:] {
			pack[modAssets+"lang/en_us.lang"] += family[0] + "." + kind + ".name=Some " + kind + "\n"
		}
	}
	l := pack.open(t)
	for name, want := range map[string]string{
		"fired:0": "Some stone", "fired:1": "Some brick", "fired:3": "Fired", "mixed:0": "Some stone", "mixed:1": "Mixed",
		"sorted:0": "Sorted", "bare:0": "Bare", "bars:0": "Some tin", "bars:1": "Bars",
	} {
		if got := l.Name(id("mod:"+name), "en_US"); got != want {
			t.Errorf("%s is called %q", name, got)
		}
	}
	expect(t, l, "mod:fired:1", Guess, look{topFace: green})
	for _, name := range []string{"mod:mixed:1", "mod:bars:1", "mod:gems:1"} {
		expect(t, l, name, Placeholder, nil)
	}
}

func TestIDsThatAJarLacks(t *testing.T) {
	const m = "mods/m/assets/gears/"
	dir := files{
		m + "models/item/cogwheel.json": flat("gears:a"), m + "lang/en_us.json": `{"item.gears.cogwheel2": "Made in Code"}`,
		"mods/m/assets/old/models/item/cogwheel.json": flat("old:a"), "mods/m/assets/old/lang/en_us.lang": "",
		"kubejs/assets/away/models/item/cogwheel.json": flat("away:a"),
		"kubejs/startup_scripts/items.js":              "e.create('gears:cogwheel3')", "kubejs/server_scripts/recipes.js": "e.remove('gears:cogwhel')",
	}.writeTo(t, t.TempDir())
	files{"META-INF/mods.toml": "[[mods]]\nmodId=\"gears\"\n[[mods]]\nmodId=\"old\""}.writeTo(t, filepath.Join(dir, "mods/m"))
	l := open(t, "", dir, filepath.Join(dir, "mods/m"))
	for name, want := range map[string]string{
		"gears:cogwhel": "gears:cogwheel", "gears:cogwheels": "gears:cogwheel", "gaers:cogwheel": "gears:cogwheel",
		"gears:cogwheel": "", "gears:cogwheel2": "", "gears:cogwheel3": "", "gears:anvil": "", "old:cogwhel": "", "away:cogwhel": "",
	} {
		if got, _ := l.NotInJar(name); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestOnlyAnOldPackNeedsADump(t *testing.T) {
	var old, modern []item.ID
	for i := range 20 {
		old, modern = append(old, item.ID{Name: "mod:part", Meta: i}), append(modern, item.ID{Name: fmt.Sprint("mod:part", i)})
	}
	bare, dumped := files{}.open(t), files{"pack/x/mod__part__3.png": strip(red)}.open(t)
	if !bare.NeedsDump(old) || bare.NeedsDump(old[:3]) || bare.NeedsDump(modern) || dumped.NeedsDump(old) {
		t.Error("the advice is given to the wrong packs")
	}
}
