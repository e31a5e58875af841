package figure

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"packbook/generator/internal/base/cache"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/file"
	"packbook/generator/internal/game/structure/machine"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
	"packbook/internal/realdata"
)

// tower is a stepped pile of several blocks.
func tower(side int) text.Figure {
	built, names := &text.Multiblock{}, []string{"stone", "oak_stairs[facing=east]", "m:casing", "oak_fence", "m:coil", "glass_pane"}
	for i := range side * side * side {
		if x, y, z := i%side, i/side/side, i/side%side; x+z >= y {
			built.Blocks = append(built.Blocks, text.PlacedBlock{At: [3]int{x, y, z}, Block: names[(x*y+z)%len(names)]})
		}
	}
	return text.Figure{Held: built}
}

func setWith(named text.Figure, places Places) *Set {
	s := emptySet(places, &diag.Report{})
	s.hold(named)
	return s
}

func TestARebuildTakesTheSamePicturesFromTheCache(t *testing.T) {
	dir := t.TempDir()
	draw := func(kept *cache.Folder) []*Picture { return setWith(tower(3), Places{Cache: kept}).All()[0].Pictures() }
	uncached, first := draw(nil), draw(cache.In(dir))
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
	if len(files) != 1 {
		t.Fatalf("the cache holds %v", files)
	}
	if again := draw(cache.In(dir)); !reflect.DeepEqual(again, first) || !reflect.DeepEqual(again, uncached) {
		t.Error("the cache changed the pictures")
	}
}

func TestAPreviewKeepsAMultiblockThatIsReadAgain(t *testing.T) {
	places := Places{Memo: &source.Memo{}}
	drawing := func(side int) *Drawing { return setWith(tower(side), places).All()[0].(*Structure).Drawing }
	if first := drawing(2); drawing(2) != first || drawing(3) == first {
		t.Error("it is not kept by its content")
	}
}

func TestDrawingStopsWithinAStructure(t *testing.T) {
	s := setWith(tower(40), Places{})
	ctx, stop := context.WithTimeout(t.Context(), time.Millisecond)
	defer stop()
	if err := s.Draw(ctx, nil); !errors.Is(err, context.DeadlineExceeded) || s.All()[0].(*Structure).views != nil {
		t.Errorf("it went on to the end, with %v", err)
	}
	done := 0
	if err := s.Draw(t.Context(), func(count, _ int) { done = count }); err != nil || done != 1 || len(s.All()[0].Pictures()) < 4 {
		t.Errorf("a second try reports %d done, with %v", done, err)
	}
}

func BenchmarkDrawStructure(b *testing.B) {
	for name, kept := range map[string]*cache.Folder{"fresh": nil, "cached": cache.In(b.TempDir())} {
		b.Run(name, func(b *testing.B) {
			for named := tower(9); b.Loop(); {
				setWith(named, Places{Cache: kept}).All()[0].Pictures()
			}
		})
	}
}

// BenchmarkDrawRealStructures goes from read files to PNGs. PACKBOOK_CLIENT_JAR may name the game's jar, for textures.
func BenchmarkDrawRealStructures(b *testing.B) {
	tree, err := source.Open(realdata.Path(b, "data/structures"))
	if err != nil {
		b.Fatal(err)
	}
	defer tree.Close()
	report := &diag.Report{}
	var all []*structure.Structure
	names, _ := fs.Glob(os.DirFS(tree.Path(".")), "*/*")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !file.IsStructure(name) }) {
		if read := file.Read(tree, name, []*machine.Folder{machine.NewFolder(tree.Sub(path.Dir(name)))}, report); read != nil {
			all = append(all, read)
		}
	}
	jars := filepath.SplitList(os.Getenv("PACKBOOK_CLIENT_JAR"))
	icons := icon.Open(source.FromFS(fstest.MapFS{"icons.toml": {}}, "icons"), assets.Open(jars, report), "", report)
	for b.Loop() {
		s := Load(b.Context(), &book.Book{}, Places{Icons: icons}, report)
		for _, read := range all {
			if d, _ := s.newDrawing("", read); d != nil {
				d.Views()
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(all)), "ms/structure")
	b.ReportMetric(float64(len(all)), "structures")
}
