package icon

import (
	"image"

	"golang.org/x/image/draw"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/assets"
)

// slotSide is the width of a slot's icon in CSS pixels. A picture no larger is only ever scaled up.
const slotSide = 32

// Image is a picture, ready to be published.
type Image struct {
	PNG       []byte // the still
	Animation []byte // an APNG, or nil
	Crisp     bool   // pixel art: scale it without smoothing
}

// FromPNG checks that data is a whole PNG within the pixel limit.
func FromPNG(data []byte) (*Image, error) {
	picture, err := raster.Decode(data)
	if err != nil {
		return nil, err
	}
	if raster.IsAnimation(data) {
		return &Image{PNG: raster.Encode(picture), Animation: data, Crisp: isPixelArt(picture)}, nil
	}
	return &Image{PNG: data, Crisp: isPixelArt(picture)}, nil
}

// readImage warns of a bad file and returns nil.
func readImage(file assets.File, report *diag.Report) *Image {
	data, ok := file.Read(limit.DataFile, report)
	if !ok {
		return nil
	}
	picture, err := FromPNG(data)
	if err != nil {
		report.Add(assets.BadPicture(file.Path(), err))
	}
	return picture
}

func fromFrames(frames []raster.Frame) *Image {
	made := &Image{PNG: raster.Encode(frames[0].Picture), Crisp: isPixelArt(frames[0].Picture)}
	if len(frames) > 1 {
		made.Animation = raster.EncodeAnimation(frames)
	}
	return made
}

// isPixelArt reports whether picture is small, or an exact enlargement of one that is.
func isPixelArt(picture *image.NRGBA) bool {
	size := picture.Rect.Size()
	if max(size.X, size.Y) <= slotSide {
		return true
	}
	if size.X != size.Y || size.X%slotSide != 0 {
		return false
	}
	cell := size.X / slotSide
	for y := range size.Y {
		for x := range size.X {
			if picture.NRGBAAt(x, y) != picture.NRGBAAt(x-x%cell, y-y%cell) {
				return false
			}
		}
	}
	return true
}

func (i *Image) pixels() *image.NRGBA {
	picture, err := raster.Decode(i.PNG)
	if err != nil { // only an Image that was put together by hand can be unreadable
		return image.NewNRGBA(image.Rect(0, 0, 1, 1))
	}
	return picture
}

// Silhouette is the still in black, with nothing of its colours left in the file.
func (i *Image) Silhouette() *Image {
	picture := i.pixels()
	for at := 0; at < len(picture.Pix); at += 4 {
		clear(picture.Pix[at : at+3])
	}
	return &Image{PNG: raster.Encode(picture), Crisp: i.Crisp}
}

// Enlarged is the still as a PNG of side by side pixels, centred on transparency.
func (i *Image) Enlarged(side int) []byte {
	picture := i.pixels()
	size := picture.Rect.Size()
	if size == image.Pt(side, side) {
		return i.PNG
	}
	longest, target := max(size.X, size.Y), side
	if i.Crisp && longest <= side {
		target -= side % longest // every pixel the same size
	}
	fitted := image.Pt(max(size.X*target/longest, 1), max(size.Y*target/longest, 1))
	corner := image.Pt(side, side).Sub(fitted).Div(2)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	area := image.Rectangle{Min: corner, Max: corner.Add(fitted)}
	if longest > 2*target {
		draw.BiLinear.Scale(square, area, picture, picture.Rect, draw.Src, nil)
	} else {
		repeatPixels(square, area, picture)
	}
	return raster.Encode(square)
}

// repeatPixels scales without blending, which keeps the palette and so makes a small file quickly.
func repeatPixels(to *image.NRGBA, area image.Rectangle, from *image.NRGBA) {
	size := from.Rect.Size()
	for y := range area.Dy() {
		row := from.Pix[(2*y+1)*size.Y/(2*area.Dy())*from.Stride:]
		out := to.Pix[to.PixOffset(area.Min.X, area.Min.Y+y):]
		for x := range area.Dx() {
			at := (2*x + 1) * size.X / (2 * area.Dx()) * 4
			copy(out[4*x:4*x+4], row[at:at+4])
		}
	}
}
