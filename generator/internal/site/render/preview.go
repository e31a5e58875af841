package render

import (
	"bytes"
	"cmp"
	"html"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
)

const (
	// longestDescription, in bytes, is about what search engines and chat programs show.
	longestDescription = 200

	previewSide = 256 // in pixels; chat programs ignore pictures under 200
)

// preview is what search engines and chat programs show for a link.
type preview struct {
	title, description string
	address            string
	icon               *shownIcon // may be nil, or have no image
}

func (w *writer) preview(p preview) {
	if p.description != "" {
		w.meta("name=description", p.description)
	}
	if w.site.baseURL == "" {
		return
	}
	w.meta("property=og:title", p.title)
	w.meta("property=og:site_name", plainTitle(w.title()))
	w.Raw("<meta property=og:type content=website>")
	if p.description != "" {
		w.meta("property=og:description", p.description)
	}
	if p.icon != nil && p.icon.image != nil {
		w.meta("property=og:image", w.site.baseURL+previewsDir+p.icon.file)
	} else {
		w.meta("property=og:image", w.site.baseURL+w.site.emblem().Path)
	}
	w.meta("property=og:url", p.address)
}

// bookPreview is for a page that may tell nothing of its own.
func (w *writer) bookPreview(address string) {
	w.preview(preview{title: plainTitle(w.title()), description: w.site.Settings.Description, address: address})
}

// description is the page's own, or the start of the first paragraph that every reader of the page sees.
func (w *writer) description(s *plannedPage) string {
	if s.kind == "front" && w.site.Settings.Description != "" || s.content.Content == nil {
		return w.site.Settings.Description
	}
	if s.content.Description != "" {
		return s.content.Description
	}
	for _, block := range s.content.Body {
		if paragraph, ok := block.(text.Paragraph); ok {
			return diag.Clip(strings.TrimSpace(text.Line(paragraph).Plain()), longestDescription)
		}
	}
	return w.site.Settings.Description
}

// findEmblem chooses the picture for a page that has no icon. Chat programs show no SVG, which has no width.
func (s *Site) findEmblem() output.File {
	if s.Logo != nil && s.Logo.Width > 0 {
		return s.Logo.File(figuresDir)
	}
	if icon := s.favicon(); icon != nil {
		return enlarged(icon)
	}
	return assetFile(s.Theme.File("preview.png"))
}

func enlarged(icon *shownIcon) output.File {
	return output.File{Path: previewsDir + icon.file, Render: func(into *bytes.Buffer) error {
		into.Write(icon.image.Enlarged(previewSide))
		return nil
	}}
}

func (s *Site) addPreviews(add func(output.File)) {
	if s.baseURL == "" {
		return
	}
	add(s.emblem())
	for _, e := range s.editions {
		for _, page := range e.pages() {
			if !page.canOpen {
				continue
			}
			if icon := s.Icons.show(page.icon); icon.image != nil {
				add(enlarged(icon))
			}
		}
	}
}

// nameAlternates gives each edition the start of the links to it. One that search engines have no code for,
// or whose code another has, gets none.
func (s *Site) nameAlternates() {
	taken := map[string]bool{"": true}
	for _, e := range s.editions {
		if code := e.Locale.Hreflang(); !taken[code] {
			taken[code] = true
			e.alternateStart = "<link rel=alternate hreflang=" + code + ` href="` + html.EscapeString(e.address(""))
		}
	}
}

// addresses tells search engines a page's own address, and those of its translations.
func (w *writer) addresses(s *plannedPage, own string) {
	if w.site.baseURL == "" {
		return
	}
	w.Raw("<link rel=canonical")
	w.Attribute("href", own)
	w.Raw(">")
	if len(w.site.editions) == 1 {
		return
	}
	path := route.Escape(s.path)
	var first *edition
	for _, other := range w.site.editions {
		if other.has(s) {
			if first = cmp.Or(first, other); other.alternateStart != "" {
				w.Raw(other.alternateStart, path, `">`)
			}
		}
	}
	// For every other language: the site's top, which chooses one, or else the original.
	w.Raw("<link rel=alternate hreflang=x-default")
	switch main := w.site.main(); {
	case s.path == route.Front:
		w.Attribute("href", w.site.baseURL)
	case main.has(s):
		w.Attribute("href", main.address(s.path))
	default:
		w.Attribute("href", cmp.Or(first, w.edition).address(s.path))
	}
	w.Raw(">")
}
