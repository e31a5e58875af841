package isometric

import (
	"image"
	"image/color"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/game/structure"
)

// texels is the width of the textures that are made here.
const texels = 16

type paint struct {
	texture *raster.Texture
	tint    raster.Tint
}

// skin is what a form is covered in.
type skin struct {
	side, top, front paint
	isSprite         bool // a cut-out picture of the whole thing
}

func painted(colourAt func(x, y int) color.NRGBA) paint {
	picture := image.NewNRGBA(image.Rect(0, 0, texels, texels))
	for i := range texels * texels {
		picture.SetNRGBA(i%texels, i/texels, colourAt(i%texels, i/texels))
	}
	return paintOf(picture)
}

func paintOf(picture *image.NRGBA) paint {
	return paint{raster.NewTexture(raster.Frame{Picture: picture, Ticks: 1}), raster.White}
}

func allOver(p paint) skin { return skin{side: p, top: p, front: p} }

func shaded(colour, percent uint32) color.NRGBA {
	return color.NRGBA{uint8(colour >> 16 & 255 * percent / 100), uint8(colour >> 8 & 255 * percent / 100), uint8(colour & 255 * percent / 100), 255}
}

// fromEdge is how many texels lie between this one and the nearest edge.
func fromEdge(x, y int) int { return min(x, y, texels-1-x, texels-1-y) }

// plainSkin has a darker rim, so that blocks can be counted.
func plainSkin(colour uint32) skin {
	return allOver(painted(func(x, y int) color.NRGBA {
		if fromEdge(x, y) == 0 {
			return shaded(colour, 80)
		}
		return shaded(colour, 100)
	}))
}

// controllerSkin is a target, which no texture is likely to resemble. No file says which block the controller is.
func controllerSkin() skin {
	return allOver(painted(func(x, y int) color.NRGBA {
		if ring := fromEdge(x, y); ring == 0 || ring == 3 || ring > 5 {
			return shaded(structure.ControllerColour, 15)
		}
		return shaded(structure.ControllerColour, 100)
	}))
}

func skinOfFigure(figure *model.Figure) skin {
	largest := func(towardsEye raster.Transform) paint {
		best := figure.Quads[0]
		for _, quad := range figure.Quads {
			if quad.Moved(towardsEye).Area() > best.Moved(towardsEye).Area() {
				best = quad
			}
		}
		return paint{best.Texture, best.Tint}
	}
	return skin{side: largest(raster.Turn(1, 0)), top: largest(raster.Turn(0, 90)), front: largest(raster.Turn(1, 180)), isSprite: figure.Flat}
}

func averageColour(picture *image.NRGBA) (colour uint32) {
	var sums [3]uint64
	var weight uint64
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			c := picture.NRGBAAt(x, y)
			for i, value := range [...]uint8{c.R, c.G, c.B} {
				sums[i] += uint64(value) * uint64(c.A)
			}
			weight += uint64(c.A)
		}
	}
	for _, sum := range sums {
		colour = colour<<8 | uint32(sum/max(weight, 1))
	}
	return colour
}

func whiteCube() []raster.Quad {
	return allOver(painted(func(int, int) color.NRGBA { return shaded(0xFFFFFF, 100) })).box(0, 0, 0, 16, 16, 16)
}

// covers reports whether picture is opaque wherever mask is.
func covers(picture, mask *image.NRGBA) bool {
	for i := 3; i < len(mask.Pix); i += 4 {
		if picture.Pix[i] < mask.Pix[i] {
			return false
		}
	}
	return true
}
