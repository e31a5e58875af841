package model

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"packbook/generator/internal/base/raster"
)

// spriteSource is an entry of a file in atlases/, which from 1.19.3 may rename a texture or make a new one.
type spriteSource struct {
	Type             string
	Resource, Sprite string
	Source, Prefix   string

	Textures     []string
	PaletteKey   string `json:"palette_key"`
	Permutations map[string]string
	Separator    *string

	DivisorX float64 `json:"divisor_x"`
	DivisorY float64 `json:"divisor_y"`
	Regions  []struct {
		Sprite              string
		X, Y, Width, Height float64
	}
}

// readAtlases returns the sources of every pack, the one that wins first.
func (l *Loader) readAtlases() (sources []spriteSource) {
	for _, name := range []string{"blocks", "items"} {
		for _, file := range l.stack.Layers(resourceName(name, "atlases", ".json")) {
			// Mods add types of their own, whose fields may be of any kind.
			var atlas struct{ Sources []lenient[spriteSource] }
			l.readJSON(file, &atlas)
			for _, source := range atlas.Sources {
				sources = append(sources, source.value)
			}
		}
	}
	slices.Reverse(sources)
	return sources
}

// sprite returns a texture that has no file of its own name, or nil.
func (l *Loader) sprite(reference string) *Texture {
	for _, source := range l.atlases() {
		if texture := l.spriteFrom(source, reference); texture != nil {
			return texture
		}
	}
	return nil
}

func inFull(reference string) string {
	namespace, path := locate(reference)
	return namespace + ":" + path
}

func (l *Loader) spriteFrom(s spriteSource, wanted string) *Texture {
	switch strings.TrimPrefix(s.Type, "minecraft:") {
	case "single":
		if inFull(s.Sprite) == inFull(wanted) {
			return l.textureFile(s.Resource)
		}
	case "directory":
		namespace, path := locate(wanted)
		if rest, matches := strings.CutPrefix(path, s.Prefix); matches {
			return l.textureFile(namespace + ":" + s.Source + "/" + rest)
		}
	case "paletted_permutations":
		for _, base := range s.Textures {
			if name, matches := strings.CutPrefix(inFull(wanted), inFull(base)+*cmp.Or(s.Separator, new("_"))); matches && s.Permutations[name] != "" {
				return recoloured(l.textureFile(base), l.textureFile(s.PaletteKey), l.textureFile(s.Permutations[name]))
			}
		}
	case "unstitch":
		for _, r := range s.Regions {
			if inFull(r.Sprite) == inFull(wanted) {
				across, down := cmp.Or(s.DivisorX, 1), cmp.Or(s.DivisorY, 1)
				return cutOut(l.textureFile(s.Resource), r.X/across, r.Y/down, (r.X+r.Width)/across, (r.Y+r.Height)/down)
			}
		}
	}
	return nil
}

// recoloured swaps each colour of key for the one in the same place of palette. It is nil if one of the three is.
func recoloured(base, key, palette *Texture) *Texture {
	if base == nil || key == nil || palette == nil {
		return nil
	}
	from, to := key.frames.First(), palette.frames.First()
	swaps := map[[3]uint8]color.NRGBA{}
	for y := range from.Rect.Dy() {
		for x := range from.Rect.Dx() {
			if c := texelAt(from, x, y); c.A > 0 {
				swaps[[3]uint8{c.R, c.G, c.B}] = texelAt(to, x, y)
			}
		}
	}
	picture := base.frames.First()
	return base.repainted(picture.Rect.Size(), func(x, y int) color.NRGBA {
		c := texelAt(picture, x, y)
		if swap, found := swaps[[3]uint8{c.R, c.G, c.B}]; found {
			swap.A = uint8(int(swap.A) * int(c.A) / 255)
			return swap
		}
		return c
	})
}

// cutOut takes a part of a sheet, whose sides run from 0 to 1.
func cutOut(sheet *Texture, left, top, right, bottom float64) *Texture {
	if sheet == nil || !(left >= 0 && left < right && right <= 1 && top >= 0 && top < bottom && bottom <= 1) {
		return nil
	}
	picture := sheet.frames.First()
	width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	part := image.Rect(int(left*width), int(top*height), int(right*width), int(bottom*height))
	if part.Empty() {
		return nil
	}
	return sheet.repainted(part.Size(), func(x, y int) color.NRGBA { return texelAt(picture, part.Min.X+x, part.Min.Y+y) })
}

// through is what shows of the texture where mask is not empty.
func (t *Texture) through(mask *Texture) *Texture {
	picture, holes := t.frames.First(), mask.frames.First()
	size := holes.Rect.Size()
	return t.repainted(size, func(x, y int) color.NRGBA {
		c := texelAt(picture, x*picture.Rect.Dx()/size.X, y*picture.Rect.Dy()/size.Y)
		c.A = texelAt(holes, x, y).A
		return c
	})
}

func texelAt(picture *image.NRGBA, x, y int) color.NRGBA {
	return picture.NRGBAAt(picture.Rect.Min.X+x, picture.Rect.Min.Y+y)
}

// repainted is a still texture that is credited to the same file.
func (t *Texture) repainted(size image.Point, colourAt func(x, y int) color.NRGBA) *Texture {
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			picture.SetNRGBA(x, y, colourAt(x, y))
		}
	}
	return &Texture{raster.NewTexture(raster.Frame{Picture: picture, Ticks: 1}), t.from}
}
