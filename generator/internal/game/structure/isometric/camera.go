package isometric

import (
	"image"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/structure"
)

// longestSide, in pixels, is kept to for as long as blocks can be made smaller.
const longestSide = 768

// camera lays blocks on whole pixels, so that one sprite serves for every block of a kind.
type camera struct {
	turn int
	half int // the width of one side of a block, in pixels; its top is as high
	rise int // the height of an upright edge
}

func cameraFor(size structure.Point, turn int) (c camera, canvas image.Point) {
	across := size[0] + size[2]
	for _, half := range []int{48, 32, 24, 16, 12, 8, 6, 4, 2} {
		c = camera{turn, half, (half*1225 + 500) / 1000}
		if canvas = image.Pt(across*half, across*half/2+size[1]*c.rise); max(canvas.X, canvas.Y) <= longestSide {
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
