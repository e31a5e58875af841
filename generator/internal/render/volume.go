package render

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/figure"
	"packbook/generator/internal/output"
	"packbook/generator/internal/route"
	"packbook/generator/internal/theme"
)

// Volume is the default edition as one file that needs no other and no script.
// spoilers may be nil, or a fuller site, which is then folded away at the end.
func (s *Site) Volume(spoilers *Site) output.File {
	return output.File{Render: func(into *bytes.Buffer) error {
		e, icons := s.main(), map[string]*shownIcon{}
		shared, err := e.frames[0]()
		if err != nil {
			return err
		}
		view := Volume{Body: e.bodyAttributes(), Footer: shared.footer, Pages: e.leaves("", icons)}
		if s.Logo != nil {
			view.Logo = template.URL(theme.DataURL(s.Logo.Name, s.Logo.Content))
		}
		if spoilers != nil {
			view.Spoilers = spoilers.main().leaves("all/", icons)
		}
		m := e.markupAt("")
		m.documentAttributes()
		m.raw(" data-page=book")
		if e.states != nil {
			m.raw(" data-spoiler-free")
		}
		view.Attributes = template.HTMLAttr(m.take())
		m.volumeHead(cmp.Or(spoilers, s).Figures)
		view.Head = m.take()
		m.iconDefinitions(icons)
		view.Icons = m.take()
		return e.theme.Execute(into, "book.html", &view)
	}}
}

func (e *edition) leaves(prefix string, icons map[string]*shownIcon) []*Leaf {
	var leaves []*Leaf
	for _, s := range e.sheets() {
		if s.content.Content != nil {
			place := volumePlace{prefix: prefix, path: s.path, icons: icons}
			leaf := &Leaf{&Page{}, place.id(s.path, "")}
			(&markup{edition: e, place: place}).fill(leaf.Page, &s)
			leaves = append(leaves, leaf)
		}
	}
	return leaves
}

func (m *markup) volumeHead(figures *figure.Set) {
	m.raw(headStart)
	m.element("title", plainTitle(m.title()))
	m.raw("<link rel=icon")
	if favicon := m.site.favicon(); favicon != nil {
		m.attribute("href", theme.DataURL(favicon.file, favicon.image.PNG))
	} else {
		m.attribute("href", theme.DataURL(m.site.plainFavicon.Name, m.site.plainFavicon.Content))
	}
	sheet := string(m.site.Theme.Style("book").Content)
	kinds := map[string]bool{}
	for _, shown := range figures.All() {
		kinds[shown.Kind()] = true
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		sheet += string(m.site.Theme.Style(kind).Content)
	}
	for name, asset := range m.site.Theme.Referenced() {
		sheet = strings.ReplaceAll(sheet, name, theme.DataURL(name, asset.Content))
	}
	m.raw("><style>", strings.ReplaceAll(sheet, "</", `<\/`), "</style>")
}

// iconDefinitions holds each icon once, however many slots show it.
func (m *markup) iconDefinitions(icons map[string]*shownIcon) {
	m.raw("<svg hidden><defs>")
	for _, file := range slices.Sorted(maps.Keys(icons)) {
		m.raw(`<image id="`, file, `" width="32" height="32" href="`, theme.DataURL(file, icons[file].image.PNG), `"/>`)
	}
	m.raw("</defs></svg>")
}

// volumePlace is a page within a Volume.
type volumePlace struct {
	prefix string // keeps the ids of the folded copy apart
	path   string
	icons  map[string]*shownIcon // collects those that are used
}

func (p volumePlace) id(path, fragment string) string {
	id := p.prefix + route.Escape(strings.TrimSuffix(path, ".html"))
	if fragment != "" {
		id += ":" + route.Escape(fragment)
	}
	return id
}

func (p volumePlace) page(path, fragment string) string { return "#" + p.id(path, fragment) }

func (p volumePlace) heading(anchor string) string { return p.id(p.path, anchor) }

func (p volumePlace) static(string) string { return "" }

func (p volumePlace) figure(name string, content []byte) string { return theme.DataURL(name, content) }

// load has nothing to do: the head holds the styles, and a volume has no scripts.
func (volumePlace) load(*markup, string) {}

func (p volumePlace) icon(m *markup, shown *shownIcon) {
	p.icons[shown.file] = shown
	m.raw(`<svg viewBox="0 0 32 32" aria-hidden=true`)
	if shown.image.Crisp {
		m.raw(" class=crisp")
	}
	m.raw(`><use href="#`, shown.file, `"/></svg>`)
}
