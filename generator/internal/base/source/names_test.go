package source

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// openBoth opens the same files as a folder and as a zip. Each holds its own name.
func openBoth(t *testing.T, names ...string) []*Tree {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(name), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return []*Tree{openUntilTheEnd(t, dir), openZipOf(t, names...)}
}

func openZipOf(t *testing.T, names ...string) *Tree {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "pack.zip"))
	if err != nil {
		t.Fatal(err)
	}
	archive := zip.NewWriter(file)
	for _, name := range names {
		member, _ := archive.Create(name)
		_, _ = member.Write([]byte(name)) // Close returns any error
	}
	if err := errors.Join(archive.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return openUntilTheEnd(t, file.Name())
}

func openUntilTheEnd(t *testing.T, path string) *Tree {
	t.Helper()
	tree, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tree.Close() })
	return tree
}

func TestANameMatchesHoweverItsAccentsAreComposed(t *testing.T) {
	const composed, apart, mixed = "\u00e5l/\u00e9.txt", "a\u030al/e\u0301.txt", "\u00e5l/e\u0301.txt"
	for _, stored := range []string{composed, apart, mixed} {
		for _, tree := range openBoth(t, stored) {
			if names, err := tree.Walk("."); err != nil || !slices.Equal(names, []string{composed}) {
				t.Errorf("%+q is listed as %+q, %v", stored, names, err)
			}
			for _, asked := range []string{composed, apart, mixed} {
				if data, err := tree.Read(asked, 100); string(data) != stored {
					t.Errorf("%+q is not found as %+q: %v", stored, asked, err)
				}
			}
		}
	}
}

func TestAZipTellsOfNamesThatAreNotUTF8(t *testing.T) {
	tree := openZipOf(t, "book/\u00e5.txt", "other/\x84.txt")
	if whole, book := tree.GuessedName(), tree.Sub("book").GuessedName(); whole != "other/\u00e4.txt" || book != "" {
		t.Errorf("got %q and %q", whole, book)
	}
}
