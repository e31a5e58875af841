package patchouli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/langfile"
	"packbook/generator/internal/model/text"
)

// passage is a name or a text, in the language that it was found in.
type passage struct {
	text   string
	locale locale.Code
	at     diag.Pos
}

// lookUp finds a language key in the page's locale or in English.
func (w *writer) lookUp(key string) (string, locale.Code, bool) {
	if key == "" || strings.Contains(key, "$(") {
		return "", "", false
	}
	for _, code := range []locale.Code{w.locale, locale.English} {
		if found, ok := w.Assets.Text(key, code); ok && (code == locale.English || strings.TrimSpace(found) != "") {
			return langfile.Value{Text: found}.Formatted(), code, true
		}
	}
	return "", "", false
}

// gameText is the text of a key that is not the book's own, or "".
func (w *writer) gameText(key string) string {
	found, _, _ := w.lookUp(key)
	return found
}

// read takes a field's text, which is a language key if isKey and the language files have it.
func (w *writer) read(field *jsontree.Value, isKey bool) passage {
	if kind := field.Kind(); kind == jsontree.Object || kind == jsontree.Array {
		return passage{w.component(field), w.fileLocale, field.Pos()}
	}
	return w.translate(field.Scalar(), field.Pos(), isKey)
}

func (w *writer) translate(written string, at diag.Pos, isKey bool) passage {
	if isKey {
		if found, code, ok := w.lookUp(written); ok {
			w.isTranslated = w.isTranslated || code == w.locale
			return passage{found, code, at}
		}
	}
	if w.originals[written] {
		return passage{written, w.base, at}
	}
	return passage{written, w.fileLocale, at}
}

// shortestSentence is in bytes. A shorter text may well be the same in two languages.
const shortestSentence = 30

// sentences are the texts of pages that a translated file shows to be untranslated, if it repeats them.
func sentences(pages []*jsontree.Value) map[string]bool {
	all := map[string]bool{}
	for _, page := range pages {
		if words := cmp.Or(page.Scalar(), page.Get("text").Scalar()); len(words) >= shortestSentence {
			all[words] = true
		}
	}
	return all
}

// component spells one of the game's JSON texts in the book's own commands.
func (w *writer) component(v *jsontree.Value) string {
	var spelled strings.Builder
	var spell func(v *jsontree.Value, inherited string)
	spell = func(v *jsontree.Value, style string) {
		if colour := v.Get("color").Scalar(); colour != "" {
			style += "$(" + cmp.Or(colourCode(colour), "nocolor") + ")"
		}
		for _, effect := range [][2]string{{"bold", "l"}, {"italic", "o"}, {"underlined", "n"}, {"strikethrough", "m"}, {"obfuscated", "k"}} {
			if truth(v.Get(effect[0]), false) {
				style += "$(" + effect[1] + ")"
			}
		}
		words := v.Scalar() + v.Get("text").Scalar() + w.translate(v.Get("translate").Scalar(), v.Pos(), true).text
		if binding := v.Get("keybind").Scalar(); binding != "" {
			words = "$(k:" + binding + ")"
		}
		if words != "" && style != "" {
			words = style + words + "$()"
		}
		spelled.WriteString(words)
		for _, part := range append(v.Get("extra").Items(), v.Items()...) {
			spell(part, style)
		}
	}
	spell(v, "")
	return spelled.String()
}

func colourCode(name string) string {
	if strings.HasPrefix(name, "#") {
		return name
	}
	const names = "black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red light_purple yellow white"
	if i := slices.Index(strings.Fields(names), name); i >= 0 {
		return strconv.FormatInt(int64(i), 16)
	}
	return ""
}

// title is a name with its § codes. Names take no commands.
func (w *writer) title(field *jsontree.Value, isKey bool) passage {
	return asTitle(w.read(field, isKey))
}

func asTitle(p passage) passage {
	if p.text = diag.Clip(strings.Join(strings.Fields(p.text), " "), limit.TitleLength); text.Strip(p.text) == "" {
		p.text = ""
	}
	return p
}

// prose is a text as paragraphs and lists.
func (w *writer) prose(p passage) []text.Block {
	expanded, fits := w.macros.expand(p.text)
	if !fits {
		w.gaps.add(diag.Warnf(p.at, "limit", "macros make a text over %d KB longer, so some are left as they are", limit.TextGrowth>>10).
			WithHint("look in book.json for a macro that holds itself"))
	}
	return w.marked(p, parseMarkup(expanded, textPlace{w, p}, w.era == legacy)...)
}

// marked says so where blocks are not in the page's language.
func (w *writer) marked(from passage, blocks ...text.Block) []text.Block {
	if len(blocks) == 0 || w.speaks(from) {
		return blocks
	}
	return []text.Block{text.Untranslated{Locale: from.locale, Body: blocks}}
}

func (w *writer) speaks(p passage) bool { return p.locale.Language() == w.locale.Language() }
