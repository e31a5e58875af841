package config

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"packbook/generator/internal/diag"
)

// The TOML library reports a value of the wrong type as text alone.
var wrongType = regexp.MustCompile(`line (\d+) \(last key "(.*?)"\).*destination has type (\w+)`)

var valueWords = map[string]string{
	"string":  `text in quotation marks`,
	"slice":   `a list in brackets, like ["one", "two"]`,
	"boolean": `true or false, without quotation marks`,
	"integer": `a whole number`,
}

// Mistake turns the TOML library's error about a file into advice for someone who does not know TOML.
func Mistake(file, content string, err error) diag.Diagnostic {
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
		hint = backslashHint
	case strings.ContainsAny(at.Source, "“”„‘’"):
		hint = `use straight quotation marks ("), not curly ones`
	}
	return diag.Errorf(at, "bad-toml", "%s", diag.Clip(parseErr.Message, 200)).WithHint(hint)
}

const backslashHint = `write paths with forward slashes, like "C:/Games/pack"`
