package structureview

import "testing"

func TestOddsKeepTheDigitsThatMatter(t *testing.T) {
	for odds, want := range map[float64]string{1: "100%", 0.5: "50%", 1.0 / 3: "33%", 0.0625: "6.3%", 0.999: "99.9%", 0.00001: "0.001%"} {
		if got := percent(odds); got != want {
			t.Errorf("%v reads %s, want %s", odds, got, want)
		}
	}
}

func TestCountsInStacks(t *testing.T) {
	if got := inStacks(138) + "; " + inStacks(128); got != "2×64 + 10; 2×64" {
		t.Errorf("got %s", got)
	}
}
