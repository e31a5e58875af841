package raster

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	slack      = 1e-6 // forgives rounding, so that neighbours leave no crack and later quads win ties
	faintAlpha = 26   // the game drops texels below a tenth
)

// View is a camera and its canvas.
type View struct {
	// Transform leads to pixels from the canvas's centre: x to the right, y up, z towards the eye.
	Transform     Transform
	Width, Height int
}

type canvas struct {
	picture *image.NRGBA
	depth   []float64
	tick    int
}

// Draw paints the quads as they are at a game tick. Of two in the same place the later one shows.
func Draw(quads []Quad, view View, tick int) *image.NRGBA {
	c := canvas{picture: image.NewNRGBA(image.Rect(0, 0, view.Width, view.Height)), tick: tick}
	c.depth = slices.Repeat([]float64{math.Inf(-1)}, view.Width*view.Height)
	var translucent []Quad
	for _, quad := range quads {
		if quad = quad.Moved(view.Transform); quad.Area() > slack && c.fill(&quad, false) {
			translucent = append(translucent, quad)
		}
	}
	middle := func(q Quad) float64 { return q.Corner.Plus(q.Right.Plus(q.Down).Times(0.5))[2] }
	slices.SortStableFunc(translucent, func(a, b Quad) int { return cmp.Compare(middle(a), middle(b)) })
	for i := range translucent {
		c.fill(&translucent[i], true)
	}
	return c.picture
}

// fill paints either a quad's opaque texels or its translucent ones, and reports whether it
// passed over any of the other kind.
func (c *canvas) fill(q *Quad, translucent bool) (hasOthers bool) {
	size := c.picture.Rect.Size()
	originX, originY := q.Corner[0]+float64(size.X)/2, float64(size.Y)/2-q.Corner[1]
	left, right := span(originX, q.Right[0], q.Down[0], size.X)
	top, bottom := span(originY, -q.Right[1], -q.Down[1], size.Y)
	picture, light, perArea := q.Texture.at(c.tick), q.light(), 1/q.Area()
	for y := top; y < bottom; y++ {
		up := originY - float64(y) - 0.5
		for x := left; x < right; x++ {
			across := float64(x) + 0.5 - originX
			s := float64((float64(up*q.Down[0]) - float64(across*q.Down[1])) * perArea)
			t := float64((float64(across*q.Right[1]) - float64(up*q.Right[0])) * perArea)
			z := q.Corner[2] + float64(s*q.Right[2]) + float64(t*q.Down[2])
			at := y*size.X + x
			if s < -slack || s > 1+slack || t < -slack || t > 1+slack || q.IsHalf && s+t > 1+slack || z < c.depth[at]-slack {
				continue
			}
			switch texel := q.texel(picture, s, t); {
			case texel[3] < faintAlpha:
			case (texel[3] < 255) != translucent:
				hasOthers = true
			default:
				over(c.picture.Pix[4*at:4*at+4], texel, light)
				if !translucent {
					c.depth[at] = z
				}
			}
		}
	}
	return hasOthers
}

// span is the pixels along one axis that a quad can touch.
func span(corner, right, down float64, size int) (from, to int) {
	low, high := corner+min(right, 0)+min(down, 0), corner+max(right, 0)+max(down, 0)
	if !(low < float64(size) && high > 0) { // true for NaN too
		return 0, 0
	}
	return int(max(low, 0)), int(min(high+1, float64(size)))
}

// light is what each channel is multiplied by, where 1<<16 leaves it alone.
func (q *Quad) light() (factors [3]uint32) {
	for i := range factors {
		channel := float64(q.Tint >> (16 - 8*i) & 0xFF)
		factors[i] = uint32(math.Round(q.brightness() * channel * (1 << 16) / 255))
	}
	return factors
}

// Blend lays a row of pixels on another.
func Blend(below, above []byte) {
	for i := 0; i < len(above); i += 4 {
		over(below[i:i+4], above[i:i+4], [3]uint32{1 << 16, 1 << 16, 1 << 16})
	}
}

// over lays a texel on a pixel. Neither is premultiplied.
func over(pixel, texel []byte, light [3]uint32) {
	alpha := uint32(texel[3])
	below := uint32(pixel[3]) * (255 - alpha) / 255
	for i, factor := range light {
		value := (uint32(texel[i])*factor + 1<<15) >> 16
		if below > 0 {
			value = (value*alpha + uint32(pixel[i])*below) / (alpha + below)
		}
		pixel[i] = byte(value)
	}
	pixel[3] = byte(alpha + below)
}
