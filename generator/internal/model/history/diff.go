package history

import (
	"slices"
	"unicode"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Run is a stretch of a difference.
type Run struct {
	Fate Fate
	Line Line
}

// Fate says which of two texts has a Run.
type Fate uint8

// The fates.
const (
	Kept Fate = iota
	Removed
	Added
)

// In tokens, of which a space is one.
const (
	contextLength = 16 // on each side of a change
	shortestKept  = 4  // less between two changes is a chance match, and only makes them hard to read
)

// Runs is Members for a list, and otherwise Words.
func (f Field) Runs() []Run {
	if f.IsList() {
		return f.Members()
	}
	return f.Words()
}

// Members returns the lines of a list that were removed, each before the line that took its place, and then the other new ones.
func (f Field) Members() (runs []Run) {
	added := f.New.without(f.Old)
	for _, line := range f.Old.without(f.New) {
		runs = append(runs, Run{Removed, line})
		subject := line.subject()
		if i := slices.IndexFunc(added, func(other Line) bool { return other.subject() == subject }); i >= 0 && subject != "" {
			runs, added = append(runs, Run{Added, added[i]}), slices.Delete(added, i, i+1)
		}
	}
	for _, line := range added {
		runs = append(runs, Run{Added, line})
	}
	return runs
}

// without returns the lines that other lacks, or has less often.
func (t Text) without(other Text) (rest Text) {
	counts := make(map[string]int, len(other))
	for _, line := range other {
		counts[line.identity()]++
	}
	for _, line := range t {
		if counts[line.identity()]--; counts[line.identity()] < 0 {
			rest = append(rest, line)
		}
	}
	return rest
}

// subject is the item or the page that a list's line is about, or "".
func (l Line) subject() string {
	for _, part := range l {
		if subject := part.Name + string(part.Link); subject != "" {
			return subject
		}
	}
	return ""
}

// Words returns the changed words of prose with those around them. Each paragraph's end is a part of its own, "\n".
func (f Field) Words() (runs []Run) {
	older, newer := tokens(f.Old), tokens(f.New)
	add := func(fate Fate, line Line) {
		if len(line) > 0 {
			runs = append(runs, Run{fate, line})
		}
	}
	end := 0
	for i, d := range coarsened(lcs.DiffLines(identities(older), identities(newer))) {
		add(Kept, shortened(older[end:d.Start], i > 0, true))
		add(Removed, older[d.Start:d.End])
		add(Added, newer[d.ReplStart:d.ReplEnd])
		end = d.End
	}
	add(Kept, shortened(older[end:], true, false))
	return runs
}

func identities(line Line) []string {
	all := make([]string, len(line))
	for i, part := range line {
		all[i] = part.identity()
	}
	return all
}

func coarsened(diffs []lcs.Diff) (joined []lcs.Diff) {
	for _, d := range diffs {
		if last := len(joined) - 1; last >= 0 && d.Start-joined[last].End < shortestKept {
			joined[last].End, joined[last].ReplEnd = d.End, d.ReplEnd
		} else {
			joined = append(joined, d)
		}
	}
	return joined
}

// shortened keeps what is near the change before it and the one after it.
func shortened(kept Line, afterChange, beforeChange bool) Line {
	var start, end Line
	if afterChange {
		start = kept[:min(len(kept), contextLength)]
	}
	if beforeChange {
		end = kept[max(0, len(kept)-contextLength):]
	}
	if len(start)+len(end)+shortestKept >= len(kept) {
		return kept
	}
	return slices.Concat(start, Line{{Words: " … "}}, end)
}

// tokens splits words from each other and from marks. In scripts without spaces, each character counts as a word.
func tokens(words Text) (all Line) {
	joins := func(r rune) bool {
		return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
	}
	for i, line := range words {
		if i > 0 {
			all = append(all, Part{Words: "\n"})
		}
		for _, part := range line {
			start, previous := 0, rune(0)
			for at, r := range part.Words {
				if at > 0 && (!joins(previous) || !joins(r)) {
					all, start = append(all, Part{Words: part.Words[start:at]}), at
				}
				previous = r
			}
			part.Words = part.Words[start:]
			all = append(all, part)
		}
	}
	return all
}
