package render

import (
	"html/template"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/markup"
	"packbook/generator/internal/site/theme"
)

// writer writes the parts of one page.
type writer struct {
	markup.Writer
	*edition
	place place
	entry *book.Entry // whose page this is, or nil
	kinds []string    // of the figures on this page so far

	slotsLead slotTarget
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
	figure(file *figure.Picture) string
	// load brings in the styles and the script of a kind of figure.
	load(w *writer, kind string)
	// icon writes an icon that has an image.
	icon(w *writer, shown *shownIcon)
}

// folderPlace is a page of a site that is a folder of files.
type folderPlace struct {
	base  string // leads to the locale's folder
	theme *theme.Theme
}

func (p folderPlace) page(path, fragment string) string {
	if fragment != "" {
		return p.base + route.Escape(path) + "#" + route.Escape(p.heading(fragment))
	}
	return p.base + route.Escape(path)
}

func (p folderPlace) heading(anchor string) string { return p.theme.HeadingID(anchor) }

func (p folderPlace) static(path string) string { return p.base + "../" + route.Escape(path) }

func (p folderPlace) figure(file *figure.Picture) string {
	return p.base + "../" + figuresDir + file.Name
}

func (p folderPlace) load(w *writer, kind string) {
	w.Raw("<link rel=stylesheet href=", p.base, "../", assetsDir, w.site.Theme.Style(kind).Name, ">")
	if script := w.site.Theme.Script(kind); script.Name != "" {
		w.Raw("<script defer src=", p.base, "../", assetsDir, script.Name, "></script>")
	}
}

func (p folderPlace) icon(w *writer, shown *shownIcon) {
	if shown.animation != "" {
		w.Raw(`<picture><source media="(prefers-reduced-motion:no-preference)" srcset=`, p.base, "../", iconsDir, shown.animation, ">")
	}
	w.Raw(`<img src=`, p.base, "../", iconsDir, shown.file, ` alt=""`)
	if shown.image.Crisp {
		w.Raw(" class=crisp")
	}
	w.Raw(">")
	if shown.animation != "" {
		w.Raw("</picture>")
	}
}

// capture returns what write wrote.
func (w *writer) capture(write func(*writer)) template.HTML {
	write(w)
	return w.Take()
}

// language marks an element whose words are not in the interface's language.
func (w *writer) language(code locale.Code) {
	if code != w.theme.Spoken {
		w.Raw(" lang=", code.Tag())
		if code.Direction() != w.theme.Spoken.Direction() {
			w.Raw(" dir=", code.Direction())
		}
	}
}

// href links an <a>. A page that is masked for now keeps its address where only scripts find it.
func (w *writer) href(address string, canOpen bool) {
	if canOpen {
		w.Attribute("href", address)
	} else if !w.site.Book.Masked {
		w.Attribute("data-href", address)
	}
}
