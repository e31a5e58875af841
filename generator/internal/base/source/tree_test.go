package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"packbook/generator/internal/base/limit"
)

func open(t *testing.T, location string) *Tree {
	t.Helper()
	tree, err := Open(location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tree.Close)
	return tree
}

func TestLinksStayWithin(t *testing.T) {
	dir := t.TempDir()
	book := filepath.Join(dir, "book")
	if err := errors.Join(
		os.Mkdir(book, 0o777), os.WriteFile(filepath.Join(dir, "private"), []byte("no"), 0o666), os.WriteFile(filepath.Join(book, "own"), []byte("yes"), 0o666),
		os.Symlink("own", filepath.Join(book, "inside")), os.Symlink("../private", filepath.Join(book, "outside")), os.Symlink(dir, filepath.Join(book, "up")),
	); err != nil {
		t.Skip("cannot make links here:", err)
	}
	tree := open(t, book)
	if data, err := tree.Read("inside", 10); string(data) != "yes" {
		t.Errorf("a link within gave %q, %v", data, err)
	}
	for _, name := range []string{"outside", "up/private", "../private", filepath.Join(dir, "private")} {
		if data, err := tree.Read(name, 10); !errors.Is(err, errOutside) {
			t.Errorf("%s gave %q, %v", name, data, err)
		}
	}
	if _, err := tree.Read("own", 2); !errors.As(err, new(limit.Error)) {
		t.Errorf("a large file gave %v", err)
	}
}

func TestArchivesWithOddNames(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range []string{`en_US\a.txt`, "en_US/caf\x82.txt", "../en_US/evil.txt", "__MACOSX/en_US/._a.txt"} {
		if _, err := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true}); err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(t.TempDir(), "pack.mrpack")
	if err := errors.Join(archive.Close(), os.WriteFile(file, packed.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
	if names, err := open(t, file).Walk("."); !slices.Equal(names, []string{"en_US/a.txt", "en_US/café.txt"}) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestMemoForgetsAFolder(t *testing.T) {
	memo, made := &Memo{}, 0
	rememberAll := func() {
		for _, path := range []string{"a/b/c", "a/bb"} {
			Remember(memo, path, func() int { made++; return made })
		}
	}
	rememberAll()
	memo.Forget("a/b")
	if rememberAll(); made != 3 {
		t.Errorf("made %d values", made)
	}
}
