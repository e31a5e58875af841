package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Style is how a span looks.
type Style struct {
	Colour  byte // the § code's character, '0' to 'f', or 0 for the page's own
	Effects Effects
}

// Effects is a set of the styles that are not colours.
type Effects uint8

// The effects. The first five are in the order of their codes, §k to §o.
const (
	Obfuscated Effects = 1 << iota
	Bold
	Struck
	Underlined
	Italic
	Monospace
)

// Mark starts a formatting code.
const Mark = "§"

// With returns the style after the code that follows a §. Unknown codes change nothing.
func (s Style) With(code rune) Style {
	switch code = unicode.ToLower(code); {
	case code >= '0' && code <= '9' || code >= 'a' && code <= 'f':
		return Style{Colour: byte(code)}
	case code >= 'k' && code <= 'o':
		s.Effects |= 1 << (code - 'k')
	case code == 'r':
		return Style{}
	}
	return s
}

// Spans splits coded at its § codes. It starts in the style s and leaves s as the last code set it.
func (s *Style) Spans(coded string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for coded != "" {
			words, rest, _ := strings.Cut(coded, Mark)
			if words != "" && !yield(Span{Text: words, Style: *s}) {
				return
			}
			code, size := utf8.DecodeRuneInString(rest)
			*s, coded = s.With(code), rest[size:]
		}
	}
}

// Styled reads a title or a name that may hold § codes.
func Styled(coded string) Line {
	var line Line
	for span := range new(Style).Spans(coded) {
		line = append(line, span)
	}
	return line
}

// Strip removes § codes.
func Strip(coded string) string {
	if !strings.Contains(coded, Mark) {
		return coded
	}
	var plain strings.Builder
	for span := range new(Style).Spans(coded) {
		plain.WriteString(span.Text)
	}
	return plain.String()
}
