package render

import (
	"slices"

	"packbook/generator/internal/site/figure"
)

// largestTile, in pixels, is the size up to which a background is taken for a block's texture.
const largestTile = 128

// ownPictures lists the pictures that the settings name.
func (s *Site) ownPictures() []*figure.Picture {
	return slices.DeleteFunc([]*figure.Picture{s.Logo, s.Banner, s.Background}, func(p *figure.Picture) bool { return p == nil })
}

// background lays the author's picture on the desk. root leads to the site's top.
func (w *writer) background(root string) {
	picture := w.site.Background
	if picture == nil {
		return
	}
	w.Raw("<style>html::before{background-image:url(", root, figuresDir, picture.Name, ")")
	if picture.Width > 0 && max(picture.Width, picture.Height) <= largestTile {
		w.Raw(";background-size:")
		w.Number(max(64, picture.Width))
		w.Raw("px;image-rendering:pixelated")
	}
	w.Raw("}</style>")
}

// banner is the first thing in view, so it does not wait to be scrolled to.
func (w *writer) banner() {
	picture := w.site.Banner
	if picture == nil {
		return
	}
	w.Raw(`<img class=banner alt=""`)
	w.Attribute("src", figureHost{w}.Address(picture))
	if picture.Width > 0 {
		w.Raw(" width=")
		w.Number(picture.Width)
		w.Raw(" height=")
		w.Number(picture.Height)
	}
	w.Raw(">")
}
