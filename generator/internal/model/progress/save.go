package progress

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// These start the lines for a tick and for a fact.
const (
	tickMark = "@"
	factMark = "+"
)

// Save is what a player has done. The zero value is a new player.
type Save struct {
	Items []item.Spec
	Ticks map[string]bool // by the entries' keys or ids
	Facts map[string]bool
}

// marks returns the test for whether the save has an entry's tick, or one of its items.
func (s Save) marks(entries []*book.Entry) func(*book.Entry) bool {
	obtained := item.NewIndex(func(file func(item.Spec, struct{}) bool) {
		for _, spec := range s.Items {
			file(spec, struct{}{})
		}
	})
	ticked := s.TickedKeys(entries)
	return func(entry *book.Entry) bool {
		return entry.Tickable && len(ticked) > 0 && ticked[entry.Key()] || slices.ContainsFunc(entry.Items, obtained.Has)
	}
}

// TickedKeys returns the keys of the entries that have a tick. An id counts too, even the one from before a move.
func (s Save) TickedKeys(entries []*book.Entry) map[string]bool {
	ticked, names := map[string]bool{}, map[string]bool{}
	for tick := range s.Ticks {
		if _, name, isID := strings.Cut(tick, "."); isID {
			names[name] = true
		}
	}
	for _, entry := range entries {
		if s.Ticks[entry.ID] || entry.StableKey != "" && (s.Ticks[entry.StableKey] || names[entry.StableKey]) {
			ticked[entry.Key()] = true
		}
	}
	return ticked
}

// IsExport reports whether a file is what a site's Export button wrote for a book without items, and so no save of the game's.
func IsExport(data []byte) bool {
	content, _ := charset.Decode(data[:min(len(data), 64)], locale.English)
	return strings.IndexAny(strings.TrimSpace(content), tickMark+factMark) == 0
}

// ParseSave reads a save file: one item, tick or fact a line.
func ParseSave(file string, data []byte, report *diag.Report) Save {
	content, _ := charset.Decode(data, locale.English)
	save := Save{Ticks: map[string]bool{}, Facts: map[string]bool{}}
	var skipped []diag.Diagnostic
	for i, written := range strings.Split(content, "\n") {
		line := strings.TrimSpace(written)
		if id, isTick := strings.CutPrefix(line, tickMark); isTick {
			save.Ticks[id] = true
		} else if fact, isFact := strings.CutPrefix(line, factMark); isFact {
			save.Facts[fact] = true
		} else if spec, ok := parseObtained(line); ok {
			save.Items = append(save.Items, spec)
		} else if line != "" {
			skipped = append(skipped, diag.Warnf(diag.WholeLine(file, i+1, written), "bad-save-line", "this line is not an item, and is skipped").
				WithHint("a save holds one modid:name:meta a line"))
		}
	}
	if len(skipped) > 0 && len(save.Items)+len(save.Ticks)+len(save.Facts) == 0 {
		report.Add(diag.Errorf(diag.File(file), "not-a-save", "no line of this file is an item").
			WithHint("the game's save is <player>_obtained.txt, in the world's playerdata folder"))
	} else {
		report.Add(skipped...)
	}
	return save
}

// parseObtained is stricter than the game, so that prose or a binary file does not pass for a save.
func parseObtained(line string) (item.Spec, bool) {
	spec, err := item.ParseSpec(line)
	id := spec.First()
	isProse := strings.ContainsAny(id.Mod(), " \"{<") || strings.HasPrefix(id.Path(), " ") || strings.HasPrefix(id.Path(), "//")
	return spec, err == nil && !isProse && !strings.ContainsFunc(line, func(r rune) bool { return r < ' ' })
}
