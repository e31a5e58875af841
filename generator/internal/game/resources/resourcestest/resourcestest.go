// Package resourcestest makes games for tests.
package resourcestest

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/resources"
)

// New stacks packs, lowest first. Each has its files' contents by name, such as "assets/mod/lang/en_us.json".
func New(t testing.TB, packs ...map[string]string) *resources.Game {
	t.Helper()
	var locations []string
	for i, pack := range packs {
		files := fstest.MapFS{}
		for name, content := range pack {
			files[name] = &fstest.MapFile{Data: []byte(content)}
		}
		locations = append(locations, filepath.Join(t.TempDir(), "pack"+strconv.Itoa(i)))
		if err := os.CopyFS(locations[i], files); err != nil {
			t.Fatal(err)
		}
	}
	return Open(t, locations...)
}

// Open stacks jars and folders until the test ends.
func Open(t testing.TB, locations ...string) *resources.Game {
	game := resources.Open(resources.Options{Locations: locations}, &diag.Report{})
	t.Cleanup(game.Close)
	return game
}
