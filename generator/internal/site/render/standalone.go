package render

import (
	"bytes"
	"html/template"
	"net/url"
	"strings"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/theme"
)

// standalone is a page outside the layout. fill writes the end of its head, and its own fields.
func (e *edition) standalone(path, templateName string, fill func(*writer, *Standalone)) output.File {
	return output.File{Path: path, Render: func(into *bytes.Buffer) error {
		w, view := e.writerAt(""), Standalone{Title: plainTitle(e.title())}
		view.Attributes = template.HTMLAttr("lang=" + e.theme.Spoken.Tag())
		fill(w, &view)
		view.Head = headStart + w.Take()
		return e.theme.Execute(into, templateName, &view)
	}}
}

func (s *Site) rootPage() output.File {
	return s.main().standalone(route.Front, "root.html", func(w *writer, view *Standalone) {
		front := w.pages()[0]
		w.languageLinks(&front, "")
		view.Links = w.Take()
		view.Attributes += template.HTMLAttr(" data-default=" + w.tag)
		w.Element("title", view.Title)
		w.styleAndIcon("")
		w.Raw("<script defer src=", assetsDir, s.Theme.Script("root").Name, "></script>")
		if len(s.editions) == 1 {
			w.Raw("<noscript>")
			w.refresh(w.dir + route.Front)
			w.Raw("</noscript>")
		}
		// This is the address that people share.
		w.preview(preview{title: view.Title, description: w.description(&front), address: s.baseURL})
		w.addresses(&front, s.baseURL)
	})
}

func (w *writer) refresh(target string) { w.meta("http-equiv=refresh", "0;url="+target) }

// notFoundPage answers at any depth, so it carries its own styles and links by the base URL.
// Without one, a script looks for the site among the folders above.
func (s *Site) notFoundPage() output.File {
	return s.main().standalone("404.html", "404.html", func(w *writer, view *Standalone) {
		w.Element("title", w.say("not_found")+" · "+view.Title)
		w.Raw("<link rel=icon href=data:,><style>", string(s.Theme.Style("lost").Content), "</style>")
		view.Target = "/"
		if base, err := url.Parse(s.baseURL); s.baseURL != "" && err == nil {
			view.Target = base.EscapedPath()
		} else {
			w.inlineScript(s.Theme.Script("lost"))
		}
	})
}

// storagePage is never shown: see themes/default/js/storage.js.
func (s *Site) storagePage() output.File {
	w := s.main().writerAt("")
	w.Raw("<!doctype html><html lang=en><meta charset=utf-8><meta name=robots content=noindex><title>packbook</title>")
	w.inlineScript(s.Theme.Script("storage"))
	return output.Fixed("storage.html", []byte(w.Take()))
}

func (w *writer) inlineScript(script theme.Asset) {
	w.Raw("<script>", strings.ReplaceAll(string(script.Content), "</script", `<\/script`), "</script>")
}
