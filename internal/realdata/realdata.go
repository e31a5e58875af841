// Package realdata finds, for tests, the real packs and mods that cannot be part of this repository.
// They lie in a folder named "shared" beside it.
package realdata

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the place of a file or folder such as "data/books/gtnh.zip", or skips the test.
// In CI, a shared folder that lacks the file fails the test: a renamed file must not switch it off.
func Path(t testing.TB, name string) string {
	t.Helper()
	shared := filepath.Join(repository(t), "..", "shared")
	if _, err := os.Stat(shared); err != nil {
		t.Skip("the real data is not beside the repository")
	}
	path := filepath.Join(shared, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	return path
}

// Read returns the content of the file that Path finds.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// repository is the nearest folder above the test's that holds a go.mod.
func repository(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the test runs outside the repository", err)
	return ""
}
