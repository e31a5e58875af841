package icon

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/model/item"
)

func TestOwnIcons(t *testing.T) {
	l := files{
		"own/mod/gem.png": strip(red), "own/Mod/Gem@2.PNG": strip(blue), "own/Mod_Core/a_b.png": strip(green),
		"own/mod/fire.png": strip(red, blue), "own/mod/fire.png.mcmeta": `{"animation":{"frames":[1,{"index":0,"time":4}]}}`,
		"own/r.png": strip(red), "own/g.png": strip(green), "own/b.png": strip(blue),
		"own/icons.toml": "\ufeffversion = 1\r\n" + `
["mod:kiln"]
top = "r.png"
side = "g.png"
front = "b.png"
name = { en_US = "Kiln", de_de = "Brennofen" }
["mod:kiln:2"]
name = "Hot Kiln"
["mod:gem:3-4"]
texture = "g.png"
["Mod:Gem:3-6"]
texture = "b.png"
["mod:gem"]
texture = "b.png"
["mod:gem:5"]
texture = "other:blocks/x"
["mod:step"]
cube = "r.png"
shape = "slab"`,
		"pack/assets/other/textures/blocks/x.png": strip(white),
	}.open(t)
	for name, c := range map[string]color.NRGBA{"mod:gem:7": red, "mod:gem:6": blue, "mod:gem:4": green, "mod:gem:2": blue, "mod:gem:5": white, "Mod|Core:a/b": green, "mod:fire": blue} {
		expect(t, l, name, Override, look{centre: c})
	}
	expect(t, l, "mod:kiln:2", Override, look{topFace: red, leftFace: {0, 127, 0, 255}, rightFace: {0, 0, 87, 255}})
	expect(t, l, "mod:step", Override, look{{50, 12}: transparent, centre: red})
	expect(t, l, "mod:other", Placeholder, nil)
	if fire, kiln := l.Icon(id("mod:fire")).Image, l.Icon(id("mod:kiln")).Image; fire.Animation == nil || !fire.Crisp || kiln.Animation != nil || kiln.Crisp {
		t.Error("only the flat strip should be animated and crisp")
	}
	if got := l.Name(id("mod:kiln"), "de_DE") + l.Name(id("mod:kiln"), "fr_FR") + l.Name(id("mod:kiln:2"), "en_US"); got != "BrennofenKilnHot Kiln" {
		t.Errorf("names: %s", got)
	}
	expectReport(t, l)
}

func TestMistakesInOwnFiles(t *testing.T) {
	l := files{
		"own/mod/bad.png": "GIF89a", "own/top.png": strip(red),
		"own/icons.toml": "[\"mod:a\"]\ntpo = \"top.png\"\nside = \"tpo.png\"\n[kiln]\n[\"mod:b\"]\ncube = \"mod:absent\"\nname = { english = \"B\" }",
	}.open(t)
	for _, name := range []string{"mod:bad", "mod:a", "mod:b"} {
		expect(t, l, name, Placeholder, nil)
	}
	expectReport(t, l, "icons.toml:2 bad-icons-file", "icons.toml:3 missing-texture", "icons.toml:4 bad-icons-file",
		"icons.toml:6 missing-texture", "icons.toml:7 bad-icons-file", "bad.png bad-picture")
	if hint := l.report.Sorted()[0].Hint; !strings.Contains(hint, `"top"`) {
		t.Errorf("hint: %s", hint)
	}
	expectReport(t, files{"own/icons.toml": "\n[mod:a]"}.open(t), "icons.toml:2 bad-toml")
	for _, opener := range []string{"[", `["]",`, "{a=", "{" + strings.Repeat("a.", 600)} {
		l := files{"own/icons.toml": "a=" + strings.Repeat(opener, 600)}.open(t)
		if found := l.report.Sorted(); len(found) != 1 || !strings.Contains(found[0].Message, "nesting") {
			t.Errorf("nested %.5s: %d diagnostics", opener, len(found))
		}
	}
	expectReport(t, files{"own/icons.toml": "[\"mod:a\"]\nshape = \"slab\""}.open(t), "icons.toml:2 bad-icons-file")
	for _, name := range []string{"gear.png.png", "icons.toml.txt", "kiln.toml", "gear.JPG"} {
		expectReport(t, files{"own/" + name: ""}.open(t), name+" unused-icon-file")
	}
	expectReport(t, files{"own/icons.toml": "version = 2"}.open(t), "icons.toml:1 bad-icons-file")
}

func TestOwnFileName(t *testing.T) {
	for want, id := range map[string]item.ID{
		"mod/gem.png": {Name: "mod:gem"}, "BuildCraft_Core/a_b@3.png": {Name: "BuildCraft|Core:a/b", Meta: 3},
		"aux_/con_.png": {Name: "aux:con"}, "__/x.png": {Name: "..:x"},
	} {
		if got := OwnFileName(id); got != want {
			t.Errorf("%v: got %s", id, got)
		}
	}
}

func TestSilhouetteAndEnlarged(t *testing.T) {
	first, _ := FromPNG([]byte(strip(red, transparent)))
	second, _ := FromPNG([]byte(strip(blue, transparent)))
	if dark := first.Silhouette(); !bytes.Equal(dark.PNG, second.Silhouette().PNG) || dark.pixels().NRGBAAt(0, 0) != (color.NRGBA{A: 255}) {
		t.Error("a silhouette should be black and keep nothing of the colours")
	}
	large, err := raster.Decode(first.Enlarged(128))
	if err != nil || large.Rect.Dx() != 128 || large.NRGBAAt(32, 63) != red || large.NRGBAAt(31, 63) != transparent || large.NRGBAAt(32, 64) != transparent {
		t.Errorf("the enlargement is wrong (%v)", err)
	}
}
