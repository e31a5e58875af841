package patchouli

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/game/resources"
)

// writeModpack writes 300 jars of 330 files, a third of them recipes. Every tenth has a book.
func writeModpack(b *testing.B) string {
	jars := files{}
	for m := range 300 {
		name := fmt.Sprint("mod", m)
		jar := files{"fabric.mod.json": `{"id": "` + name + `"}`}
		for i := range 110 {
			jar[fmt.Sprintf("com/example/%s/Thing%d.class", name, i)] = ""
			jar[fmt.Sprintf("assets/%s/models/item/thing%d.json", name, i)] = "{}"
			jar[fmt.Sprintf("data/%s/recipes/thing%d.json", name, i)] = brickRecipe
		}
		if m%10 == 0 {
			jar = jar.with(smallBook().with(files{bookFile: "{}"}).below("data/" + name + "/patchouli_books/guide/"))
		}
		jars["mods/"+name+".jar"] = string(zipped(jar))
	}
	dir := filepath.Join(b.TempDir(), "game")
	if err := os.CopyFS(dir, jars.mapped()); err != nil {
		b.Fatal(err)
	}
	return dir
}

// BenchmarkFindIn300Jars compares finding a pack's books, and a recipe, with merely opening its jars.
func BenchmarkFindIn300Jars(b *testing.B) {
	dir := writeModpack(b)
	b.Run("zip directories", func(b *testing.B) {
		jars, _ := filepath.Glob(filepath.Join(dir, "mods", "*.jar"))
		for b.Loop() {
			for _, jar := range jars {
				reader, err := zip.OpenReader(jar)
				if err != nil {
					b.Fatal(err)
				}
				_ = reader.Close()
			}
		}
	})
	tree, err := source.Open(dir)
	if err != nil {
		b.Fatal(err)
	}
	defer tree.Close()
	for steps, name := range []string{"opened", "and books found", "and a recipe found"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				report := &diag.Report{}
				game := resources.Open(resources.Options{Source: dir}, report)
				if steps > 0 && len(find(format.Places{Source: tree, Assets: game})) != 30 {
					b.Fatal("books are missing")
				}
				if steps > 1 {
					if _, status := recipes.Open(game, written.File{}, report).Find("mod7:thing7"); status != recipes.Found {
						b.Fatal("the recipe is missing")
					}
				}
				game.Close()
			}
		})
	}
}
