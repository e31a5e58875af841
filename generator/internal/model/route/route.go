// Package route decides the path of every page. Paths are within a locale's folder, and the same in all locales.
package route

import (
	"net/url"
	"strings"

	"packbook/generator/internal/model/book"
)

// The pages and data files of a locale's folder. A slug has no dot, so no category's folder can clash with them.
const (
	Front    = "index.html"
	Search   = "search.html"
	Items    = "items.html"
	Progress = "progress.html"
	Overview = "tree.html"
)

// Map holds the paths of one book.
type Map struct {
	folders  map[string]string // by category id
	entries  map[string]string
	articles map[string]string
	mapped   map[string]bool // the categories that have a map
}

// New assigns paths. What is anonymous or unnamed, as in a masked book, gets none.
func New(b *book.Book) *Map {
	folders, articles := newNamespace(), newNamespace(Front, Search, Items, Progress, Overview)
	names, mapped := map[string]*namespace{}, map[string]bool{} // by category id
	for _, edition := range b.Editions {
		for _, article := range edition.Articles {
			articles.add(article.Name)
		}
		for _, category := range edition.Categories {
			mapped[category.ID] = mapped[category.ID] || category.HasMap()
			if !category.Anonymous && names[category.ID] == nil {
				folders.add(category.ID)
				names[category.ID] = newNamespace(Front)
			}
		}
		for _, entry := range edition.Entries {
			if entry.Name != "" {
				if names[entry.CategoryID] == nil { // a masked book may show it in another category alone
					folders.add(entry.CategoryID)
					names[entry.CategoryID] = newNamespace(Front)
				}
				names[entry.CategoryID].add(entry.Name)
			}
		}
	}
	m := &Map{mapped: mapped, folders: folders.slugs(), articles: articles.slugs(), entries: make(map[string]string, len(b.Default.Entries))}
	for category, namespace := range names {
		for name, slug := range namespace.slugs() {
			m.entries[book.EntryID(category, name)] = m.folders[category] + "/" + slug + ".html"
		}
	}
	return m
}

// Entry is an entry's page.
func (m *Map) Entry(entry *book.Entry) string { return m.entries[entry.ID] }

// Category is a category's page.
func (m *Map) Category(category *book.Category) string { return m.InCategory(category, Front) }

// HasMap reports whether a category's own page draws its entries, so that it needs no page for a tree.
func (m *Map) HasMap(category *book.Category) bool { return m.mapped[category.ID] }

// Tree is the page that draws a category's entries.
func (m *Map) Tree(category *book.Category) string {
	if m.HasMap(category) {
		return m.Category(category)
	}
	return m.InCategory(category, "index.tree.html")
}

// InCategory is a file in a category's folder.
func (m *Map) InCategory(category *book.Category, file string) string {
	return m.folders[category.ID] + "/" + file
}

// Article is a Markdown page.
func (m *Map) Article(article *book.Article) string { return m.articles[article.Name] + ".html" }

// Former is the page that an entry or a category had under an id that it no longer has.
func Former(id string) string {
	category, name, isEntry := strings.Cut(id, ".")
	if !isEntry {
		return newNamespace().only(category) + "/" + Front
	}
	return newNamespace().only(category) + "/" + newNamespace(Front).only(name) + ".html"
}

// Escape percent-encodes a path for a link. The result needs no further escaping in HTML or XML.
func Escape(path string) string {
	for i := range len(path) {
		if c := path[i]; !isPlain(rune(c)) && c != '/' && c != '.' {
			return strings.ReplaceAll(strings.ReplaceAll(url.QueryEscape(path), "%2F", "/"), "+", "%20")
		}
	}
	return path
}
