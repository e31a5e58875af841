package figure

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"

	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/text"
)

// Illustration is a picture with the way that its page wants it shown.
type Illustration struct {
	*Picture
	Size    image.Point // in CSS pixels
	Align   text.Alignment
	Tooltip string
	Crisp   bool
}

// cut is a part of a picture. Editions and pages share many, and cropping one means encoding it again.
type cut struct {
	whole string // its Picture.Name
	part  image.Rectangle
}

type cropped struct {
	picture *Picture
	err     error
}

type illustrated struct {
	shown *Illustration
	err   error
}

// illustrateAhead does on all cores what hold would do one picture after another.
func (s *Set) illustrateAhead(ctx context.Context, figures []text.Figure) {
	parallel.Each(figures, func(named text.Figure) {
		if wanted, isPicture := named.Held.(*text.Picture); isPicture && ctx.Err() == nil {
			s.illustrations.Get(wanted, s.illustrate)
		}
	})
}

func (s *Set) illustrate(wanted *text.Picture) illustrated {
	picture, err := NewPicture("", wanted.Data) // without a name it is never taken for SVG, which may hold scripts
	if err == nil && !wanted.Crop.Empty() {
		picture, err = s.partOf(picture, wanted)
	}
	if err != nil {
		return illustrated{err: err}
	}
	return illustrated{shown: &Illustration{picture, shownSize(wanted, picture), wanted.Align, wanted.Tooltip, wanted.Crisp}}
}

func (s *Set) partOf(picture *Picture, wanted *text.Picture) (*Picture, error) {
	whole := image.Rect(0, 0, picture.Width, picture.Height)
	part := onGrid(wanted.Crop, wanted.Grid, whole.Max).Intersect(whole)
	if part == whole {
		return picture, nil
	}
	made := s.cuts.Get(cut{picture.Name, part}, func(key cut) cropped {
		return source.Remember(s.drawn, fmt.Sprint("cut:", key), func() (made cropped) {
			made.picture, made.err = crop(wanted.Data, part)
			return made
		})
	})
	return made.picture, made.err
}

// onGrid turns a part that is measured on a grid into the pixels of a picture of this size.
func onGrid(part image.Rectangle, grid, size image.Point) image.Rectangle {
	if grid.X <= 0 || grid.Y <= 0 {
		return part
	}
	part = part.Intersect(image.Rectangle{Max: grid})
	scale := func(at, from, to int) int { return int(float64(at) * float64(to) / float64(from)) }
	return image.Rect(scale(part.Min.X, grid.X, size.X), scale(part.Min.Y, grid.Y, size.Y), scale(part.Max.X, grid.X, size.X), scale(part.Max.Y, grid.Y, size.Y))
}

func crop(data []byte, part image.Rectangle) (*Picture, error) {
	if part.Empty() {
		return nil, errors.New("the part to show lies outside it")
	}
	whole, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("it is damaged")
	}
	kept := image.NewNRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(kept, kept.Rect, whole, part.Min, draw.Src)
	return NewPicture("", raster.Encode(kept))
}

func shownSize(wanted *text.Picture, picture *Picture) image.Point {
	const largest = 4096
	width, height := min(wanted.Width, largest), min(wanted.Height, largest)
	switch {
	case picture.Width*picture.Height == 0 || width <= 0 && height <= 0:
		return image.Pt(picture.Width, picture.Height)
	case height <= 0:
		height = max(1, width*picture.Height/picture.Width)
	case width <= 0:
		width = max(1, height*picture.Width/picture.Height)
	}
	return image.Pt(width, height)
}
