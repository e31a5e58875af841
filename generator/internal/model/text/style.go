package text

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Style is how a span looks.
type Style struct {
	Colour  Colour
	Effects Effects
}

// Colour is a § code's character, '0' to 'f', or what RGB returns. The zero value is the page's own colour.
type Colour uint32

const exact Colour = 1 << 24

// RGB is the colour 0xRRGGBB. Pages show it in a shade that stays readable.
func RGB(value uint32) Colour { return exact | Colour(value)&(exact-1) }

// RGB returns the colour as 0xRRGGBB, unless it is a § code's.
func (c Colour) RGB() (value uint32, ok bool) { return uint32(c &^ exact), c&exact != 0 }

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
		return Style{Colour: Colour(code)}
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
			if colour, ok := exactColour(rest); ok {
				*s, coded = Style{Colour: colour}, rest[exactCodeLength:]
				continue
			}
			code, size := utf8.DecodeRuneInString(rest)
			*s, coded = s.With(code), rest[size:]
		}
	}
}

const exactCodeLength = len("x§r§r§g§g§b§b")

// exactColour reads what follows the first § of §x§r§r§g§g§b§b, the usual way to write any colour in codes.
func exactColour(rest string) (Colour, bool) {
	if len(rest) < exactCodeLength || rest[0] != 'x' {
		return 0, false
	}
	digits := strings.ReplaceAll(rest[1:exactCodeLength], Mark, "")
	value, err := strconv.ParseUint(digits, 16, 32)
	return RGB(uint32(value)), err == nil && len(digits) == len("rrggbb")
}

// Code returns the § codes that set the style, whatever came before them.
func (s Style) Code() string {
	code := []rune(Mark + "r")
	if value, ok := s.Colour.RGB(); ok {
		code[1] = 'x'
		for _, digit := range fmt.Sprintf("%06x", value) {
			code = append(code, '§', digit)
		}
	} else if s.Colour != 0 {
		code[1] = rune(s.Colour)
	}
	for letter := 'k'; letter <= 'o'; letter++ {
		if s.Effects&(1<<(letter-'k')) != 0 {
			code = append(code, '§', letter)
		}
	}
	return string(code)
}

// Coded writes spans as a title, which Styled reads back.
func Coded(spans []Span) string {
	var coded strings.Builder
	var style Style
	for _, span := range spans {
		if span.Style != style {
			style = span.Style
			coded.WriteString(style.Code())
		}
		coded.WriteString(span.Text)
	}
	return coded.String()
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
