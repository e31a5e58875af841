package icon

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// modpack writes 300 jars that hold 100,200 files.
func modpack(b *testing.B) string {
	jars, picture := files{}, strip(red)
	for mod := range 300 {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		add := func(name, content string) {
			member, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
			_, _ = member.Write([]byte(content))
		}
		add("mcmod.info", fmt.Sprintf(`[{"modid":"mod%d"}]`, mod))
		for i := range 111 {
			add(fmt.Sprintf("com/example/mod%d/Thing%d.class", mod, i), "")
			add(fmt.Sprintf("assets/mod%d/textures/item/thing%d.png", mod, i), picture)
			add(fmt.Sprintf("assets/mod%d/models/item/thing%d.json", mod, i),
				fmt.Sprintf(`{"parent":"item/generated","textures":{"layer0":"mod%d:item/thing%d"}}`, mod, i))
		}
		_ = archive.Close()
		jars[fmt.Sprintf("mod%d.jar", mod)] = out.String()
	}
	return jars.writeTo(b, b.TempDir())
}

// BenchmarkModpack compares a build's use of a modpack with merely opening its jars.
func BenchmarkModpack(b *testing.B) {
	dir := modpack(b)
	b.Run("zip directories", func(b *testing.B) {
		jars, _ := filepath.Glob(filepath.Join(dir, "*.jar"))
		for b.Loop() {
			var readers []*zip.ReadCloser
			for _, jar := range jars {
				reader, err := zip.OpenReader(jar)
				if err != nil {
					b.Fatal(err)
				}
				readers = append(readers, reader)
			}
			for _, reader := range readers {
				_ = reader.Close()
			}
		}
	})
	for _, icons := range []int{1, 300} {
		b.Run(fmt.Sprintf("%d icons", icons), func(b *testing.B) {
			for b.Loop() {
				var report diag.Report
				stack := assets.Open([]string{dir}, &report)
				l := Open(nil, stack, "", &report)
				for mod := range icons {
					if id := (item.ID{Name: fmt.Sprintf("mod%d:thing7", mod)}); l.Icon(id).Source != Model || l.Name(id, "en_US") != "Thing 7" {
						b.Fatal(id, report.Sorted())
					}
				}
				stack.Close()
			}
		})
	}
}
