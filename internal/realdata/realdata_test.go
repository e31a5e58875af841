package realdata

import (
	"os"
	"path/filepath"
	"testing"
)

// outcome notes how a test would have ended first.
type outcome struct {
	testing.TB
	ended []string
}

func (o *outcome) Skip(...any)  { o.ended = append(o.ended, "skip") }
func (o *outcome) Fatal(...any) { o.ended = append(o.ended, "fail") }

func TestAMissingFileFailsOnlyInCIWithTheFolderThere(t *testing.T) {
	for _, c := range []struct{ folder, ci, want string }{
		{"other", "true", "skip"},
		{"shared", "", "skip"},
		{"shared", "true", "fail"},
		{"shared/pack", "true", "found"},
	} {
		top := t.TempDir()
		for _, dir := range []string{c.folder, "project/go.mod", "project/below"} {
			if err := os.MkdirAll(filepath.Join(top, dir), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		t.Chdir(filepath.Join(top, "project", "below"))
		t.Setenv("CI", c.ci)
		test := &outcome{TB: t}
		Path(test, "pack")
		if got := append(test.ended, "found")[0]; got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
