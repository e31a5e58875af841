package output

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"
)

type contents = map[string]string

func filesOf(site contents) []File {
	var files []File
	for path, content := range site {
		files = append(files, Fixed(path, []byte(content)))
	}
	return files
}

func mustWrite(t *testing.T, dir string, site contents) {
	t.Helper()
	if err := WriteFolder(t.Context(), dir, filesOf(site), Options{}); err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir string, files contents) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func checkHolds(t *testing.T, dir string, want contents) {
	t.Helper()
	got := contents{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, child fs.DirEntry, err error) error {
		if err == nil && !child.IsDir() && path != RecordName {
			data, _ := os.ReadFile(filepath.Join(dir, path))
			got[path] = string(data)
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v (%v)", got, want, err)
	}
}

func TestRebuildTouchesOnlyWhatChanged(t *testing.T) {
	dir, long := t.TempDir(), time.Unix(1e9, 0)
	mustWrite(t, dir, contents{"same": "1", "edited": "1", "gone/a": "1", "kept/a": "1", "swap": "1", "dir/a": "1"})
	put(t, dir, contents{"CNAME": "theirs", "kept/notes": "theirs"})
	if err := os.Chtimes(filepath.Join(dir, "same"), long, long); err != nil {
		t.Fatal(err)
	}
	mustWrite(t, dir, contents{"same": "1", "edited": "2", "swap/a": "2", "dir": "2"})
	checkHolds(t, dir, contents{"same": "1", "edited": "2", "swap/a": "2", "dir": "2", "CNAME": "theirs", "kept/notes": "theirs"})
	if info, _ := os.Stat(filepath.Join(dir, "same")); !info.ModTime().Equal(long) {
		t.Error("an unchanged file was written again")
	}
	if _, err := os.Stat(filepath.Join(dir, "gone")); err == nil {
		t.Error("an empty folder was left")
	}
}

func TestAStrangersFileNeedsForce(t *testing.T) {
	dir, site := t.TempDir(), contents{"index.html": "ours", "other.html": "ours"}
	put(t, dir, contents{"index.html": "theirs"})
	if err := WriteFolder(t.Context(), dir, filesOf(site), Options{}); !errors.As(err, new(*ForeignError)) {
		t.Errorf("got %v", err)
	}
	checkHolds(t, dir, contents{"index.html": "theirs"})
	if err := WriteFolder(t.Context(), dir, filesOf(site), Options{Force: true}); err != nil {
		t.Fatal(err)
	}
	checkHolds(t, dir, site)
}

func TestTheNextBuildRepairsAnInterruptedOne(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, dir, contents{"a": "1", "old": "1"})
	ctx, interrupt := context.WithCancel(t.Context())
	files := append(filesOf(contents{"a": "2", "new/b": "2", "new/c": "2"}), File{"z", func(*bytes.Buffer) error { interrupt(); return nil }})
	if err := WriteFolder(ctx, dir, files, Options{}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	put(t, dir, contents{"a": "", "new/b": "half"})
	mustWrite(t, dir, contents{"a": "3", "new/c": "3"})
	checkHolds(t, dir, contents{"a": "3", "new/c": "3"})
}

// This is the record as version 1 was released. Later versions must still read it.
func TestRecordVersion1(t *testing.T) {
	top := t.TempDir()
	dir := filepath.Join(top, "out")
	put(t, top, contents{"outside": "theirs", "out/en-us/old.html": "1", "out/index.html": "1"})
	put(t, dir, contents{RecordName: "packbook files 1\r\n../outside\r\nen-us/old.html\r\nindex.html\r\n"})
	mustWrite(t, dir, contents{"index.html": "2"})
	checkHolds(t, dir, contents{"index.html": "2"})
	if _, err := os.Stat(filepath.Join(top, "outside")); err != nil {
		t.Error("a record led a removal out of the folder")
	}
	put(t, dir, contents{RecordName: "packbook files 2\n"})
	if WriteFolder(t.Context(), dir, nil, Options{}) == nil {
		t.Error("a newer record was overwritten")
	}
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(dir, "en-us")); err != nil {
		t.Skip("cannot make links here:", err)
	}
	if err := WriteFolder(t.Context(), dir, filesOf(contents{"en-us/a": "1"}), Options{Force: true}); err != nil {
		t.Fatal(err)
	}
	checkHolds(t, elsewhere, contents{})
}

func TestAFailedBundleLeavesTheOldOne(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "guide.zip")
	if err := WriteZip(t.Context(), path, filesOf(contents{"a": "1"}), Options{}); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(path)
	full := errors.New("no space left")
	if err := WriteZip(t.Context(), path, []File{{"a", func(*bytes.Buffer) error { return full }}}, Options{}); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	checkHolds(t, dir, contents{"guide.zip": string(before)})
}
