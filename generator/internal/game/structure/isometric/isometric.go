// Package isometric draws a structure from above each of its four corners.
package isometric

import (
	"image"
	"image/draw"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
	"packbook/generator/internal/model/item"
)

// Turns is the number of views. They look from the south-east, south-west, north-west and north-east.
const Turns = 4

// longestSide, in pixels, is kept to for as long as blocks can be made smaller.
const longestSide = 768

// Scene is a structure with a look for each of its blocks.
type Scene struct {
	of    *structure.Structure
	looks []*look // by index into the palette; nil where nothing is drawn

	// Untextured are the items that are drawn in a plain colour for want of anything better.
	Untextured []item.ID
}

// NewScene finds the textures. A cell with several options shows the first.
func NewScene(of *structure.Structure, bill *structure.Bill, icons *icon.Library) *Scene {
	s := &Scene{of: of, looks: make([]*look, len(of.Palette))}
	for index, cell := range of.Palette {
		switch mark := bill.MarkOf(uint16(index)); {
		case mark == nil || cell.Kind < structure.Controller:
		case cell.Kind == structure.Controller:
			s.looks[index] = &look{skin: controllerSkin(), isOpaque: true}
		case len(cell.Options) == 0:
			s.looks[index] = &look{skin: plainSkin(mark.Colour), isOpaque: true}
		default:
			state := cell.Options[0].Block
			found, isTextured := lookOf(state, mark.Colour, icons)
			if s.looks[index] = found; !isTextured && !state.IsUnknown() {
				placer, _ := state.Item()
				s.Untextured = append(s.Untextured, placer.ID)
			}
		}
	}
	return s
}

// camera lays blocks on whole pixels, so that one sprite serves for every block of a kind.
type camera struct {
	turn int
	half int // the width of one side of a block, in pixels; its top is as high
	rise int // the height of an upright edge
}

func (s *Scene) camera(turn int) (c camera, canvas image.Point) {
	across := s.of.Size[0] + s.of.Size[2]
	for _, half := range []int{48, 32, 24, 16, 12, 8, 6, 4, 2} {
		c = camera{turn, half, (half*1225 + 500) / 1000}
		if canvas = image.Pt(across*half, across*half/2+s.of.Size[1]*c.rise); max(canvas.X, canvas.Y) <= longestSide {
			break
		}
	}
	return c, canvas
}

// view looks down by 30 degrees, at which a block's edges run two pixels across for each one down.
func (c camera) view() raster.View {
	zoom := float64(c.half) / (16 * raster.Cos(45))
	stretch := float64(c.rise) / float64(16*float64(zoom*raster.Cos(30)))
	return raster.View{
		Transform: raster.Move(centre.Times(-1)).Then(raster.Scale(raster.Vector{zoom, float64(zoom * stretch), zoom})).
			Then(raster.Turn(1, float64(90*c.turn-45))).Then(raster.Turn(0, 30)),
		Width: 2 * c.half, Height: c.half + c.rise,
	}
}

// place turns the camera's own axes into the structure's: u runs to the front right, and v to the front left.
func (c camera) place(size structure.Point, u, y, v int) structure.Point {
	switch c.turn {
	case 1:
		return structure.Point{size[0] - 1 - v, y, u}
	case 2:
		return structure.Point{size[0] - 1 - u, y, size[2] - 1 - v}
	case 3:
		return structure.Point{v, y, size[2] - 1 - u}
	}
	return structure.Point{u, y, v}
}

// Draw paints one view, from back to front. All the views of a scene have the same size.
func (s *Scene) Draw(turn int) *image.NRGBA {
	c, canvas := s.camera(turn)
	picture, size, sprites := image.NewNRGBA(image.Rectangle{Max: canvas}), s.of.Size, map[setting]*image.NRGBA{}
	width, depth := size[0], size[2]
	if turn%2 == 1 {
		width, depth = depth, width
	}
	hides := func(u, y, v int) bool {
		other := s.lookAt(c.place(size, u, y, v))
		return other != nil && other.isOpaque
	}
	for y := range size[1] {
		for v := range depth {
			for u := range width {
				at := c.place(size, u, y, v)
				if s.lookAt(at) == nil || hides(u+1, y+1, v+1) || hides(u+1, y, v) && hides(u, y+1, v) && hides(u, y, v+1) {
					continue
				}
				set := s.settingAt(at)
				if sprites[set] == nil {
					sprites[set] = raster.Draw(set.quads(), c.view(), 0)
				}
				stamp(picture, sprites[set], image.Pt((u-v+depth-1)*c.half, (u+v)*c.half/2+(size[1]-1-y)*c.rise))
			}
		}
	}
	return picture
}

func (s *Scene) lookAt(p structure.Point) *look { return s.looks[s.of.At(p)] }

// settingAt adds what a block takes from its neighbours.
func (s *Scene) settingAt(p structure.Point) setting {
	set := setting{look: s.lookAt(p)}
	set.facing = set.pose.Facing
	switch set.form {
	case block.Fence, block.Wall, block.Pane:
		for side, step := range [...]structure.Point{{0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {1, 0, 0}} {
			other := s.lookAt(p.Plus(step))
			set.joins[side] = other != nil && (other.form == block.Cube || other.form == block.Gate || other.form == set.form)
		}
	case block.Door:
		if below := s.lookAt(p.Minus(structure.Point{0, 1, 0})); set.facing == "" && below != nil {
			set.facing = below.pose.Facing
		}
	}
	return set
}

// stamp lays a sprite over the picture. Most pixels are opaque or empty, and need no blending.
func stamp(picture, sprite *image.NRGBA, corner image.Point) {
	for y := range sprite.Rect.Dy() {
		from, to := sprite.Pix[y*sprite.Stride:], picture.Pix[picture.PixOffset(corner.X, corner.Y+y):]
		for x := range sprite.Rect.Dx() {
			switch alpha := from[4*x+3]; {
			case alpha == 0:
			case alpha == 255 || to[4*x+3] == 0:
				copy(to[4*x:4*x+4], from[4*x:])
			default:
				at := corner.Add(image.Pt(x, y))
				draw.Draw(picture, image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}, sprite, image.Pt(x, y), draw.Over)
			}
		}
	}
}

// Crop cuts the views down alike, to what any of them shows.
func Crop(views []*image.NRGBA) {
	var shown image.Rectangle
	for _, view := range views {
		shown = shown.Union(inked(view))
	}
	for i, view := range views {
		if !shown.Empty() {
			views[i], _ = view.SubImage(shown).(*image.NRGBA)
		}
	}
}

// inked is the smallest rectangle around a picture's visible pixels.
func inked(picture *image.NRGBA) image.Rectangle {
	size := picture.Rect.Size()
	found := image.Rectangle{Min: size}
	for y := range size.Y {
		row := picture.Pix[y*picture.Stride:]
		for x := range size.X {
			if row[4*x+3] != 0 {
				found = image.Rectangle{Min: image.Pt(min(found.Min.X, x), min(found.Min.Y, y)), Max: image.Pt(max(found.Max.X, x+1), y+1)}
			}
		}
	}
	if found.Empty() {
		return image.Rectangle{}
	}
	return found
}
