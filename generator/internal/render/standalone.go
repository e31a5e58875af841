package render

import (
	"bytes"
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"

	"packbook/generator/internal/output"
	"packbook/generator/internal/route"
	"packbook/generator/internal/theme"
)

// standalone is a page outside the layout. fill writes the end of its head, and its own fields.
func (e *edition) standalone(path, templateName string, fill func(*markup, *Standalone)) output.File {
	return output.File{Path: path, Render: func(into *bytes.Buffer) error {
		m, view := e.markupAt(""), Standalone{Title: plainTitle(e.title())}
		view.Attributes = template.HTMLAttr("lang=" + e.theme.Spoken.Tag())
		fill(m, &view)
		view.Head = headStart + m.take()
		return e.theme.Execute(into, templateName, &view)
	}}
}

func (s *Site) rootPage() output.File {
	return s.main().standalone(route.Front, "root.html", func(m *markup, view *Standalone) {
		front := m.sheets()[0]
		m.languageLinks(&front, "")
		view.Links = m.take()
		view.Attributes += template.HTMLAttr(" data-default=" + m.tag)
		m.element("title", view.Title)
		m.styleAndIcon("")
		m.raw("<script defer src=", assetsDir, s.Theme.Script("root").Name, "></script>")
		if len(s.editions) == 1 {
			m.raw("<noscript>")
			m.refresh(m.dir + route.Front)
			m.raw("</noscript>")
		}
		// This is the address that people share.
		m.preview(view.Title, m.description(&front), s.favicon())
	})
}

func (m *markup) refresh(target string) { m.meta("http-equiv=refresh", "0;url="+target) }

// notFoundPage answers at any depth, so it carries its own styles and links by the base URL.
// Without one, a script looks for the site among the folders above.
func (s *Site) notFoundPage() output.File {
	return s.main().standalone("404.html", "404.html", func(m *markup, view *Standalone) {
		m.element("title", m.say("not_found")+" · "+view.Title)
		m.raw("<link rel=icon href=data:,><style>", string(s.Theme.Style("lost").Content), "</style>")
		view.Target = "/"
		if base, err := url.Parse(s.baseURL); s.baseURL != "" && err == nil {
			view.Target = base.EscapedPath()
		} else {
			m.inlineScript(s.Theme.Script("lost"))
		}
	})
}

// storagePage is never shown: see themes/default/js/storage.js.
func (s *Site) storagePage() output.File {
	m := s.main().markupAt("")
	m.raw("<!doctype html><html lang=en><meta charset=utf-8><meta name=robots content=noindex><title>packbook</title>")
	m.inlineScript(s.Theme.Script("storage"))
	return output.Fixed("storage.html", m.out)
}

func (m *markup) inlineScript(script theme.Asset) {
	m.raw("<script>", strings.ReplaceAll(string(script.Content), "</script", `<\/script`), "</script>")
}

// appendRedirects leaves a page at each former address, unless it would name a secret.
func (e *edition) appendRedirects(files []output.File) []output.File {
	redirects := e.site.Settings.Redirects
	if len(redirects) == 0 {
		return files
	}
	taken := map[string]bool{}
	for _, s := range e.sheets() {
		taken[s.path] = true
	}
	for _, former := range slices.Sorted(maps.Keys(redirects)) {
		target, path := e.entryCard(e.EntryByID[redirects[former]]), route.Former(former)
		if target == nil {
			target = e.categoryCard(e.CategoryByID[redirects[former]])
		}
		if target == nil || e.site.Book.Masked && !target.canOpen || taken[path] {
			continue
		}
		taken[path] = true
		files = append(files, e.standalone(e.dir+path, "redirect.html", func(m *markup, view *Standalone) {
			view.Target = "../" + route.Escape(target.path)
			m.element("title", view.Title)
			m.styleAndIcon("../../")
			m.raw("<meta name=robots content=noindex>")
			m.refresh(view.Target)
		}))
	}
	return files
}
