package questline

import (
	"embed"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

//go:embed phrases/*.toml
var phraseFiles embed.FS

// loadPhrases returns the reader's own words in a language, or nil if it has none.
func loadPhrases(language string) map[string]string {
	var phrases map[string]string
	if _, err := toml.DecodeFS(phraseFiles, "phrases/"+language+".toml", &phrases); err != nil {
		return nil
	}
	return phrases
}

// writer words the pages of one locale.
type writer struct {
	*reader
	code        locale.Code
	phrases     map[string]string
	phraseLang  string // the Lang of a phrase: "" where it is in the page's language
	englishLang string // likewise, of English text
	translated  bool   // the trail being written has text in this locale
}

func newWriter(r *reader, code locale.Code) *writer {
	w := &writer{reader: r, code: code, phrases: loadPhrases(code.Language())}
	if code.Language() != "en" {
		w.englishLang = "en"
	}
	if w.phrases == nil {
		w.phrases, w.phraseLang = loadPhrases("en"), "en"
	}
	return w
}

// inLanguage reads text that may hold § codes. It returns nil for none.
func inLanguage(lang, words string) text.Line {
	var line text.Line
	for span := range new(text.Style).Spans(words) {
		span.Lang = lang
		line = append(line, span)
	}
	return line
}

func inKorean(words string) text.Line { return inLanguage("ko", words) }

func (w *writer) english(words string) text.Line { return inLanguage(w.englishLang, words) }

// translation is a passage in this locale, else in English, else nil.
func (w *writer) translation(p passage) text.Line {
	if own := w.wordsIn(w.code, p); own != "" {
		w.translated = true
		return text.Styled(own)
	}
	return w.english(w.wordsIn(locale.English, p))
}

// arguments are what a phrase's placeholders stand for.
type arguments map[string]text.Line

var (
	optionalPart = regexp.MustCompile(`\[[^\]]*\]`)
	placeholder  = regexp.MustCompile(`\{\w+\}`)
)

func (w *writer) say(key string) text.Line { return inLanguage(w.phraseLang, w.phrases[key]) }

// fill words a phrase. A part in square brackets is left out unless all its placeholders have an argument.
func (w *writer) fill(key string, args arguments) text.Line {
	argument := func(marked string) text.Line { return args[strings.Trim(marked, "{}")] }
	phrase := optionalPart.ReplaceAllStringFunc(w.phrases[key], func(part string) string {
		if slices.ContainsFunc(placeholder.FindAllString(part, -1), func(marked string) bool { return len(argument(marked)) == 0 }) {
			return ""
		}
		return strings.Trim(part, "[]")
	})
	var line text.Line
	done := 0
	for _, at := range placeholder.FindAllStringIndex(phrase, -1) {
		line = slices.Concat(line, inLanguage(w.phraseLang, phrase[done:at[0]]), argument(phrase[at[0]:at[1]]))
		done = at[1]
	}
	return append(line, inLanguage(w.phraseLang, phrase[done:])...)
}

func figure(n int) text.Line { return text.Words(strings.Replace(strconv.Itoa(n), "-", "−", 1)) }

func asTyped(s string) text.Line {
	return text.Line{text.Span{Text: s, Style: text.Style{Effects: text.Monospace}}}
}

// join puts a separator between the lines that are not empty.
func join(separator text.Line, lines ...text.Line) text.Line {
	var joined text.Line
	for _, line := range lines {
		if len(joined) > 0 && len(line) > 0 {
			joined = append(joined, separator...)
		}
		joined = append(joined, line...)
	}
	return joined
}

func joinWith(separator string, lines ...text.Line) text.Line {
	return join(text.Words(separator), lines...)
}

func stacked(lines ...text.Line) text.Line { return join(text.Line{text.LineBreak{}}, lines...) }

func emphasised(line text.Line) text.Line {
	bold := slices.Clone(line)
	for i, inline := range bold {
		if span, isSpan := inline.(text.Span); isSpan {
			span.Style.Effects |= text.Bold
			bold[i] = span
		}
	}
	return bold
}

// capitalised starts a line with a capital, unless it starts with an id.
func capitalised(line text.Line) text.Line {
	if len(line) == 0 {
		return nil
	}
	if first, isSpan := line[0].(text.Span); isSpan && first.Style.Effects&text.Monospace == 0 {
		first.Text = upperFirst(first.Text)
		return append(text.Line{first}, line[1:]...)
	}
	return line
}

func upperFirst(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// readable turns "dark_forest" into "Dark Forest".
func readable(id string) string {
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '_' || r == '-' })
	for i, word := range words {
		words[i] = upperFirst(word)
	}
	return strings.Join(words, " ")
}
