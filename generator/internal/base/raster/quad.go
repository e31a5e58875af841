// Package raster draws textured quads without perspective, and reads and writes PNG and APNG.
// The same input gives the same bytes on every processor.
package raster

import (
	"image"
	"math"
)

// Tint is a colour, 0xRRGGBB, that texels are multiplied by.
type Tint uint32

// White leaves a texture as it is.
const White Tint = 0xFFFFFF

// Quad is a textured parallelogram, visible only from its front.
type Quad struct {
	// As seen from the front: the top left corner, and the edges that run right and down from it.
	Corner, Right, Down Vector

	Texture *Texture
	UV      [4]float64 // left, top, right, bottom, where 0 to 1 spans the texture; reversed pairs mirror
	Turns   int        // quarter turns of the texture, clockwise
	Tint    Tint
	Unlit   bool

	IsHalf bool       // only the triangle between the two edges is there
	Shear  [2]float64 // what u gains down the quad, and v across it
}

// Triangle makes half a quad of corners that run anticlockwise as seen from the front, each with its u and v.
func Triangle(corners [3]Vector, uv [3][2]float64) Quad {
	back := corners[0].Times(-1)
	return Quad{
		Corner: corners[0], Down: corners[1].Plus(back), Right: corners[2].Plus(back), IsHalf: true,
		UV: [4]float64{uv[0][0], uv[0][1], uv[2][0], uv[1][1]}, Shear: [2]float64{uv[1][0] - uv[0][0], uv[2][1] - uv[0][1]},
	}
}

// Moved returns the quad after t.
func (q Quad) Moved(t Transform) Quad {
	q.Corner, q.Right, q.Down = t.point(q.Corner), t.direction(q.Right), t.direction(q.Down)
	return q
}

// Area is how much the quad covers when seen from positive z, and not above 0 if it faces away.
func (q Quad) Area() float64 { return q.Down.cross(q.Right)[2] }

// brightness is the inventory's lighting: an ambient part and two lamps.
func (q Quad) brightness() float64 {
	if q.Unlit {
		return 1
	}
	normal := q.Down.cross(q.Right)
	normal = normal.Times(1 / math.Sqrt(normal.dot(normal)))
	lit := max(0, normal.dot(Vector{-0.238, 0.634, 0.735})) + max(0, normal.dot(Vector{0.029, 0.927, -0.373}))
	return min(1, 0.4+float64(0.6*lit))
}

// texel returns the four bytes at s (rightwards) and t (downwards), which run from 0 to 1.
func (q *Quad) texel(picture *image.NRGBA, s, t float64) []byte {
	// Stay off the very edge, where the neighbouring texel would show.
	s, t = min(max(s, slack), 1-slack), min(max(t, slack), 1-slack)
	for range q.Turns & 3 {
		s, t = t, 1-s
	}
	x := texelIndex(q.UV[0]+float64(s*(q.UV[2]-q.UV[0]))+float64(t*q.Shear[0]), picture.Rect.Dx())
	y := texelIndex(q.UV[1]+float64(t*(q.UV[3]-q.UV[1]))+float64(s*q.Shear[1]), picture.Rect.Dy())
	at := y*picture.Stride + 4*x
	return picture.Pix[at : at+4]
}

func texelIndex(fraction float64, size int) int {
	if fraction >= 1 {
		return size - 1
	}
	if fraction > 0 { // false for NaN too
		return int(fraction * float64(size))
	}
	return 0
}
