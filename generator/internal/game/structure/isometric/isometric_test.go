package isometric

import (
	"context"
	"image"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
	"packbook/generator/internal/model/item"
)

func library(files fstest.MapFS) *icon.Library {
	report := &diag.Report{}
	return icon.Open(source.FromFS(files, "icons"), assets.Open(nil, report), "", report)
}

// ovens has a block with a red front, a green top and blue sides.
func ovens() *icon.Library {
	filled := func(colour uint32) *fstest.MapFile {
		return &fstest.MapFile{Data: raster.Encode(painted(func(int, int) color.NRGBA { return shaded(colour, 100) }).texture.First())}
	}
	return library(fstest.MapFS{
		"icons.toml": {Data: []byte("[\"m:oven\"]\nfront = \"r.png\"\ntop = \"g.png\"\nside = \"b.png\"\n")},
		"r.png":      filled(0xC80000), "g.png": filled(0x00C800), "b.png": filled(0x0000C8),
	})
}

func scene(icons *icon.Library, size structure.Point, blocks map[structure.Point]string) *Scene {
	s, _ := structure.New("", size)
	for at, written := range blocks {
		index, _ := s.Add(structure.Holding(structure.Option{Block: block.Parse(written, block.Flattened)}))
		s.Set(at, index)
	}
	return NewStudio(icons).NewScene(s, s.Bill())
}

func (s *Scene) draw(turn int) *image.NRGBA {
	var views []*image.NRGBA
	model, _ := s.Model(context.Background())
	_ = model.Views(context.Background(), func(view *image.NRGBA) {
		views = append(views, &image.NRGBA{Pix: slices.Clone(view.Pix), Stride: view.Stride, Rect: view.Rect})
	})
	return views[turn]
}

// faces names the strongest channel of a lone block's left side, top and right side.
func faces(picture *image.NRGBA) (names string) {
	size := picture.Rect.Size()
	for _, at := range []image.Point{{size.X / 4, size.Y * 2 / 3}, {size.X / 2, size.Y / 5}, {size.X * 3 / 4, size.Y * 2 / 3}} {
		channels := picture.Pix[picture.PixOffset(at.X, at.Y):][:3]
		names += string("rgb"[slices.Index(channels, slices.Max(channels))])
	}
	return names
}

func TestTheFrontTurnsWithTheView(t *testing.T) {
	// The second library has nothing but the first one's finished icon, as an export has.
	finished := library(fstest.MapFS{"m/oven.png": {Data: ovens().Icon(item.ID{Name: "m:oven"}).Image.PNG}})
	for _, icons := range []*icon.Library{ovens(), finished} {
		for facing, want := range map[string][Turns]string{"south": {"rgb", "bgr", "bgb", "bgb"}, "east": {"bgr", "bgb", "bgb", "rgb"}} {
			s := scene(icons, structure.Point{1, 1, 1}, map[structure.Point]string{{}: "m:oven[facing=" + facing + "]"})
			for turn := range Turns {
				if got := faces(s.draw(turn)); got != want[turn] || len(s.Untextured) > 0 {
					t.Errorf("facing %s, turn %d shows %s, and lacks %v", facing, turn, got, s.Untextured)
				}
			}
		}
	}
}

func TestTheCornerLookedFromIsInFront(t *testing.T) {
	for turn, corner := range []structure.Point{{2, 0, 1}, {0, 0, 1}, {0, 0, 0}, {2, 0, 0}} {
		picture := scene(ovens(), structure.Point{3, 1, 2}, map[structure.Point]string{corner: "m:oven"}).draw(turn)
		if ink := inked(picture); ink.Max.Y != picture.Rect.Max.Y {
			t.Errorf("turn %d draws %v at %v in %v", turn, corner, ink, picture.Rect)
		}
	}
}

func TestPlainBlocksLeaveNoCracks(t *testing.T) {
	blocks := map[structure.Point]string{}
	for i := range 27 {
		blocks[structure.Point{i % 3, i / 9, i / 3 % 3}] = "m:unknown"
	}
	s := scene(ovens(), structure.Point{3, 3, 3}, blocks)
	picture := s.draw(0)
	size := picture.Rect.Size()
	if !picture.SubImage(image.Rect(0, size.Y/4, size.X, size.Y*3/4)).(*image.NRGBA).Opaque() {
		t.Error("the background shows through")
	}
	if len(s.Untextured) == 0 || s.Untextured[0].Name != "m:unknown" {
		t.Errorf("untextured: %v", s.Untextured)
	}
}

func TestOnlyWholeCubesHideWhatIsBehind(t *testing.T) {
	for _, written := range []string{
		"oak_stairs[facing=east]", "oak_slab", "oak_fence", "oak_fence_gate", "stone_wall", "glass_pane", "oak_door", "oak_trapdoor[open=true]",
		"red_bed", "ladder", "rail", "torch", "poppy", "stone", "oak_slab[type=double]",
	} {
		s := scene(ovens(), structure.Point{1, 1, 1}, map[structure.Point]string{{}: written})
		if isWhole := s.looks[1].form == block.Cube; s.looks[1].isOpaque != isWhole || inked(s.draw(0)).Empty() {
			t.Errorf("%s: opaque is %t, and it covers %v", written, s.looks[1].isOpaque, inked(s.draw(0)))
		}
	}
}

func TestTheDigestFollowsAllThatShows(t *testing.T) {
	one := func(icons *icon.Library, size structure.Point, at structure.Point, written string) string {
		model, _ := scene(icons, size, map[structure.Point]string{at: written}).Model(t.Context())
		return string(model.Digest())
	}
	size, oven := structure.Point{2, 1, 1}, "m:oven[facing=east]"
	digests := []string{
		one(ovens(), size, structure.Point{}, oven),
		one(ovens(), size, structure.Point{1, 0, 0}, oven),
		one(ovens(), structure.Point{1, 1, 2}, structure.Point{}, oven),
		one(ovens(), size, structure.Point{}, "m:oven[facing=west]"),
		one(library(fstest.MapFS{"icons.toml": {}}), size, structure.Point{}, oven),
	}
	if digests[0] != one(ovens(), size, structure.Point{}, oven) {
		t.Error("the same scene has two digests")
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(digests))); len(distinct) != len(digests) {
		t.Errorf("%d digests for %d scenes", len(distinct), len(digests))
	}
}
