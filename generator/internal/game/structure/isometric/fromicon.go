package isometric

import (
	"image"
	"image/color"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/structure/block"
)

// slotIcon reads textures back out of an icon, for a block that is known only from a dump or an export.
type slotIcon struct {
	picture *image.NRGBA
	faces   []raster.Quad // of a cube, as a slot poses it
	light   *image.NRGBA  // that cube in white
}

func newSlotIcon(picture *image.NRGBA) slotIcon {
	// The light is drawn small, whatever the icon's size.
	const side, zoom = 64, 0.625 * 64 / 16
	pose := raster.Move(centre.Times(-1)).Then(raster.Scale(raster.Vector{zoom, zoom, zoom})).Then(raster.Turn(1, 225)).Then(raster.Turn(0, 30))
	i := slotIcon{picture, whiteCube(), raster.Draw(whiteCube(), raster.View{Transform: pose, Width: side, Height: side}, 0)}
	for n, face := range i.faces {
		i.faces[n] = face.Moved(pose)
	}
	return i
}

// at returns the icon's colour at a place in the picture of the light.
func (i slotIcon) at(x, y float64) color.NRGBA {
	size, side := i.picture.Rect.Size(), float64(i.light.Rect.Dx())
	return i.picture.NRGBAAt(int(x*float64(size.X)/side), int(y*float64(size.Y)/side))
}

// isCube compares outlines, and forgives the edge that another renderer draws a little differently.
func (i slotIcon) isCube() bool {
	side, strays := i.light.Rect.Dx(), 0
	for y := range side {
		for x := range side {
			if (i.light.NRGBAAt(x, y).A == 0) != (i.at(float64(x)+0.5, float64(y)+0.5).A == 0) {
				strays++
			}
		}
	}
	return strays <= 2*side
}

// read takes the lighting off one face. The rows above firstRow repeat those from there on.
func (i slotIcon) read(face, firstRow int) paint {
	quad, middle := i.faces[face], float64(i.light.Rect.Dx()/2)
	place := func(column, row int) (x, y float64) {
		at := quad.Corner.Plus(quad.Right.Times((float64(column) + 0.5) / texels)).Plus(quad.Down.Times((float64(row) + 0.5) / texels))
		return middle + at[0], middle - at[1]
	}
	innerX, innerY := place(texels/2, texels*3/4)
	lit := max(uint32(i.light.NRGBAAt(int(innerX), int(innerY)).R), 1)
	unlit := func(value uint8) uint8 { return uint8(min(uint32(value)*255/lit, 255)) }
	return painted(func(column, row int) color.NRGBA {
		c := i.at(place(column, firstRow+row%(texels-firstRow)))
		if c.A == 0 {
			c = i.at(innerX, innerY)
		}
		return color.NRGBA{unlit(c.R), unlit(c.G), unlit(c.B), c.A}
	})
}

func (i slotIcon) cubeSkin() skin {
	return skin{front: i.read(northFace, 0), side: i.read(eastFace, 0), top: i.read(topFace, 0)}
}

// otherSkin makes the best of an icon that is not a cube. If nothing else, it gives a colour.
func (i slotIcon) otherSkin(form block.Form) skin {
	switch form {
	case block.Stairs, block.Slab: // the lower half of a side is there in both
		if side := i.read(eastFace, texels/2); side.texture.First().Opaque() {
			return allOver(side)
		}
	case block.Fluid, block.Pane, block.Door, block.Hanging, block.Small, block.Plant:
		flat := allOver(paintOf(i.picture))
		flat.isSprite = true
		return flat
	}
	return plainSkin(averageColour(i.picture))
}
