package suggest

import (
	"slices"
	"testing"
)

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{"lgo": "log", "LOG": "log", "eg": "egg", "furnace": "", "": ""} {
		if got := Nearest(typed, slices.Values([]string{"egg", "log", "logs"})); got != want {
			t.Errorf("%q: got %q", typed, got)
		}
	}
}
