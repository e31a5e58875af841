package figure

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/model/text"
)

func holding(held text.Held) (Figure, []diag.Diagnostic) {
	report, named := &diag.Report{}, text.Figure{Held: held, At: diag.File("page.json")}
	s := emptySet(Places{}, report)
	s.hold(named)
	return s.Named(named), report.Sorted()
}

func TestAPictureIsCroppedOnItsGrid(t *testing.T) {
	red, whole := color.NRGBA{255, 0, 0, 255}, image.NewNRGBA(image.Rect(0, 0, 32, 32))
	whole.SetNRGBA(8, 4, red)
	shown, problems := holding(&text.Picture{Data: raster.Encode(whole), Crop: image.Rect(4, 2, 12, 6), Grid: image.Pt(16, 16), Width: 100})
	got, ok := shown.(*Illustration)
	if !ok {
		t.Fatal(problems)
	}
	part, _ := raster.Decode(got.Content)
	if part.Rect.Size() != image.Pt(16, 8) || part.NRGBAAt(0, 0) != red || got.Size != image.Pt(100, 50) {
		t.Errorf("kept %v, starting with %v, shown at %v", part.Rect, part.NRGBAAt(0, 0), got.Size)
	}
}

func TestAPreviewCropsAPictureOnlyOnce(t *testing.T) {
	places, png := Places{Memo: &source.Memo{}}, raster.Encode(image.NewNRGBA(image.Rect(0, 0, 8, 8)))
	read := func(width int) *Picture {
		return emptySet(places, &diag.Report{}).illustrate(&text.Picture{Data: png, Crop: image.Rect(0, 0, width, 2)}).shown.Picture
	}
	if first, again, other := read(2), read(2), read(3); again != first || other.Width != 3 {
		t.Errorf("got %p, then %p, and a width of %d for another part", first, again, other.Width)
	}
}

func TestABadHeldFigureOnlyWarns(t *testing.T) {
	png := raster.Encode(image.NewNRGBA(image.Rect(0, 0, 4, 4)))
	for want, held := range map[string]text.Held{
		"not a PNG":    &text.Picture{Name: "a.svg", Data: []byte("<svg/>")},
		"lies outside": &text.Picture{Data: png, Crop: image.Rect(9, 9, 12, 12)},
		"damaged":      &text.Picture{Data: png[:len(png)-20], Crop: image.Rect(0, 0, 2, 2)},
		"limit":        &text.Multiblock{Blocks: []text.PlacedBlock{{Block: "stone"}, {At: [3]int{999, 999, 999}, Block: "stone"}}},
		"too far":      &text.Multiblock{Blocks: []text.PlacedBlock{{At: [3]int{-1 << 30, 0, 0}, Block: "stone"}}},
	} {
		shown, problems := holding(held)
		if shown != nil || len(problems) != 1 || problems[0].Severity != diag.Warning || problems[0].File != "page.json" || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s: got %v with %v", want, shown, problems)
		}
	}
}

func TestAMultiblockCountsTagsAndGaps(t *testing.T) {
	shown, problems := holding(&text.Multiblock{Blocks: []text.PlacedBlock{
		{At: [3]int{-1, 0, 0}, Tag: "m:logs", Members: []string{"m:ash", "m:elm"}},
		{At: [3]int{0, 0, 0}, Block: "minecraft:air"},
		{At: [3]int{1, 1, 0}, Tag: "m:stones"},
	}})
	got, ok := shown.(*Structure)
	if !ok || len(problems) > 0 {
		t.Fatal(problems)
	}
	if lines := got.Bill.Lines; got.Size != (structure.Point{3, 2, 1}) || got.Count(structure.Gap) != 1 || lines[0].Tag != "m:logs" || len(lines[0].Goods) != 2 || lines[1].Tag != "m:stones" {
		t.Errorf("size %v, plan %q", got.Size, got.Layers)
	}
}

func TestOneBlockIsOnePicture(t *testing.T) {
	if shown, _ := holding(&text.Multiblock{Blocks: []text.PlacedBlock{{Block: "m:anvil"}}}); len(shown.Pictures()) != 1 {
		t.Errorf("%d files", len(shown.Pictures()))
	}
}
