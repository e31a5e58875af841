package markdown

import (
	"path"
	"slices"
	"strings"
)

// surroundings is what a text's links are relative to. The zero value knows no page.
type surroundings struct {
	pages  *Pages
	file   pageFile // zero for the text of an entry
	drafts map[string]bool
}

// page returns the name of the page that a link means. Besides "rules.md" it knows how other programs
// spell that: "rules", "/server/rules/" and "rules.html". The name is also given for a link to a missing ".md".
func (s surroundings) page(target string) (name string, isPage bool) {
	stem, isPage := cutExtension(target)
	if !isPage {
		if s.isStatic(staticName(target)) {
			return "", false
		}
		stem = strings.TrimSuffix(stem, ".html")
	}
	// From the page, then from its original, then from the top, with ever fewer of the folders that the link names.
	var candidates []string
	if !path.IsAbs(stem) {
		candidates = []string{path.Join(path.Dir(s.file.path), stem), path.Join(s.file.dir, stem)}
	}
	fromTop := path.Join("/", stem)[1:]
	for rest, more := fromTop, true; more; more = more && isPage {
		candidates = append(candidates, rest)
		_, rest, more = strings.Cut(rest, "/")
	}
	for _, candidate := range candidates {
		if _, name = cutLocale(candidate); s.pages != nil && s.pages.names[pageName(name)] {
			return pageName(name), true
		}
	}
	return fromTop, isPage
}

func (s surroundings) isStatic(name string) bool {
	if s.pages == nil {
		return false
	}
	_, found := slices.BinarySearch(s.pages.static, name)
	return found
}

// staticName is a link's target within the static folder, which a link may also name as it lies in the repository.
func staticName(target string) string {
	within := target
	for strings.HasPrefix(within, "../") {
		within = within[len("../"):]
	}
	if name, isInStatic := strings.CutPrefix(within, "static/"); isInStatic && within != target {
		return name
	}
	return strings.TrimPrefix(strings.TrimPrefix(target, "./"), "/")
}

// picture leads a translation to the file beside its original, unless it has one of its own.
func (s surroundings) picture(file string) string {
	dir, original := path.Dir(s.file.path), path.Join(s.file.dir, file)
	if s.file.locale == "" || s.pages.tree.Has(path.Join(dir, file)) || !s.pages.tree.IsFile(original) && !strings.HasPrefix(original, "../static/") {
		return file
	}
	return strings.Repeat("../", strings.Count(dir, "/")+1) + original
}
