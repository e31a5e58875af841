package patchouli

import (
	"encoding/json"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/resources/resourcestest"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/text"
)

// FuzzBook holds that nothing in an entry, a category, a template or a macro keeps the rest of a book from being published.
func FuzzBook(f *testing.F) {
	const template = `{"components": [{"type": "item", "item": "#a->stacks"}, {"type": "text", "text": "#b# #a->iname#", "advancement": "#c"},
		{"type": "image", "image": "kiln:textures/oven.png", "y": 9, "width": 8, "height": 8, "scale": 2}, {"type": "tooltip", "tooltip": ["#b"]}],
		"include": [{"template": "t", "as": "x", "using": {"a": "#b"}}]}`
	for _, pages := range []string{
		`"$(l:good#a)$(item)x$()$(li2)$(t:y)z$(br)$(k:use)$(m:n) $(l:https://example.org)q", {"text": [{"text": "a", "color": "red"}], "advancement": "a", "anchor": "a"}`,
		`{"type": "spotlight", "item": "a:b:1#2{c:'d'},a:b[c={d:1}]#3,tag:a:b"}, {"type": "smelting", "recipe": "a:b:1"}, {"type": "crafting", "recipe": "kiln:brick"}`,
		`{"type": "multiblock", "multiblock": {"pattern": [["0X"]], "sparse_pattern": {"X": [[1, 2, 3]]}, "mapping": {"X": "#a:b"}}}`,
		`{"type": "t", "a": {"item": "a:b", "nbt": "{}"}, "b": "c", "c": "d"}, {"type": "a:b", "columns": 1, "strings": ["a", {"fill": "0x1"}], "recipes": ["blue"]}`,
		`{"type": "quest", "trigger": "a"}, {"type": "relations", "entries": ["good"]}, {"type": "image", "images": ["kiln:textures/oven.png"]}`,
	} {
		f.Add(`{"name": "A", "category": "odd", "turnin": "b", "flag": "|a,!b", "extra_recipe_mappings": {"a:b": 0}, "pages": [`+pages+`]}`,
			`{"name": "B", "parent": "basics", "secret": true}`, template, "$(l)x")
	}
	game := resourcestest.New(f, workshop())
	f.Fuzz(func(t *testing.T, entry, category, template, macro string) {
		tree := source.FromFS(smallBook().with(files{
			bookFile: `{"macros": {"x": ` + quoted(macro) + `}}`, "en_us/entries/good.json": `{"name": "Good", "category": "basics"}`,
			"en_us/entries/odd.json": entry, "de_de/entries/good.json": entry, "en_us/categories/odd.json": category, "en_us/templates/t.json": template,
		}).mapped(), "guide")
		got := readFirst(tree, game, nil)
		if got.report.HasErrors() || got.Default.EntryByID["basics.good"] == nil {
			t.Fatal(got.report.Sorted())
		}
		progress.Mask(got.Book, progress.ComputeAll(got.Book, progress.Save{}))
		for _, e := range got.Default.Entries {
			for inline := range text.Inlines(e.Body) {
				if link, ok := inline.(text.Link); ok && !isWebAddress(link.URL) {
					t.Fatalf("a link to %q", link.URL)
				}
			}
		}
	})
}

func quoted(s string) string {
	data, _ := json.Marshal(s)
	return string(data)
}

func FuzzSave(f *testing.F) {
	f.Add([]byte(`{"a:b": {"criteria": {}, "done": true}, "DataVersion": 1}`))
	f.Add([]byte(`{"bookData": {"a:b": {"completedManualQuests": ["a:c"]}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var report diag.Report
		if save := readSave("save.json", data, "", &report); report.HasErrors() && len(save.Facts)+len(save.Ticks) > 0 {
			t.Fatal("a refused file gave progress")
		}
	})
}
