package ftbquests

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

const pageBreak = "{@pagebreak}"

// origin is where a piece of text was written, and in what language.
type origin struct {
	written *jsontree.Value // the line of a quest file that it is, or that leads to it
	keyed   diag.Pos        // its place in a language file, if it is a key's value
	locale  locale.Code
	depth   int // of keys within keys
}

func (o origin) at() diag.Pos {
	if o.keyed.File != "" {
		return o.keyed
	}
	return o.written.Pos()
}

// row is one line of a title or a description, as it is being read. Its pictures are text.Images.
type row struct {
	*writer
	line        text.Line
	isPageBreak bool
	isOwn       bool        // some of its words are in the writer's locale
	foreign     locale.Code // that of the others
}

func (w *writer) row(written *jsontree.Value, from locale.Code) row {
	r, at := row{writer: w}, origin{written: written, locale: from}
	line := written.Scalar()
	if w.expanded += len(line) + 1; w.expanded > limit.QuestText {
		r.refuse(at, limit.Bytes(limit.QuestText))
	} else if !r.addJSON(line, at) {
		r.addCoded(line, pen{}, at)
	}
	w.hasOwnWords = w.hasOwnWords || r.isOwn
	return r
}

// span notes the language of words, which only letters have.
func (r *row) span(words string, style text.Style, from locale.Code) text.Span {
	span := text.Span{Text: words, Style: style}
	switch {
	case !strings.ContainsFunc(words, unicode.IsLetter):
	case from == r.in:
		r.isOwn = true
	default:
		if r.foreign = from; from.Language() != r.in.Language() {
			span.Lang = from.Tag()
		}
	}
	return span
}

// pen is the style that codes have set.
type pen struct {
	text.Style
	isRainbow bool
}

func (r *row) write(words string, p pen, from locale.Code) {
	const rainbow = "c6eab9d"
	isFirst := true
	for part := range strings.SplitSeq(words, "\n") {
		if !isFirst {
			r.line = append(r.line, text.LineBreak{})
		}
		if isFirst = false; !p.isRainbow {
			r.line = r.line.AppendLinked(r.span(part, p.Style, from))
			continue
		}
		for i, letter := range []rune(part) {
			r.line = append(r.line, r.span(string(letter), text.Style{Colour: text.Colour(rainbow[i%len(rainbow)]), Effects: p.Effects}, from))
		}
	}
}

// addCoded reads text with & codes and {substitutions}. What the game would replace by a red error stays as typed.
func (r *row) addCoded(coded string, p pen, from origin) {
	if strings.TrimSpace(coded) == pageBreak {
		r.isPageBreak = true
		return
	}
	hasMarkup := strings.ContainsAny(coded, "&§{")
	var words strings.Builder
	flush := func() {
		r.write(words.String(), p, from.locale)
		words.Reset()
	}
	for {
		i := strings.IndexAny(coded, `&§{\`)
		if i < 0 {
			break
		}
		mark, size := utf8.DecodeRuneInString(coded[i:])
		words.WriteString(coded[:i])
		switch coded = coded[i+size:]; mark {
		case '\\':
			var meant string
			meant, coded = unescape(coded, hasMarkup)
			words.WriteString(meant)
		case '{':
			flush()
			coded = r.addSubstitution(coded, p, from)
		default:
			if next, rest, isCode := p.after(coded); isCode {
				flush()
				p, coded = next, rest
				continue
			}
			r.note(diag.Gamef(from.at().Find(string(mark)+firstLetter(coded)), "bad-code", "the game shows a red error for this line: %s is no colour or style", diag.Quote(string(mark)+firstLetter(coded))).
				WithHint(`for the sign itself, write \\& in the file; codes are in lower case`))
			if mark == '&' {
				words.WriteRune(mark)
			}
		}
	}
	words.WriteString(coded)
	flush()
}

func firstLetter(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return s[:size]
}

// after reads what follows an & or a §. Unlike Minecraft's, a colour keeps bold and the like.
func (p pen) after(coded string) (next pen, rest string, isCode bool) {
	const hexLength = len("#rrggbb")
	switch code := firstLetter(coded); {
	case code == "":
	case code == "#":
		if colour, ok := hexColour(coded[:min(len(coded), hexLength)]); ok {
			return pen{Style: text.Style{Colour: colour, Effects: p.Effects}}, coded[hexLength:], true
		}
	case strings.ContainsAny(code, "0123456789abcdef"):
		return pen{Style: text.Style{Colour: text.Colour(code[0]), Effects: p.Effects}}, coded[1:], true
	case strings.ContainsAny(code, "klmno"):
		return pen{p.With(rune(code[0])), p.isRainbow}, coded[1:], true
	case code == "r":
		return pen{}, coded[1:], true
	case code == "z":
		return pen{p.Style, true}, coded[1:], true
	}
	return p, coded, false
}

func hexColour(written string) (text.Colour, bool) {
	digits, isHex := strings.CutPrefix(written, "#")
	value, err := strconv.ParseUint(digits, 16, 32)
	return text.RGB(uint32(value)), isHex && err == nil && len(digits) == len("rrggbb")
}

// unescape reads what follows a backslash.
func unescape(coded string, hasMarkup bool) (meant, rest string) {
	if first, after, ok := cutCodeUnit(coded); ok {
		if second, afterPair, ok := cutCodeUnit(strings.TrimPrefix(after, `\`)); ok && utf16.IsSurrogate(first) {
			return string(utf16.DecodeRune(first, second)), afterPair
		}
		return string(first), after
	}
	switch next := firstLetter(coded); {
	case next == "n":
		return "\n", coded[1:]
	case hasMarkup || next == `\`:
		return next, coded[len(next):]
	}
	return `\`, coded
}

func cutCodeUnit(coded string) (unit rune, rest string, ok bool) {
	const length = len("u0000")
	if len(coded) < length || coded[0] != 'u' {
		return 0, coded, false
	}
	value, err := strconv.ParseUint(coded[1:length], 16, 16)
	return rune(value), coded[length:], err == nil
}
