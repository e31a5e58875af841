package render

import (
	"html/template"
	"strconv"
	"strings"

	"packbook/generator/internal/book"
	"packbook/generator/internal/locale"
	"packbook/generator/internal/route"
)

// markup writes the HTML that is too frequent to go through templates. It writes it already minified.
// Text from an author goes through text or attribute, never through raw.
type markup struct {
	*edition
	place place
	entry *book.Entry // whose page this is, or nil
	kinds []string    // of the figures on this page so far
	out   []byte
}

// place says how the page being written reaches other files.
type place interface {
	// page links to a path in the locale's folder, and perhaps to a heading there.
	page(path, fragment string) string
	// heading is the id for a heading of this page.
	heading(anchor string) string
	// static links to a static file, or returns "" if it is out of reach.
	static(path string) string
	// figure is the address of a figure's file.
	figure(name string, content []byte) string
	// load brings in the styles and the script of a kind of figure.
	load(m *markup, kind string)
	// icon writes an icon that has an image.
	icon(m *markup, shown *shownIcon)
}

// folderPlace is a page of a site that is a folder of files.
type folderPlace struct {
	base string // leads to the locale's folder
}

func (p folderPlace) page(path, fragment string) string {
	if fragment != "" {
		return p.base + route.Escape(path) + "#" + route.Escape(fragment)
	}
	return p.base + route.Escape(path)
}

func (p folderPlace) heading(anchor string) string { return anchor }

func (p folderPlace) static(path string) string { return p.base + "../" + route.Escape(path) }

func (p folderPlace) figure(name string, _ []byte) string { return p.base + "../" + figuresDir + name }

func (p folderPlace) load(m *markup, kind string) {
	m.raw("<link rel=stylesheet href=", p.base, "../", assetsDir, m.site.Theme.Style(kind).Name, ">")
	m.raw("<script defer src=", p.base, "../", assetsDir, m.site.Theme.Script(kind).Name, "></script>")
}

func (p folderPlace) icon(m *markup, shown *shownIcon) {
	if shown.animation != "" {
		m.raw(`<picture><source media="(prefers-reduced-motion:no-preference)" srcset=`, p.base, "../", iconsDir, shown.animation, ">")
	}
	m.raw(`<img src=`, p.base, "../", iconsDir, shown.file, ` alt=""`)
	if shown.image.Crisp {
		m.raw(" class=crisp")
	}
	m.raw(">")
	if shown.animation != "" {
		m.raw("</picture>")
	}
}

// capture returns what write wrote.
func (m *markup) capture(write func(*markup)) template.HTML {
	write(m)
	return m.take()
}

// take returns what was written since the last time.
func (m *markup) take() template.HTML {
	written := template.HTML(m.out)
	m.out = m.out[:0]
	return written
}

func (m *markup) raw(parts ...string) {
	for _, part := range parts {
		m.out = append(m.out, part...)
	}
}

func (m *markup) number(n int) { m.out = strconv.AppendInt(m.out, int64(n), 10) }

var entities = [256]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&#34;", 0: "\uFFFD"}

func (m *markup) text(s string) {
	start := 0
	for i := range len(s) {
		if entity := entities[s[i]]; entity != "" {
			m.out, start = append(append(m.out, s[start:i]...), entity...), i+1
		}
	}
	m.out = append(m.out, s[start:]...)
}

func (m *markup) attribute(name, value string) {
	m.raw(" ", name, `="`)
	m.text(value)
	m.raw(`"`)
}

// element writes <open>words</close>. open holds the tag and its constant attributes.
func (m *markup) element(open, words string) {
	tag, _, _ := strings.Cut(open, " ")
	m.raw("<", open, ">")
	m.text(words)
	m.raw("</", tag, ">")
}

// language marks an element whose words are not in the interface's language.
func (m *markup) language(code locale.Code) {
	if code != m.theme.Spoken {
		m.raw(" lang=", code.Tag())
		if code.Direction() != m.theme.Spoken.Direction() {
			m.raw(" dir=", code.Direction())
		}
	}
}

// href links an <a>. A page that is masked for now keeps its address where only scripts find it.
func (m *markup) href(address string, canOpen bool) {
	if canOpen {
		m.attribute("href", address)
	} else if !m.site.Book.Masked {
		m.attribute("data-href", address)
	}
}
