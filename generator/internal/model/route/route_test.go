package route

import (
	"regexp"
	"strings"
	"testing"
)

func TestSlugsAreSafeAndDistinct(t *testing.T) {
	want := map[string]string{
		"iron": `iron`, "Iron": `iron~[0-9a-f]{8}`, "Gold": `gold`, "50% #1": `50-1`, "铁锭": `铁锭`, "a.b": `a-b`, "Cafe\u0301": `café`,
		"index": `index~.{8}`, "CON": `con~.{8}`, "lpt1": `lpt1~.{8}`, "???": `~.{8}`, "..": `~.{8}`, strings.Repeat("木", 99): `木{26}`,
	}
	names := newNamespace(Front)
	for id := range want {
		names.add(id)
	}
	taken := map[string]bool{}
	for id, slug := range names.slugs() {
		if !regexp.MustCompile("^"+want[id]+"$").MatchString(slug) || taken[slug] {
			t.Errorf("%q became %q", id, slug)
		}
		taken[slug] = true
	}
}

// Links to published pages must keep working, so the suffix may never change.
func TestSuffixIsStable(t *testing.T) {
	if got := Former("Metal.index"); got != "metal/index~80736701.html" {
		t.Errorf("got %s", got)
	}
}

func TestEscape(t *testing.T) {
	if got := Escape(`a b/铁+"&.html`); got != "a%20b/%E9%93%81%2B%22%26.html" {
		t.Errorf("got %s", got)
	}
}
