package diag

import "unicode/utf8"

// How much of a long line an excerpt keeps, in bytes.
const (
	excerptLead = 50
	excerptSize = 140
)

// Excerpt is the part of a source line that is worth showing, split around the mistake.
type Excerpt struct {
	Before, Marked, After string
}

// Excerpt cuts p's line down to the neighbourhood of its column, so that no message repeats a huge line.
func (p Pos) Excerpt() Excerpt {
	start := min(max(p.Column-1, 0), len(p.Source))
	end := min(start+p.Length, len(p.Source))
	before := p.Source[:start]
	if len(p.Source) > excerptSize && len(before) > excerptLead {
		before = "…" + before[runeStart(before, len(before)-excerptLead):]
	}
	room := excerptSize - len(before)
	if end-start > room {
		return Excerpt{Before: before, Marked: Clip(p.Source[start:end], room)}
	}
	return Excerpt{before, p.Source[start:end], Clip(p.Source[end:], room-(end-start))}
}

// Character is the column as an editor counts it: in characters, from 1, or 0 if unknown.
func (p Pos) Character() int {
	if p.Column == 0 || p.Column-1 > len(p.Source) {
		return p.Column
	}
	return utf8.RuneCountInString(p.Source[:p.Column-1]) + 1
}
