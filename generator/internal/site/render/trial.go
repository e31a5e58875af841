package render

import (
	"path"
	"slices"

	"packbook/generator/internal/base/output"
)

// Trial returns those of files that must be rendered to find every mistake in the theme. Where a
// template cannot fail, one page of each locale stands for the rest.
func (s *Site) Trial(files []output.File) []output.File {
	needless := map[string]bool{}
	for _, e := range s.editions {
		isSure := map[string]bool{}
		for _, page := range e.pages() {
			if isSure[page.kind] {
				needless[e.dir+page.path] = true
			} else {
				isSure[page.kind] = e.theme.CannotFail(page.kind+".html", new(PageView))
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(file output.File) bool {
		isOneFile := file.Path == ""
		return needless[file.Path] || path.Ext(file.Path) != ".html" && !isOneFile
	})
}
