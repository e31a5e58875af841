package written_test

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/recipes/recipestest"
	"packbook/generator/internal/game/recipes/written"
)

var recipes = map[string]string{
	"pattern = ['AA', 'B']\nkey = { A = '#m:a', B = 'm:b:2 | ore:stickWood' }\noutputs = ['4x m:r']":                     "minecraft:crafting: [#m:a, #m:a] [m:b:2|ore stickWood, _] -> 4 m:r",
	"inputs = ['<m:a>', '2 m:b']\noutputs = ['m:r']":                                                                     "minecraft:crafting: m:a, 2 m:b -> m:r",
	"type = 'Smelting'\ninputs = ['m:a']\noutputs = ['m:r']\nseconds = 2.5":                                              "minecraft:smelting: m:a -> m:r {seconds=2.5}",
	"type = 'Mixer'\ninputs = ['250mB m:a', '10 mb #m:b']\noutputs = ['12.5% 2x m:r']\nfacts = { EU = 30, tier = 'LV' }": "Mixer: 250 ~m:a, 10 ~#m:b -> 2 m:r 12.5% {EU=30} {tier=LV}",
	`{"type": "m:t", "input": {"item": "m:a"}, "output": {"item": "m:r"}}`:                                               "m:t: m:a -> m:r",
}

func TestParse(t *testing.T) {
	for content, want := range recipes {
		var report diag.Report
		if got := recipestest.Spell(written.Parse(content, diag.Pos{File: "page.md", Line: 1}, &report)); got != want || len(report.Sorted()) > 0 {
			t.Errorf("%s:\n got %s\nwant %s\n%v", content, got, want, report.Sorted())
		}
	}
}

func TestAMistakeInAPageIsAWarningOnItsLine(t *testing.T) {
	var report diag.Report
	r := written.Parse("inputs = ['m:a']\noutputs = ['iron ingot']", diag.Pos{File: "page.md", Line: 10}, &report)
	if all := report.Sorted(); r != nil || len(all) != 1 || all[0].Severity != diag.Warning || all[0].Line != 11 {
		t.Errorf("got %s and %+v", recipestest.Spell(r), all)
	}
}

const good = "[[recipe]]\nid = 'm:one'\ninputs = ['m:a']\noutputs = ['m:r']\n"

var mistakes = map[string]string{
	good + good:                           `6: two recipes have the id "m:one"`,
	good + "[[recipe]]\ninputs = ['m:a']": "5: this recipe lacks its inputs or its outputs",
	good + "hide = ['m:two']":             `5: no key "hide"`,
	good + "station = '#m:ovens'":         `5: "#m:ovens" cannot be a station`,
	"[[recipe]]\npattern = ['AB']\nkey = { A = 'm:a' }\noutputs = ['m:r']": `2: the key has no "B"`,
	"[[recipe]]\ninputs = ['0x m:a']\noutputs = ['m:r']":                   `2: cannot read "0x m:a": its amount is 0`,
	"[[recipe]]\ninputs = ['m:a']\noutputs = ['120% m:r']":                 `3: cannot read "120% m:r": a chance is`,
	"[[recipe]]\npattern = ['" + strings.Repeat("A", 17) + "']":            "2: cannot draw this pattern",
	"[roles.'m:t']\nash = 'byproduct'":                                     `2: "byproduct" is no role`,
	good + "seconds = '8'":                                                 `5: "recipe.seconds" has the wrong kind of value`,
	"version = 2":                                                          "1: these recipes are for a newer packbook",
}

func TestMistakesInAFile(t *testing.T) {
	for content, want := range mistakes {
		var report diag.Report
		written.ParseFile("recipes.toml", []byte(content), &report)
		if all := report.Sorted(); len(all) != 1 || !strings.HasPrefix(fmt.Sprint(all[0].Line, ": ", all[0].Message), want) {
			t.Errorf("%s:\n got %+v\nwant %s", content, all, want)
		}
	}
}

func TestAFileOfVersion1AsWindowsSavesIt(t *testing.T) {
	var report diag.Report
	content := "\ufeffversion = 1\nhide = ['m:old/*', '*_slab']\nhide_types = ['m:t']\n" + good
	file := written.ParseFile("recipes.toml", []byte(strings.ReplaceAll(content, "\n", "\r\n")), &report)
	if len(report.Sorted()) > 0 || file.ByID("m:one") == nil || len(file.Making("m:r")) != 1 || !file.HidesType("m:t") {
		t.Errorf("got %+v and %+v", file, report.Sorted())
	}
	for id, want := range map[string]bool{"m:old/a/b": true, "n:oak_slab": true, "m:older": false, "n:oak_slabs": false} {
		if file.Hides(id) != want {
			t.Errorf("Hides(%q) is not %v", id, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for content := range recipes {
		f.Add(content)
	}
	for content := range mistakes {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		var report diag.Report
		if written.Parse(content, diag.Pos{File: "page.md", Line: 1}, &report) == nil && len(report.Sorted()) == 0 {
			t.Error("dropped without a word")
		}
		for _, r := range written.ParseFile("recipes.toml", []byte(content), &report).Recipes {
			if !r.IsWhole() {
				t.Errorf("half a recipe: %s", recipestest.Spell(r))
			}
		}
	})
}
