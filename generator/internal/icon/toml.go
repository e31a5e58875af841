package icon

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"packbook/generator/internal/assets"
	"packbook/generator/internal/charset"
	"packbook/generator/internal/diag"
	"packbook/generator/internal/limit"
	"packbook/generator/internal/locale"
)

// readTOML returns a file's keys and where they are. It reports a bad file, and returns no keys.
func readTOML(file assets.File, report *diag.Report) (map[string]any, places) {
	data, _ := file.Read(limit.TextFile, report)
	text, _ := charset.Decode(data, locale.English)
	var document map[string]any
	var err error
	if nestsTooDeep(text) {
		err = limit.Count(limit.Nesting, "levels of nesting")
	} else if _, err = toml.Decode(text, &document); err == nil {
		return document, findPlaces(file.Path(), text)
	}
	at, cause := diag.File(file.Path()), err.Error()
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		at, cause = diag.Offset(file.Path(), text, syntax.Position.Start, syntax.Position.Len), syntax.Message
	}
	report.Add(diag.Errorf(at, "bad-icons-file", "this is not valid TOML: %s", diag.Clip(cause, 160)).
		WithHint(tableExample + "; write paths with / and in quotation marks"))
	return nil, places{}
}

var stringOrComment = regexp.MustCompile(`(?s)"""(\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`)

// nestsTooDeep guards the TOML library, which recurses for each bracket and is quadratic in the dots of a key.
func nestsTooDeep(text string) bool {
	depth, dots := 0, 0
	for _, c := range []byte(stringOrComment.ReplaceAllString(text, "")) {
		switch c {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '.':
			dots++
		case '\n':
			dots = 0
		}
		if depth+dots > limit.Nesting {
			return true
		}
	}
	return false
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
