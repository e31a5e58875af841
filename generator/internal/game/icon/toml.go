package icon

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/tomlfile"
	"packbook/generator/internal/game/assets"
)

// readTOML returns a file's keys and where they are. It reports a bad file, and returns no keys.
func readTOML(file assets.File, report *diag.Report) (map[string]any, places) {
	data, _ := file.Read(limit.TextFile, report)
	text, _ := charset.Decode(data, locale.English)
	var document map[string]any
	if _, ok := tomlfile.Decode(file.Path(), text, &document, report); ok {
		return document, findPlaces(file.Path(), text)
	}
	return nil, places{}
}

// places holds the line of each table and key, which the TOML library does not give out.
type places struct {
	file  string
	lines map[[2]string]diag.Pos
}

func findPlaces(file, text string) places {
	p := places{file, map[[2]string]diag.Pos{}}
	table := ""
	for i, line := range strings.Split(text, "\n") {
		key, _, _ := strings.Cut(line, "=")
		key = strings.Trim(key, " \t\"'")
		if header, opens := strings.CutPrefix(key, "["); opens {
			header, _, _ = strings.Cut(header, "]")
			table, key = strings.Trim(header, " \t\"'"), ""
		} else if key == "" {
			continue
		}
		p.lines[[2]string{table, key}] = diag.Pos{File: file, Line: i + 1, Source: line}.Find(cmp.Or(key, table))
	}
	return p
}

// of returns the place of a key, or else the nearest that is known: a table may be written inline.
func (p places) of(table, key string) diag.Pos {
	return cmp.Or(p.lines[[2]string{table, key}], p.lines[[2]string{table, ""}], p.lines[[2]string{"", table}].Find(key), diag.File(p.file))
}
