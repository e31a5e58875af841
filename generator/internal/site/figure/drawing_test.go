package figure

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"packbook/generator/internal/base/cache"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/text"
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
