package generator

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
)

// checkDestination refuses to mix a site with what it is made from. Not even --force lifts this.
func (w *workspace) checkDestination(isFolder bool) {
	if w.files == nil {
		return
	}
	out, bookPath := w.settings.Out, w.settings.Source
	if w.files.OnDisk() {
		bookPath = w.files.Path(".")
	}
	var problem string
	info, err := os.Stat(out)
	switch {
	case isWithin(bookPath, out):
		problem = "the output would take the place of the book, or hold it"
	case isWithin(out, bookPath):
		problem = "the output would lie inside the book's own folder"
	case w.siteDir != "" && (isWithin(out, w.inSite(staticDir)) || isWithin(out, w.inSite(pagesDir)) || isWithin(out, w.inSite(iconsDir))):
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
	w.report.Add(diag.Errorf(diag.File(filepath.ToSlash(out)), "bad-output", "%s", problem).WithHint("choose another place, such as --out ../my-guide"))
}

// isWithin reports whether inner is outer or lies below it. It compares files, not names, so
// links and letter case make no difference.
func isWithin(inner, outer string) bool {
	path, err := filepath.Abs(inner)
	absent, _ := filepath.Abs(outer) // only its name can be compared, if it does not exist
	for err == nil && path != absent && !sameFile(path, outer) {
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
