package screen

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// token is a word, a string or one mark of a ZenScript file.
type token struct {
	text   string // as it is written
	offset int
}

// lexeme matches a comment, or captures a token. A string or comment that is never closed runs to the end.
var lexeme = regexp.MustCompile(`(?s)/\*.*?(?:\*/|$)|(?://|#)[^\n]*|("(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\w+|\S)`)

func tokenise(script string) []token {
	var tokens []token
	for offset := 0; ; {
		match := lexeme.FindStringSubmatchIndex(script[offset:])
		if match == nil {
			return tokens
		}
		if match[2] >= 0 {
			tokens = append(tokens, token{script[offset+match[2] : offset+match[3]], offset + match[2]})
		}
		offset += match[1]
	}
}

// escape takes \u escapes in runs, since two of them may be one character.
var escape = regexp.MustCompile(`(?s)(?:\\u[[:xdigit:]]{4})+|\\.`)

var escaped = map[string]string{`\n`: "\n", `\t`: "\t", `\r`: "\r", `\b`: "\b", `\f`: "\f"}

// unquoted returns a string token's content.
func (t token) unquoted() (string, bool) {
	if len(t.text) < 2 || t.text[0] != '"' && t.text[0] != '\'' || t.text[len(t.text)-1] != t.text[0] {
		return "", false
	}
	return escape.ReplaceAllStringFunc(t.text[1:len(t.text)-1], func(sequence string) string {
		if len(sequence) < len(`\u0000`) {
			return cmp.Or(escaped[sequence], sequence[1:])
		}
		var units []uint16
		for digits := range strings.SplitSeq(sequence[2:], `\u`) {
			unit, _ := strconv.ParseUint(digits, 16, 16)
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	}), true
}
