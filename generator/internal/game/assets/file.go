package assets

import (
	"archive/zip"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
)

// File is one file of a pack, not yet read.
type File struct {
	// Name is "assets/<namespace>/..." or "data/<namespace>/..." for a resource, and the path within
	// its pack for a loose file.
	Name string

	pack   *Pack
	stored string    // the path within its folder or archive
	member *zip.File // nil in a folder
}

// InTree makes a File of one in an author's folder, so that it can be read like any other.
func InTree(tree *source.Tree, name string) File {
	return File{Name: name, stored: name, pack: &Pack{store: folderStore(tree)}}
}

// Path is the file as the user would look for it, for messages.
func (f File) Path() string { return f.pack.shown + "/" + f.stored }

// Pack is the pack that holds the file.
func (f File) Pack() *Pack { return f.pack }

// Read returns the file's content, or warns that it cannot.
func (f File) Read(maxSize int64, report *diag.Report) ([]byte, bool) {
	data, err := f.read(maxSize)
	if err != nil {
		report.Add(skipped(f.Path(), err))
		return nil, false
	}
	return data, true
}

func (f File) read(maxSize int64) ([]byte, error) {
	if f.member != nil {
		return f.pack.archive.Unpack(f.member, maxSize)
	}
	return f.pack.folder.Read(f.stored, maxSize)
}

// clue returns the text of a file that describes a pack, or "": a pack is of use without it.
func (f File) clue() string {
	data, _ := f.read(limit.TextFile)
	text, _ := charset.Decode(data, locale.English)
	return text
}

func skipped(shown string, cause error) diag.Diagnostic {
	warning := source.Unreadable(shown, cause)
	warning.Severity = diag.Warning
	return warning
}

// BadPicture is the warning for a file that should have been a PNG within the limits.
func BadPicture(shown string, cause error) diag.Diagnostic {
	return diag.Warnf(diag.File(shown), "bad-picture", "cannot use this picture: %v", cause).
		WithHint("save it again as a PNG of at most 4096 by 4096 pixels")
}
