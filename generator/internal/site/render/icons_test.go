package render

import "testing"

func TestACategorysPlaceholderHasItsInitials(t *testing.T) {
	for name, want := range map[string]string{
		"The Brass Age": "BA", "Clay and Cinders": "CC", "Tier 2 - MV": "T2", "The Low Tier 3": "L3", "Bees": "Be",
		"Miner's Delight": "MD", "odds and ends": "oa", "蒸汽时代": "蒸汽", "X": "X", "…": "?",
	} {
		if got := namedPlaceholder("id", name).letters; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
