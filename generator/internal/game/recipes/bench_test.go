package recipes_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/item"
)

const mods, recipesInMod = 300, 100

// shaped is laid out as mods' generators write it.
const shaped = `{
  "type": "minecraft:crafting_shaped",
  "category": "misc",
  "key": {
    "A": {
      "tag": "forge:ingots/iron"
    },
    "B": {
      "item": "mod%[1]d:thing%[2]d"
    }
  },
  "pattern": [
    "AAA",
    "ABA"
  ],
  "result": {
    "item": "mod%[1]d:thing%[3]d"
  },
  "show_notification": true
}`

func writeJar(b *testing.B, path string, files pack) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		member, _ := archive.Create(name) // it writes to memory
		_, _ = member.Write([]byte(content))
	}
	if err := errors.Join(archive.Close(), os.WriteFile(path, out.Bytes(), 0o666)); err != nil {
		b.Fatal(err)
	}
}

// measure times opening the jars and then asking.
func measure(b *testing.B, dir, name string, ask func(*recipes.Library) bool) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			var report diag.Report
			game := resources.Open(resources.Options{Locations: []string{dir}}, &report)
			if !ask(recipes.Open(game, written.File{}, &report)) {
				b.Fatal("not found", report.Sorted())
			}
			game.Close()
		}
	})
}

// BenchmarkModpack has 300 jars of 120,000 files, of which 30,000 are recipes.
func BenchmarkModpack(b *testing.B) {
	dir := b.TempDir()
	for mod := range mods {
		files := pack{}
		for i := range recipesInMod {
			files[fmt.Sprintf("data/mod%d/recipes/thing%d.json", mod, i)] = fmt.Sprintf(shaped, mod, i+1, i)
			for _, other := range []string{"com/example/mod%d/Thing%d.class", "assets/mod%d/models/item/thing%d.json", "assets/mod%d/textures/item/thing%d.png"} {
				files[fmt.Sprintf(other, mod, i)] = ""
			}
		}
		writeJar(b, filepath.Join(dir, fmt.Sprintf("mod%d.jar", mod)), files)
	}
	ofEachMod := func(isFound func(l *recipes.Library, name string) bool) func(*recipes.Library) bool {
		return func(l *recipes.Library) bool {
			all := true
			for mod := range mods {
				all = all && isFound(l, fmt.Sprintf("mod%d:thing7", mod))
			}
			return all
		}
	}
	measure(b, dir, "opening", func(*recipes.Library) bool { return true })
	measure(b, dir, "300 by id", ofEachMod(func(l *recipes.Library, id string) bool {
		_, status := l.Find(id)
		return status == recipes.Found
	}))
	measure(b, dir, "300 by item", ofEachMod(func(l *recipes.Library, name string) bool { return len(l.Making(item.ID{Name: name})) == 1 }))
}

func BenchmarkDeepTags(b *testing.B) {
	for _, steps := range []int{2_000, 20_000} {
		dir := b.TempDir()
		writeJar(b, filepath.Join(dir, "mod.jar"), ladder(steps))
		measure(b, dir, fmt.Sprint(steps), func(l *recipes.Library) bool { return len(l.Members(recipes.ItemTag, "m:t0")) > 0 })
	}
}
