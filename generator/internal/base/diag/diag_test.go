package diag

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestOffset(t *testing.T) {
	at := Offset("f", "one\r\n木 two\nthree", 9, 3)
	if at.Line != 2 || at.Character() != 3 || at.Excerpt() != (Excerpt{"木 ", "two", ""}) {
		t.Errorf("got %+v", at)
	}
}

func TestExcerptOfAHugeLineIsShort(t *testing.T) {
	line := strings.Repeat("木", 100_000)
	for _, at := range []Pos{{Source: line}, {Source: line, Column: 150_001, Length: 6}, {Source: line, Column: 1, Length: len(line)}} {
		excerpt := at.Excerpt()
		if shown := excerpt.Before + excerpt.Marked + excerpt.After; len(shown) > 200 || !utf8.ValidString(shown) {
			t.Errorf("column %d: %d bytes", at.Column, len(shown))
		}
	}
}

func TestReportSortsAndDropsRepeats(t *testing.T) {
	var report Report
	late, early := Warnf(Pos{File: "a", Line: 10}, "x", "late"), Errorf(Pos{File: "a", Line: 9}, "x", "early")
	report.Add(late, Gamef(File("a"), "x", "game"), early, late)
	if got := report.DownTo(Warning); len(got) != 2 || got[0] != early || got[1] != late {
		t.Errorf("got %+v", got)
	}
}

func TestAFloodOfWarningsDoesNotHideAnError(t *testing.T) {
	var report Report
	for line := range 2000 {
		report.Add(Warnf(Pos{File: "a", Line: line}, "x", "doubt"))
	}
	report.Add(Errorf(Pos{File: "a", Line: 5000}, "x", "mistake"), Warnf(File("b"), "x", "other"))
	got := report.Sorted()
	if len(got) != 501 || got[499].Severity != Error || !strings.Contains(got[499].Message, "1501 more") || got[500].File != "b" {
		t.Errorf("got %d, ending in %+v", len(got), got[len(got)-2:])
	}
}
