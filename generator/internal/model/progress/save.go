package progress

import (
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/item"
)

// tickMark starts a line that names an entry the reader ticked off. The game's own saves have none.
const tickMark = "@"

// Save is what a player has done. The zero value is a new player.
type Save struct {
	Items []item.Spec
	Ticks map[string]bool // by entry id
}

// ParseSave reads a save file: one item or tick a line.
func ParseSave(file string, data []byte, report *diag.Report) Save {
	content, _ := charset.Decode(data, locale.English)
	save := Save{Ticks: map[string]bool{}}
	var skipped []diag.Diagnostic
	for i, written := range strings.Split(content, "\n") {
		line := strings.TrimSpace(written)
		if id, isTick := strings.CutPrefix(line, tickMark); isTick {
			save.Ticks[id] = true
		} else if spec, ok := parseObtained(line); ok {
			save.Items = append(save.Items, spec)
		} else if line != "" {
			skipped = append(skipped, diag.Warnf(diag.WholeLine(file, i+1, written), "bad-save-line", "this line is not an item, and is skipped").
				WithHint("a save holds one modid:name:meta a line"))
		}
	}
	if len(skipped) > 0 && len(save.Items)+len(save.Ticks) == 0 {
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
