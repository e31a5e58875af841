package main

import (
	"slices"
	"strings"
	"testing"

	"packbook/generator"
)

func TestASummaryKeepsAnAuthorsWordsAsText(t *testing.T) {
	got := summary([]generator.Diagnostic{{Severity: "warning", Code: "odd", File: "a|b.txt", Line: 2, Message: "<img> [a](b)", Hint: "one\ntwo"}})
	if want := "| warning `odd` | a\\|b.txt:2 | \\<img\\> \\[a\\](b)<br>one<br>two |\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestALongSummaryKeepsItsErrorsAndFits(t *testing.T) {
	all := slices.Repeat([]generator.Diagnostic{{Severity: "warning", Message: strings.Repeat("a", 1000)}}, 2000)
	got := summary(append(all, generator.Diagnostic{Severity: "error", Message: "the last"}))
	if len(got) >= 1<<20 || !strings.Contains(got, "the last") || !strings.Contains(got, "no room for the other 1,0") {
		t.Errorf("got %d bytes, ending in %q", len(got), got[len(got)-100:])
	}
}
