package render

import (
	"bytes"
	"cmp"
	"html/template"
	"slices"
	"strings"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/route"
)

func (e *edition) appendPages(files []output.File) []output.File {
	pages := e.pages()
	files = slices.Grow(files, len(pages))
	for i := range pages {
		files = append(files, output.File{Path: e.dir + pages[i].path, Render: func(into *bytes.Buffer) error { return e.renderPage(into, &pages[i]) }})
	}
	return e.appendNews(e.appendRedirects(files))
}

func (e *edition) renderPage(into *bytes.Buffer, s *plannedPage) error {
	depth := strings.Count(s.path, "/")
	shared, err := e.frames[depth]()
	if err != nil {
		return err
	}
	view := PageView{Header: shared.header, Footer: shared.footer, Base: strings.Repeat("../", depth), Root: strings.Repeat("../", depth+1)}
	w := e.writerAt(view.Base)
	return e.site.writers.Lend(&w.Writer, func() error {
		w.fillView(&view, s)
		return e.theme.Execute(into, s.kind+".html", &view)
	})
}

func (w *writer) fillView(view *PageView, s *plannedPage) {
	w.fill(view, s)
	w.fillHistory(view, s)
	w.pageAttributes(s, view.Base)
	view.Attributes = template.HTMLAttr(w.Take())
	view.Body = w.bodyAttributes()
	w.head(s, view.Root)
	view.Head = w.Take()
	if len(w.site.editions) > 1 {
		w.languageLinks(s, view.Root)
		view.Languages = w.Take()
	}
	if s.content.Content != nil && s.content.File != "" {
		view.EditURL, view.Translates = w.site.EditURL(s.content, w.Locale)
	}
}

func (w *writer) documentAttributes() { w.Raw("lang=", w.tag, " dir=", w.Locale.Direction()) }

// bodyAttributes marks the interface as English where the theme has no strings for the locale.
func (e *edition) bodyAttributes() template.HTMLAttr {
	if e.theme.Spoken == e.Locale {
		return ""
	}
	return template.HTMLAttr("lang=" + e.theme.Spoken.Tag() + " dir=" + e.theme.Spoken.Direction())
}

// pageAttributes tells styles and scripts which page this is. themes/default/js/lib/page.js reads them.
func (w *writer) pageAttributes(s *plannedPage, base string) {
	w.documentAttributes()
	w.Raw(" data-page=", s.kind, " data-spoilers=", cmp.Or(w.site.Settings.Spoilers, config.Show))
	w.Attribute("data-book", w.site.id)
	w.Attribute("data-base", base)
	w.Attribute("data-failed", w.say("page_failed"))
	w.Attribute("data-retry", w.say("try_again"))
	if s.category != nil {
		w.Attribute("data-in", s.category.ID)
	}
	if w.showsMap(s) {
		w.Raw(" data-map")
	}
	if s.entry != nil {
		w.Attribute("data-id", s.entry.ID)
		if s.entry.Marks&book.Goalless != 0 {
			w.Raw(" data-goalless")
		}
		if w.states != nil {
			w.Raw(" data-reached=", w.states.Entry(s.entry).String())
		}
	}
	if w.states != nil {
		w.Raw(" data-spoiler-free")
	}
	if !s.canOpen {
		w.Raw(" data-masked")
	}
	if timeline := w.site.History; timeline != nil {
		w.Attribute("data-release", timeline.Releases[len(timeline.Releases)-1].Version)
	}
	if w.site.Debug {
		w.Raw(" data-debug")
	}
}

const headStart = `<meta charset=utf-8><meta name=viewport content="width=device-width,initial-scale=1">` + output.PageMark

// head writes nothing of a masked page but its address. The script comes before the title, so
// that it can set another one before the tab shows any.
func (w *writer) head(s *plannedPage, root string) {
	site, bookTitle, address := w.site, plainTitle(w.title()), ""
	if site.baseURL != "" {
		address = w.address(s.path)
	}
	w.Raw(headStart, "<script src=", root, assetsDir, site.Theme.Script("site").Name, "></script>")
	title := plainTitle(s.label)
	if !s.canOpen {
		title = "???"
	}
	if s.kind == "front" {
		w.Element("title", title)
	} else {
		w.Element("title", title+" · "+bookTitle)
	}
	w.styleAndIcon(root)
	w.drawingStyles(s, root)
	w.versionPicker(root)
	w.historyHead(s, root)
	if !s.canOpen {
		w.Raw("<meta name=robots content=noindex>")
		w.bookPreview(address)
		return
	}
	w.preview(preview{title, w.description(s), address, site.Icons.show(s.icon)})
	w.addresses(s, address)
}

func (w *writer) styleAndIcon(root string) {
	w.Raw(`<link rel=stylesheet href=`, root, assetsDir, w.site.Theme.Style("site").Name, "><link rel=icon href=", root)
	if favicon := w.site.favicon(); favicon != nil {
		w.Raw(iconsDir, favicon.file, ">")
	} else {
		w.Raw(assetsDir, w.site.plainFavicon.Name, ">")
	}
	w.background(root)
}

func (w *writer) meta(name, content string) {
	w.Raw("<meta ", name)
	w.Attribute("content", content)
	w.Raw(">")
}

// languageLinks leads to the same page in each locale, or to its front page where it lacks this one.
func (w *writer) languageLinks(s *plannedPage, root string) {
	escaped := route.Escape(s.path)
	for _, other := range w.site.editions {
		path := route.Front
		if other.has(s) {
			path = escaped
		}
		w.Raw("<li><a href=", root, other.dir, path, other.linkLanguage)
		if other == w.edition && root != "" {
			w.Raw(" aria-current=true")
		}
		w.Raw(">", other.name, "</a></li>")
	}
}
