package cache

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestWorkIsDoneAgainOnlyWhenTheCacheCannotBeTrusted(t *testing.T) {
	for name, c := range map[string]struct {
		spoil     func(f *Folder, file string) error
		isTrusted bool
	}{
		"untouched": {func(*Folder, string) error { return nil }, true},
		"deleted":   {func(f *Folder, _ string) error { return os.RemoveAll(f.dir) }, false},
		"cut short": {func(_ *Folder, file string) error { return os.Truncate(file, 34) }, false},
		"damaged": {func(_ *Folder, file string) error {
			data, _ := os.ReadFile(file)
			data[len(data)-1]++
			return os.WriteFile(file, data, 0o600)
		}, false},
		"another program's": {func(f *Folder, _ string) error { f.program += "x"; return nil }, false},
		"in the way": {func(f *Folder, _ string) error {
			return errors.Join(os.RemoveAll(f.dir), os.WriteFile(f.dir, nil, 0o600))
		}, false},
	} {
		f, runs := In(t.TempDir()), 0
		work := func() (string, error) { runs++; return "made", nil }
		_, _ = Keep(f, []byte("key"), work)
		files, _ := filepath.Glob(filepath.Join(f.dir, "*"))
		if err := c.spoil(f, files[0]); err != nil {
			t.Fatal(err)
		}
		if got, err := Keep(f, []byte("key"), work); got != "made" || err != nil || (runs == 1) != c.isTrusted {
			t.Errorf("%s: got %q and %v after %d runs", name, got, err, runs)
		}
	}
}

func TestUnfinishedWorkIsNotKept(t *testing.T) {
	f := In(t.TempDir())
	_, _ = Keep(f, nil, func() (string, error) { return "half", errors.New("stopped") })
	if got, _ := Keep(f, nil, func() (string, error) { return "whole", nil }); got != "whole" {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsLongUnusedIsRemoved(t *testing.T) {
	dir, work := t.TempDir(), func() (int, error) { return 1, nil }
	_, _ = Keep(In(dir), []byte("old"), work)
	files, _ := filepath.Glob(filepath.Join(dir, layout, "*"))
	_ = os.Chtimes(files[0], time.Time{}, time.Now().Add(-2*lifetime))
	_, _ = Keep(In(dir), []byte("new"), work)
	if _, err := os.Stat(files[0]); err == nil {
		t.Error("it is still there")
	}
}
