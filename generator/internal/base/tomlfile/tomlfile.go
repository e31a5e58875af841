// Package tomlfile reads TOML, and explains its mistakes to someone who does not know TOML.
package tomlfile

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// The TOML library reports a value of the wrong type as text alone.
var wrongType = regexp.MustCompile(`line (\d+) \(last key "(.*?)"\).*destination has type (\w+)`)

var valueWords = map[string]string{
	"string":  `text in quotation marks`,
	"slice":   `a list in brackets, like ["one", "two"]`,
	"boolean": `true or false, without quotation marks`,
	"integer": `a whole number`,
	"float":   `a number, without quotation marks`,
}

// Decode reads content into a value, or reports why it cannot.
func Decode(file, content string, into any, report *diag.Report) (meta toml.MetaData, ok bool) {
	if nestsTooDeep(content) {
		report.Add(diag.Errorf(diag.File(file), "limit", "cannot read this: %v", limit.Count(limit.Nesting, "levels of nesting")))
		return meta, false
	}
	meta, err := toml.Decode(content, into)
	if err != nil {
		report.Add(explain(file, content, err))
	}
	return meta, err == nil
}

var stringOrComment = regexp.MustCompile(`(?s)"""(\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`)

// nestsTooDeep guards the TOML library, which recurses for each bracket and is quadratic in the dots of a key.
func nestsTooDeep(text string) bool {
	if strings.Count(text, "[")+strings.Count(text, "{")+strings.Count(text, ".") <= limit.Nesting {
		return false
	}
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

func explain(file, content string, err error) diag.Diagnostic {
	if match := wrongType.FindStringSubmatch(err.Error()); match != nil && valueWords[match[3]] != "" {
		number, _ := strconv.Atoi(match[1])
		return diag.Errorf(diag.Line(file, content, number), "bad-setting", "%s has the wrong kind of value", diag.Quote(match[2])).WithHint("it takes " + valueWords[match[3]])
	}
	parseErr, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return diag.Errorf(diag.File(file), "bad-toml", "%s", diag.Clip(strings.TrimPrefix(err.Error(), "toml: "), 200))
	}
	at, hint := diag.Line(file, content, parseErr.Position.Line), `each line looks like name = "value"`
	switch {
	case strings.Contains(at.Source, `\`):
		hint = BackslashHint
	case strings.HasPrefix(strings.TrimSpace(at.Source), "[") && strings.Contains(at.Source, ":"):
		hint = `put the name in quotation marks, like ["modid:name"]`
	case strings.ContainsAny(at.Source, "“”„‘’"):
		hint = `use straight quotation marks ("), not curly ones`
	}
	return diag.Errorf(at, "bad-toml", "%s", diag.Clip(parseErr.Message, 200)).WithHint(hint)
}

// BackslashHint is for a Windows path that was pasted between quotation marks.
const BackslashHint = `write paths with forward slashes, like "C:/Games/pack"`
