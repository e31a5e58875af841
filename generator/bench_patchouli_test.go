package generator_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator"
)

// writeManual writes a mod with a Patchouli book. Its advancements are one long chain, its links go round in
// loops, and each tag holds the one before.
func writeManual(b *testing.B, entries int) string {
	files := fstest.MapFS{}
	add := func(name string, n int, content string, args ...any) {
		files[fmt.Sprint(name, n, ".json")] = &fstest.MapFile{Data: fmt.Appendf(nil, content, args...)}
	}
	const pages = "assets/mod/patchouli_books/guide/en_us/"
	files["data/mod/patchouli_books/guide/book.json"] = &fstest.MapFile{Data: []byte(`{"name": "Generated", "use_resource_pack": true}`)}
	add(pages+"categories/c", 0, `{"name": "Top"}`)
	for c := 1; c <= entries/25; c++ {
		add(pages+"categories/c", c, `{"name": "Category %d", "parent": "mod:c%d"}`, c, c/4)
	}
	prose := strings.Repeat("Feed the $(item)boiler$() with water before you light it, or it will explode and take the workshop along. ", 3)
	for e := range entries {
		before := max(e-1, 0)
		add(pages+"entries/e", e, `{"name": "Entry %[1]d", "category": "mod:c%[2]d", "icon": "mod:thing%[1]d", "advancement": "mod:a%[3]d", "pages": [
			"%[5]s$(l:e%[4]d#more)Next$()", {"type": "crafting", "recipe": "mod:r%[1]d"}, {"anchor": "more", "advancement": "mod:a%[1]d", "text": "%[5]s"},
			{"type": "multiblock", "multiblock": {"pattern": [["X0X"]], "mapping": {"X": "mod:thing%[6]d"}}}]}`, e, 1+e/25, before, (e+7)%entries, prose, e/10)
		add("data/mod/advancements/a", e, `{"parent": "mod:a%d", "criteria": {"a": {"conditions": {"items": [{"items": ["mod:thing%d"]}]}}}}`, before, e)
		add("data/mod/tags/items/t", e, `{"values": ["mod:thing%d", "#mod:t%d"]}`, e, before)
		add("data/mod/recipes/r", e, `{"type": "minecraft:crafting_shapeless", "ingredients": [{"tag": "mod:t%d"}], "result": {"item": "mod:thing%d"}}`, before, e)
	}
	dir := filepath.Join(b.TempDir(), "mod")
	if err := os.CopyFS(dir, files); err != nil {
		b.Fatal(err)
	}
	return dir
}

// BenchmarkPatchouli builds a book at one size and at ten times that.
func BenchmarkPatchouli(b *testing.B) {
	for _, entries := range []int{500, 5000} {
		b.Run(fmt.Sprint(entries), func(b *testing.B) {
			source := writeManual(b, entries)
			for b.Loop() {
				result, err := generator.Build(b.Context(), generator.Options{Source: source, Out: b.TempDir(), Spoilers: "hide"})
				if err != nil || result.Pages < entries {
					b.Fatal(err, result.Pages, result.Diagnostics)
				}
			}
		})
	}
}
