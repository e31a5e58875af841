package screen

import (
	"cmp"
	"image"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
)

const modNamespace = "prototypemachinery"

// Art is a texture as a screen uses it. Unless it has a Border, it is stretched over its widget.
type Art struct {
	artName
	At diag.Pos // where it is first named; zero for the mod's own art, which a page can do without
}

type artName struct {
	Namespace, Path string // the file is assets/<Namespace>/textures/<Path>.png
	Border          Border

	width  int             // of the mod's own file; a resource pack's may be a multiple of it
	crop   image.Rectangle // the part to use, if not all
	guides bool            // a line that is not drawn runs along the inside of each border
}

// Border is the edges of a texture that keep their thickness when it is stretched.
type Border struct{ Left, Top, Right, Bottom int }

func (r *reader) art(at *jsontree.Value, name artName) *Art {
	if r.artCache[name] == nil {
		art := &Art{artName: name}
		if at != nil {
			art.At = r.locate(at.Pos())
		}
		r.arts, r.artCache[name] = append(r.arts, art), art
	}
	return r.artCache[name]
}

// texture reads the first of the fields that names one, such as "mod:textures/gui/oven.png".
func (o object) texture(names ...string) *Art {
	for _, name := range names {
		written := strings.TrimLeft(o.word(name), "/")
		namespace, path, hasNamespace := strings.Cut(written, ":")
		if !hasNamespace {
			namespace, path = "", written
		}
		if path = strings.TrimSuffix(strings.TrimPrefix(strings.TrimLeft(path, "/"), "textures/"), ".png"); path != "" {
			return o.r.art(o.Get(name), artName{Namespace: cmp.Or(namespace, modNamespace), Path: path})
		}
	}
	return nil
}

// NeedsCutting reports whether only part of the file is drawn.
func (a *Art) NeedsCutting() bool { return a.guides || !a.crop.Empty() }

// Scale is how many pixels of a file this wide make one of the screen's.
func (a *Art) Scale(fileWidth int) int {
	if a.width == 0 {
		return 1
	}
	return max(fileWidth/a.width, 1)
}

// Cut returns the part of a texture that is drawn, which is empty if the texture is too small.
func (a *Art) Cut(whole *image.NRGBA) *image.NRGBA {
	size, scale := whole.Rect.Size(), a.Scale(whole.Rect.Dx())
	columns := kept(size.X, scale, a.crop.Min.X, a.crop.Max.X, a.Border.Left, a.Border.Right)
	rows := kept(size.Y, scale, a.crop.Min.Y, a.crop.Max.Y, a.Border.Top, a.Border.Bottom)
	part := image.NewNRGBA(image.Rect(0, 0, len(columns), len(rows)))
	for y, row := range rows {
		for x, column := range columns {
			part.SetNRGBA(x, y, whole.NRGBAAt(column, row))
		}
	}
	return part
}

// kept lists the pixels along one side that are within the crop and not on a guide line.
func kept(length, scale, from, to, before, after int) []int {
	var pixels []int
	for i := range length {
		isCropped := to > 0 && (i/scale < from || i/scale >= to)
		isGuide := before > 0 && i/scale == before || after > 0 && (length-1-i)/scale == after
		if !isCropped && !isGuide {
			pixels = append(pixels, i)
		}
	}
	return pixels
}
