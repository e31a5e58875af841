package source

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Composed spells a name as a Tree lists it: with each accent part of its letter. macOS may store the two apart.
func Composed(name string) string { return norm.NFC.String(name) }

// listedName is the composed name of a folder's child, unless a sibling has that very name.
func listedName(name string, hasSibling func(string) bool) string {
	if composed := Composed(name); composed != name && !hasSibling(composed) {
		return composed
	}
	return name
}

// stored returns a name's path within t.files, spelt as it is there.
func (t *Tree) stored(name string) string {
	whole := path.Join(t.base, name)
	if !strings.ContainsFunc(whole, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return whole
	}
	for _, spelling := range []string{whole, norm.NFD.String(whole)} {
		if _, err := fs.Stat(t.files, spelling); !errors.Is(err, fs.ErrNotExist) {
			return spelling
		}
	}
	found := "."
	for part := range strings.SplitSeq(whole, "/") {
		if _, err := fs.Stat(t.files, path.Join(found, part)); err != nil {
			children, _ := fs.ReadDir(t.files, found) // using the path will meet the same obstacle
			i := slices.IndexFunc(children, func(child fs.DirEntry) bool { return Composed(child.Name()) == Composed(part) })
			if i < 0 {
				return whole
			}
			part = children[i].Name()
		}
		found = path.Join(found, part)
	}
	return found
}

// GuessedName returns the name of a file in the tree that its archive does not give in UTF-8, or "".
func (t *Tree) GuessedName() string {
	if archive, ok := t.files.(*Archive); ok {
		for _, member := range archive.File {
			name, isWithin := strings.CutPrefix(member.Name, t.base+"/")
			if member.NonUTF8 && (isWithin || t.base == ".") {
				return name
			}
		}
	}
	return ""
}
