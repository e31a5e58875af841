package langfile

import (
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
)

// collector is given each key of a file in turn.
type collector func(key, text string, at diag.Pos)

func read(file assets.File, writer locale.Code, report *diag.Report, collect collector) {
	data, ok := file.Read(limit.DataFile, report)
	if !ok {
		return
	}
	if strings.EqualFold(path.Ext(file.Name), ".lang") {
		content, _ := charset.Decode(data, writer)
		parseLines(file.Path(), content, collect)
		return
	}
	root, mistake := jsontree.ParseLenient(file.Path(), data)
	if mistake != nil {
		mistake.Severity, mistake.Code = diag.Warning, "bad-language-file"
		report.Add(*mistake)
	}
	for _, member := range root.Members() {
		if text, isText := member.Value.Text(); isText {
			collect(member.Name, text, member.Value.Pos())
		}
	}
}

// parseLines reads key=value lines. #PARSE_ESCAPES asks for the backslashes of Java's properties files.
func parseLines(file, content string, collect collector) {
	escapes := strings.HasPrefix(content, "#PARSE_ESCAPES") || strings.Contains(content, "\n#PARSE_ESCAPES")
	lines := strings.Split(content, "\n")
	for i := 0; i < len(lines); i++ {
		key, text, found := strings.Cut(lines[i], "=")
		at := diag.Pos{File: file, Line: i + 1, Column: len(key) + 2, Length: len(text), Source: lines[i]}
		if key = strings.TrimSpace(key); !found || strings.HasPrefix(key, "#") {
			continue
		}
		if escapes {
			var parts []string
			for ; continues(text) && i+1 < len(lines); i++ {
				parts, text = append(parts, text[:len(text)-1]), strings.TrimLeft(lines[i+1], " \t")
			}
			key, text = unescape(key), unescape(strings.TrimLeft(strings.Join(parts, "")+text, " \t"))
		}
		collect(key, text, at)
	}
}

// continues reports whether a line ends in a backslash that is not itself escaped.
func continues(line string) bool { return (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1 }

var escape = regexp.MustCompile(`(?:\\u[0-9a-fA-F]{4})+|\\.`)

func unescape(s string) string {
	return escape.ReplaceAllStringFunc(s, func(found string) string {
		switch {
		case found == `\n`:
			return "\n"
		case found == `\t`:
			return "\t"
		case len(found) < len(`\u0000`):
			return found[1:]
		}
		var units []uint16
		for hex := range strings.SplitSeq(found[2:], `\u`) {
			unit, _ := strconv.ParseUint(hex, 16, 16)
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
