package render

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/theme"
)

// OneFile is the default edition as one file that needs no other, and reads well without scripts.
// spoilers may be nil, or a fuller site, which is then folded away at the end.
// Rendering leaves a mark for each picture, and notes it in pictures, whose Embed finishes the page.
func (s *Site) OneFile(spoilers *Site, pictures Embedded) output.File {
	return output.File{Render: func(into *bytes.Buffer) error {
		e, icons := s.main(), map[string]*shownIcon{}
		shared, err := e.renderFrame("", nil)
		if err != nil {
			return err
		}
		view := OneFile{Body: e.bodyAttributes(), Footer: shared.footer, Pages: e.sections("", icons, pictures)}
		if s.Logo != nil {
			view.Logo = template.URL(theme.DataURL(s.Logo.Name, s.Logo.Content))
		}
		if spoilers != nil {
			view.Spoilers = spoilers.main().sections("all/", icons, pictures)
		}
		w := e.writerAt("")
		w.documentAttributes()
		w.Raw(" data-page=book")
		if e.states != nil {
			w.Raw(" data-spoiler-free")
		}
		view.Attributes = template.HTMLAttr(w.Take())
		w.oneFileHead(cmp.Or(spoilers, s))
		view.Head = w.Take()
		w.iconDefinitions(icons)
		view.Icons = w.Take()
		return e.theme.Execute(into, "book.html", &view)
	}}
}

func (e *edition) sections(prefix string, icons map[string]*shownIcon, pictures Embedded) []*Section {
	var sections []*Section
	for _, s := range e.pages() {
		if s.content.Content != nil {
			place := oneFilePlace{prefix: prefix, path: s.path, icons: icons, pictures: pictures}
			section := &Section{PageView: &PageView{}, Anchor: place.id(s.path, "")}
			w := &writer{edition: e, place: place}
			if w.fill(section.PageView, &s); s.kind == "front" {
				w.contents()
				section.Contents = w.Take()
			}
			sections = append(sections, section)
		}
	}
	return sections
}

func (w *writer) oneFileHead(fullest *Site) {
	w.Raw(headStart)
	w.Element("title", plainTitle(w.title()))
	w.Raw("<link rel=icon")
	if favicon := w.site.favicon(); favicon != nil {
		w.Attribute("href", theme.DataURL(favicon.file, favicon.image.PNG))
	} else {
		w.Attribute("href", theme.DataURL(w.site.plainFavicon.Name, w.site.plainFavicon.Content))
	}
	styles := string(w.site.Theme.Style("book").Content)
	kinds := map[string]bool{}
	if fullest.making().isOnPages {
		kinds[recipeStyle] = true
	}
	for _, shown := range fullest.Figures.All() {
		kinds[shown.Kind()] = true
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		styles += string(w.site.Theme.Style(kind).Content)
	}
	for name, asset := range w.site.Theme.Referenced() {
		styles = strings.ReplaceAll(styles, name, theme.DataURL(name, asset.Content))
	}
	w.Raw("><style>", strings.ReplaceAll(styles, "</", `<\/`), sharedPicturesMark, "</style>")
	w.Raw("<script>", string(w.site.Theme.Script("book").Content), "</script>")
}

// iconDefinitions holds each icon once, however many slots show it.
func (w *writer) iconDefinitions(icons map[string]*shownIcon) {
	w.Raw("<svg hidden><defs>")
	for _, file := range slices.Sorted(maps.Keys(icons)) {
		w.Raw(`<image id="`, file, `" width="32" height="32" href="`, theme.DataURL(file, icons[file].image.PNG), `"/>`)
	}
	w.Raw("</defs></svg>")
}

// oneFilePlace is a page within a OneFile.
type oneFilePlace struct {
	prefix   string // keeps the ids of the folded copy apart
	path     string
	icons    map[string]*shownIcon // collects those that are used
	pictures Embedded              // likewise
}

func (p oneFilePlace) id(path, fragment string) string {
	id := p.prefix + route.Escape(strings.TrimSuffix(path, ".html"))
	if fragment != "" {
		id += ":" + route.Escape(fragment)
	}
	return id
}

func (p oneFilePlace) page(path, fragment string) string { return "#" + p.id(path, fragment) }

func (p oneFilePlace) heading(anchor string) string { return p.id(p.path, anchor) }

func (p oneFilePlace) static(string) string { return "" }

func (p oneFilePlace) figure(file *figure.Picture) string { return p.pictures.mark(file) }

// load has nothing to do: the head holds the styles, and its figures have no scripts.
func (oneFilePlace) load(*writer, string) {}

func (p oneFilePlace) icon(w *writer, shown *shownIcon) {
	p.icons[shown.file] = shown
	w.Raw(`<svg viewBox="0 0 32 32" aria-hidden=true`)
	if shown.image.Crisp {
		w.Raw(" class=crisp")
	}
	w.Raw(`><use href="#`, shown.file, `"/></svg>`)
}
