package ftbquests

import (
	"cmp"
	"net/url"
	"regexp"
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
	case strings.Contains("0123456789abcdef", code):
		return pen{Style: text.Style{Colour: text.Colour(code[0]), Effects: p.Effects}}, coded[1:], true
	case strings.Contains("klmno", code):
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

// addSubstitution reads what follows a {, and returns the rest of the line.
func (r *row) addSubstitution(coded string, p pen, from origin) (rest string) {
	end := strings.IndexAny(coded, "{}")
	if end < 0 || coded[end] == '{' {
		r.note(diag.Gamef(from.at().Find("{"), "open-brace", "this { is not closed, so the game may show a red error for its line").WithHint(`close it with }, or write \\{ for the sign itself`))
		// The game takes the line's last character for the brace.
		for _, key := range []string{coded, coded[:max(len(coded)-1, 0)]} {
			if end < 0 && r.languages.hasKey(key, r.in) {
				r.addKey(key, p, from)
				return ""
			}
		}
		r.write("{", p, from.locale)
		return coded
	}
	switch inner := coded[:end]; {
	case strings.HasPrefix(inner, "image:"):
		r.addPicture(properties(inner), from)
	case strings.HasPrefix(inner, "open_url:"):
		given := properties(inner)
		words := text.Line{r.span(cmp.Or(given["text"], given["open_url"]), p.Style, from.locale)}
		r.line = append(r.line, webLink(given["open_url"], words)...)
	default:
		r.addKey(inner, p, from)
	}
	return coded[end+1:]
}

func (r *row) addKey(key string, p pen, from origin) {
	if value, within, found := r.lookUp(key, from); found {
		r.addCoded(strings.ReplaceAll(value, "%%", "%"), p, within)
	} else {
		r.write(value, p, r.languages.inline)
	}
}

// modsOwnKey is how some mods name their machines.
var modsOwnKey = regexp.MustCompile(`^\w+\.[a-z_]+$`)

// lookUp returns a key's value or, where there is none, what stands in for it.
func (r *row) lookUp(key string, from origin) (value string, within origin, found bool) {
	known, found := r.languages.key(key, r.in)
	r.expanded += len(key) + len(known.Text) + 1
	switch {
	case from.depth >= limit.KeyNesting:
		r.refuse(from, limit.Count(limit.KeyNesting, "keys within keys"))
	case r.expanded > limit.QuestText:
		r.refuse(from, limit.Bytes(limit.QuestText))
	case found:
		return known.Text, origin{from.written, known.Pos, known.Locale, from.depth + 1}, true
	default:
		r.note(diag.Gamef(from.at().Find(key), "missing-key", "no language file has the key %s", diag.Quote(key)).WithHint(r.whereToLook("kubejs/assets/<any>/lang/en_us.json")))
		if !r.isUnseen && strings.Contains(key, ".") {
			r.gaps.keys.add(key)
		}
		if namesAThing(key) || modsOwnKey.MatchString(key) {
			return nameInKey(key), from, false
		}
	}
	return key, from, false
}

// refuse reports text that is too long or expands without end, and stops the rest of the page's.
func (r *row) refuse(from origin, cause error) {
	if !r.isRefused {
		r.Report.Add(diag.Errorf(from.written.Pos(), "limit", "cannot read this text: %v", cause).WithHint("shorten it, or look for a key whose value holds that same key"))
	}
	r.isRefused, r.expanded = true, limit.QuestText
}

// properties reads the likes of "image:a:b.png width:100 text:Two%20words".
func properties(written string) map[string]string {
	given := map[string]string{}
	for field := range strings.FieldsSeq(written) {
		name, value, _ := strings.Cut(field, ":")
		if given[name] = value; name != "open_url" {
			given[name] = strings.ReplaceAll(value, "%20", " ")
		}
	}
	return given
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != "" && len(address) <= limit.AddressLength
}

// webLink leaves the words of any other address as they are.
func webLink(address string, words text.Line) text.Line {
	if !isWebAddress(address) {
		return words
	}
	return text.Line{text.Link{URL: address, Content: words}}
}
