package publish

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/project/load"
)

// Shape is what a site is written as.
type Shape int

// The shapes.
const (
	Folder Shape = iota
	Zip
	OneFile
)

// ShapeOf goes by the output's extension.
func ShapeOf(out string) Shape {
	switch strings.ToLower(filepath.Ext(out)) {
	case ".zip":
		return Zip
	case ".html", ".htm":
		return OneFile
	}
	return Folder
}

// CheckDestination refuses to mix a site with what it is made from. Not even --force lifts this.
func (p *Publisher) CheckDestination() {
	if len(p.Books) == 0 {
		return
	}
	out, isFolder := p.Settings.Out, ShapeOf(p.Settings.Out) == Folder
	anyBook := func(test func(bookPath string) bool) bool { return slices.ContainsFunc(p.BookPaths(), test) }
	var problem string
	info, err := os.Stat(out)
	switch {
	case anyBook(func(bookPath string) bool { return isWithin(bookPath, out) }):
		problem = "the output would take the place of the book, or hold it"
	case anyBook(func(bookPath string) bool { return isWithin(out, bookPath) }):
		problem = "the output would lie inside the book's own folder"
	case p.SiteDir != "" && (isWithin(out, p.InSite(load.StaticDir)) || isWithin(out, p.InSite(load.PagesDir)) || isWithin(out, p.InSite(load.IconsDir)) || isWithin(out, p.InSite(load.ReleasesDir))):
		problem = "the output would lie among the site's own files"
	case err != nil && slices.Contains([]string{".pdf", ".epub", ".7z", ".rar", ".tar", ".gz"}, strings.ToLower(filepath.Ext(out))):
		problem = "packbook writes a folder, a .zip or an .html file; for a PDF, write an .html file, open it in a browser and print"
	case err == nil && isFolder && !info.IsDir():
		problem = "this is a file, and the site needs a folder"
	case err == nil && !isFolder && info.IsDir():
		problem = "this is a folder, though its name is that of a file"
	default:
		return
	}
	p.Report.Add(diag.Errorf(diag.File(filepath.ToSlash(out)), "bad-output", "%s", problem).WithHint("choose another place, such as --out ../my-guide"))
}

// isWithin reports whether inner is outer or lies below it. It compares files, not names, so
// links and letter case make no difference.
func isWithin(inner, outer string) bool {
	path, err := filepath.Abs(inner)
	absent, _ := filepath.Abs(outer) // only its name can be compared, if it does not exist
	for err == nil && path != absent && !load.SameFile(path, outer) {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		if filepath.Dir(path) == path {
			return false
		}
		path = filepath.Dir(path)
	}
	return err == nil
}
