package model

import (
	"slices"

	"packbook/generator/internal/base/raster"
)

const (
	// solidSide suits the largest use: 64 CSS pixels on a screen of triple density. Browsers smooth
	// the edges as they scale it down, and unblended it keeps a palette, which makes it small.
	solidSide   = 192
	largestFlat = 512
	maxFrames   = 64
	maxQuads    = 12_000
	layerGap    = 1.0 / 64
)

// Figure is an item as geometry.
type Figure struct {
	Quads []raster.Quad    // a block spans 0 to 16; x is east, y up and z south
	View  raster.Transform // to the inventory's slot, which spans -8 to 8
	Flat  bool             // a sprite, upright in the middle of the block
	From  []string         // the texture files
	// IsGuess is set where code that was not run may draw it otherwise.
	IsGuess bool
}

// Layered makes a flat item, the first layer lowest. It returns nil if one has no texture.
func Layered(layers ...Paint) *Figure {
	figure := &Figure{Flat: true, View: raster.Move(blockCentre.Times(-1))}
	for i, layer := range layers {
		if layer.Texture == nil {
			return nil
		}
		figure.add(raster.Quad{
			Corner: raster.Vector{0, 16, 8 + float64(i)*layerGap}, Right: raster.Vector{16, 0, 0}, Down: raster.Vector{0, -16, 0},
			UV: [4]float64{0, 0, 1, 1}, Unlit: true,
		}, layer)
	}
	return figure
}

func (f *Figure) add(quad raster.Quad, paint Paint) {
	quad.Texture, quad.Tint = paint.Texture.frames, paint.Tint
	f.Quads = append(f.Quads, quad)
	f.credit(paint.Texture.from)
}

func (f *Figure) credit(file string) {
	const enough = 64
	if len(f.From) < enough && !slices.Contains(f.From, file) {
		f.From = append(f.From, file)
	}
}

// join adds other as it looks in its own view. Both may be nil.
func join(f, other *Figure) *Figure {
	if f == nil || other == nil {
		if f == nil {
			return other
		}
		return f
	}
	if f.View != other.View {
		f.bake()
		other.bake()
	}
	if f.Flat && other.Flat {
		other.move(raster.Move(raster.Vector{0, 0, float64(len(f.Quads)) * layerGap}))
	}
	f.Quads, f.Flat, f.IsGuess = append(f.Quads, other.Quads...), f.Flat && other.Flat, f.IsGuess || other.IsGuess
	for _, file := range other.From {
		f.credit(file)
	}
	return f
}

// bake applies the view to the quads, so that figures with different views can be joined.
func (f *Figure) bake() {
	f.move(f.View.Then(raster.Move(blockCentre)))
	f.View = raster.Move(blockCentre.Times(-1))
}

func (f *Figure) move(by raster.Transform) {
	for i, quad := range f.Quads {
		f.Quads[i] = quad.Moved(by)
	}
}

// Draw returns the figure as in a slot: one frame, or one loop of its animation. A flat item
// keeps the resolution of its texture. The result is nil if nothing shows.
func (f *Figure) Draw() []raster.Frame {
	side := solidSide
	if f.Flat {
		side = 1
		for _, quad := range f.Quads {
			size := quad.Texture.First().Rect.Size()
			side = min(max(side, size.X, size.Y), largestFlat)
		}
	}
	zoom := float64(side) / 16
	view := raster.View{Transform: f.View.Then(raster.Scale(raster.Vector{zoom, zoom, zoom})), Width: side, Height: side}
	frames := raster.Animate(f.Quads, view, min(maxFrames, maxQuads/(len(f.Quads)+1)+1))
	if len(frames) == 1 && slices.Max(frames[0].Picture.Pix) == 0 {
		return nil
	}
	return frames
}
