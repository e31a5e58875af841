package route

import (
	"io/fs"
	"strings"
)

// The pages and files about a book's history. A slug has no dot, so no Markdown page can clash with them.
const (
	Changes     = "index.changes.html"
	Feed        = "index.changes.xml"
	Translators = "index.translators.html"
)

// Releases gives each version the page of its changes.
func Releases(versions []string) map[string]string {
	names := newNamespace()
	for _, version := range versions {
		names.add(version)
	}
	paths := names.slugs()
	for version, slug := range paths {
		paths[version] = "index.changes." + slug + ".html"
	}
	return paths
}

// IsPage reports whether a page could have this path.
func IsPage(path string) bool {
	return fs.ValidPath(path) && strings.HasSuffix(path, ".html") && strings.Count(path, "/") <= 1 && !strings.ContainsAny(path, "\\:\x00")
}
