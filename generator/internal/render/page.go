package render

import (
	"bytes"
	"cmp"
	"html/template"
	"strings"

	"packbook/generator/internal/config"
	"packbook/generator/internal/diag"
	"packbook/generator/internal/output"
	"packbook/generator/internal/route"
	"packbook/generator/internal/text"
)

// longestDescription, in bytes, is about what search engines and chat programs show.
const longestDescription = 200

func (e *edition) appendPages(files []output.File) []output.File {
	sheets := e.sheets()
	for i := range sheets {
		files = append(files, output.File{Path: e.dir + sheets[i].path, Render: func(into *bytes.Buffer) error { return e.renderPage(into, &sheets[i]) }})
	}
	return e.appendRedirects(files)
}

func (e *edition) renderPage(into *bytes.Buffer, s *sheet) error {
	depth := strings.Count(s.path, "/")
	shared, err := e.frames[depth]()
	if err != nil {
		return err
	}
	view := Page{Header: shared.header, Footer: shared.footer, Base: strings.Repeat("../", depth), Root: strings.Repeat("../", depth+1)}
	m := e.markupAt(view.Base)
	m.out = into.AvailableBuffer() // scratch space, until the template writes there
	m.fill(&view, s)
	m.pageAttributes(s, view.Base)
	view.Attributes = template.HTMLAttr(m.take())
	view.Body = e.bodyAttributes()
	m.head(s, view.Root)
	view.Head = m.take()
	if len(e.site.editions) > 1 {
		m.languageLinks(s, view.Root)
		view.Languages = m.take()
	}
	if s.content.Content != nil && s.content.File != "" {
		view.EditURL = e.site.EditURL(s.content.File)
	}
	if s.entry != nil && !e.site.Theme.IsCustom() {
		return e.fillStencil(into, &view)
	}
	return e.theme.Execute(into, s.kind+".html", &view)
}

func (m *markup) documentAttributes() { m.raw("lang=", m.tag, " dir=", m.Locale.Direction()) }

// bodyAttributes marks the interface as English where the theme has no strings for the locale.
func (e *edition) bodyAttributes() template.HTMLAttr {
	if e.theme.Spoken == e.Locale {
		return ""
	}
	return template.HTMLAttr("lang=" + e.theme.Spoken.Tag() + " dir=" + e.theme.Spoken.Direction())
}

// pageAttributes tells styles and scripts which page this is. themes/default/js/lib/page.js reads them.
func (m *markup) pageAttributes(s *sheet, base string) {
	m.documentAttributes()
	m.raw(" data-page=", s.kind, " data-spoilers=", cmp.Or(m.site.Settings.Spoilers, config.Show))
	m.attribute("data-book", m.site.id)
	m.attribute("data-base", base)
	if s.category != nil {
		m.attribute("data-in", s.category.ID)
	}
	if s.entry != nil {
		m.attribute("data-id", s.entry.ID)
		if m.states != nil {
			m.raw(" data-reached=", m.states.Entry(s.entry).String())
		}
	}
	if m.states != nil {
		m.raw(" data-spoiler-free")
	}
	if !s.canOpen {
		m.raw(" data-masked")
	}
	if m.site.Debug {
		m.raw(" data-debug")
	}
}

const headStart = `<meta charset=utf-8><meta name=viewport content="width=device-width,initial-scale=1">` + output.PageMark

// head writes nothing of a masked page but its address. The script comes before the title, so
// that it can set another one before the tab shows any.
func (m *markup) head(s *sheet, root string) {
	site, bookTitle := m.site, plainTitle(m.title())
	m.raw(headStart, "<script src=", root, assetsDir, site.script().Name, "></script>")
	title := plainTitle(s.label)
	if !s.canOpen {
		title = "???"
	}
	if s.kind == "front" {
		m.element("title", title)
	} else {
		m.element("title", title+" · "+bookTitle)
	}
	m.styleAndIcon(root)
	if !s.canOpen {
		m.raw("<meta name=robots content=noindex>")
		m.preview(bookTitle, site.Settings.Description, site.favicon())
		return
	}
	picture := site.Icons.show(s.icon)
	if picture.image == nil {
		picture = site.favicon()
	}
	m.preview(title, m.description(s), picture)
	if site.baseURL != "" {
		m.addresses(s)
	}
}

// preview writes what search engines and chat programs show for a link. picture may be nil.
func (m *markup) preview(title, description string, picture *shownIcon) {
	if description != "" {
		m.meta("name=description", description)
	}
	if m.site.baseURL == "" {
		return
	}
	m.meta("property=og:title", title)
	m.meta("property=og:site_name", plainTitle(m.title()))
	m.raw("<meta property=og:type content=website>")
	if description != "" {
		m.meta("property=og:description", description)
	}
	if picture != nil {
		m.meta("property=og:image", m.site.baseURL+previewsDir+picture.file)
	}
}

func (m *markup) styleAndIcon(root string) {
	m.raw(`<link rel=stylesheet href=`, root, assetsDir, m.site.Theme.Style("site").Name, "><link rel=icon href=", root)
	if favicon := m.site.favicon(); favicon != nil {
		m.raw(iconsDir, favicon.file, ">")
	} else {
		m.raw(assetsDir, m.site.plainFavicon.Name, ">")
	}
}

func (m *markup) meta(name, content string) {
	m.raw("<meta ", name)
	m.attribute("content", content)
	m.raw(">")
}

// description is the start of the first paragraph that every reader of the page sees.
func (m *markup) description(s *sheet) string {
	if s.kind == "front" && m.site.Settings.Description != "" || s.content.Content == nil {
		return m.site.Settings.Description
	}
	for _, block := range s.content.Body {
		if paragraph, ok := block.(text.Paragraph); ok {
			return diag.Clip(strings.TrimSpace(text.Line(paragraph).Plain()), longestDescription)
		}
	}
	return m.site.Settings.Description
}

func (m *markup) addresses(s *sheet) {
	address, path := m.address(s.path), route.Escape(s.path)
	m.meta("property=og:url", address)
	m.raw("<link rel=canonical")
	m.attribute("href", address)
	m.raw(">")
	for _, other := range m.site.editions {
		if len(m.site.editions) > 1 && other.has(s) {
			m.raw(other.alternateStart, path, `">`)
		}
	}
}

// languageLinks leads to the same page in each locale, or to its front page where it lacks this one.
func (m *markup) languageLinks(s *sheet, root string) {
	escaped := route.Escape(s.path)
	for _, other := range m.site.editions {
		path := route.Front
		if other.has(s) {
			path = escaped
		}
		m.raw("<li><a href=", root, other.dir, path, other.linkLanguage)
		if other == m.edition && root != "" {
			m.raw(" aria-current=true")
		}
		m.raw(">", other.name, "</a></li>")
	}
}
