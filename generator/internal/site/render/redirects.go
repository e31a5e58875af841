package render

import (
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/model/route"
)

// appendRedirects leaves a page at each former address, unless it would name a secret.
// The releases know where pages were; for an id that none of them had, the address follows from the id.
func (e *edition) appendRedirects(files []output.File) []output.File {
	named, formers := e.site.Settings.Redirects, e.site.formers()
	if len(named)+len(formers) == 0 {
		return files
	}
	taken, paths := map[string]bool{}, map[string]string{}
	for _, s := range e.pages() {
		if taken[s.path] = true; s.content.Content != nil {
			paths[s.id()] = s.path
		}
	}
	redirect := func(path, id string) {
		if target := paths[id]; target != "" && !taken[path] {
			files, taken[path] = append(files, e.redirect(path, target)), true
		}
	}
	for _, former := range formers {
		switch {
		case named[former.ID] != "":
			redirect(former.Path, named[former.ID])
		case former.Now != nil && (!e.site.Book.Masked || e.cardOf(former.Category, e.news()) != nil):
			redirect(former.Path, former.Now.ID)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(named)) {
		if !slices.ContainsFunc(formers, func(former history.Former) bool { return former.ID == id }) {
			redirect(route.Former(id), named[id])
		}
	}
	return files
}

// id is what settings call a page that has words of its own.
func (s *plannedPage) id() string {
	switch {
	case s.entry != nil:
		return s.entry.ID
	case s.category != nil:
		return s.category.ID
	case s.article != nil:
		return history.ArticleID(s.article.Name)
	}
	return history.FrontID
}

func (e *edition) redirect(path, target string) output.File {
	base := strings.Repeat("../", strings.Count(path, "/"))
	return e.standalone(e.dir+path, "redirect.html", func(w *writer, view *Standalone) {
		view.Target = base + route.Escape(target)
		w.Element("title", view.Title)
		w.styleAndIcon(base + "../")
		w.Raw("<meta name=robots content=noindex>")
		w.refresh(view.Target)
		w.bookPreview(e.address(path))
	})
}
