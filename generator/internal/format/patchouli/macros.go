package patchouli

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
)

// macros replace any part of a text, before its commands are read.
type macros struct {
	replacer *strings.Replacer
	rounds   int
}

func newMacros(own *jsontree.Value, isLegacy bool) macros {
	all := map[string]string{"$(list": "$(li", "/$": "$()", "<br>": "$(br)", "$(item)": "$(#b0b)", "$(thing)": "$(#490)"}
	for _, macro := range own.Members() {
		all[macro.Name] = macro.Value.Scalar()
	}
	delete(all, "")
	var pairs []string
	// The game goes in hash order. Longest first is what an author means.
	for _, name := range slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }) {
		pairs = append(pairs, name, all[name])
	}
	if isLegacy {
		return macros{strings.NewReplacer(pairs...), 2} // one pass, in which a book's macro may use a default one
	}
	return macros{strings.NewReplacer(pairs...), 10}
}

// expand stops at the last round that stays within the limit, and then reports false.
func (m macros) expand(written string) (string, bool) {
	room := len(written) + limit.TextGrowth
	for range m.rounds {
		expanded := boundedText{room: room}
		if _, err := m.replacer.WriteString(&expanded, written); err != nil {
			return written, false
		}
		if string(expanded.text) == written {
			break
		}
		written = string(expanded.text)
	}
	return written, true
}

// boundedText is a writer that refuses to grow past its room.
type boundedText struct {
	text []byte
	room int
}

func (b *boundedText) Write(more []byte) (int, error) {
	if len(b.text)+len(more) > b.room {
		return 0, errors.New("no room")
	}
	b.text = append(b.text, more...)
	return len(more), nil
}
