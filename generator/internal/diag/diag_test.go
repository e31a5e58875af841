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
