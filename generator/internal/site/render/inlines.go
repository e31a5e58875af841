package render

import (
	"strings"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/theme"
)

// effectTags are the elements for each effect, in the order of their bits.
var effectTags = [...]string{"span class=obfuscated", "b", "s", "u", "i", "code"}

func (w *writer) line(line text.Line) {
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			w.span(inline)
		case text.Slot:
			w.slot(item.Stack(inline), false)
		case text.Ingredient:
			w.ingredient(inline.Ingredient, inline.Named)
		case text.Phrase:
			w.phrase(inline.Key, inline.Values...)
		case text.Hover:
			w.hover(inline)
		case text.Key:
			w.Element("kbd", string(inline))
		case text.ItemName:
			w.Text(w.itemName(item.ID(inline)))
		case text.Link:
			w.anchor(inline.URL, inline.Content, inline.URL)
		case text.Reference:
			w.reference(inline)
		case text.Image:
			w.inlineFigure(text.Figure(inline))
		case text.FootnoteMark:
			w.footnoteMark(inline)
		case text.LineBreak:
			w.Raw("<br>")
		case text.RawInline:
			w.Raw(string(inline))
		}
	}
}

// hover keeps a plain tip out of the sentence, where it would be copied and read out with it.
func (w *writer) hover(words text.Hover) {
	w.Raw("<span class=hover tabindex=0")
	if text.Strip(words.Tip) == words.Tip {
		w.Attribute("title", words.Tip)
		w.wrapLine(">", words.Content, "</span>")
		return
	}
	w.wrapLine(">", words.Content, "<span class=tip>")
	w.coded(words.Tip)
	w.Raw("</span></span>")
}

// phrase writes a string of the interface, with values in its placeholders.
func (w *writer) phrase(key string, values ...text.Value) {
	for rest := w.say(key); rest != ""; {
		before, after, _ := strings.Cut(rest, "{")
		w.Text(before)
		name, after, _ := strings.Cut(after, "}")
		for _, value := range values {
			if value.Name == name {
				w.line(value.Content)
			}
		}
		rest = after
	}
}

// coded writes a title or a name that may hold § codes.
func (w *writer) coded(s string) {
	for span := range new(text.Style).Spans(s) {
		w.span(span)
	}
}

// linked reads a setting's text: § codes and addresses, as in the game's text.
func linked(coded string) text.Line {
	var line text.Line
	for span := range new(text.Style).Spans(coded) {
		line = line.AppendLinked(span)
	}
	return line
}

func (w *writer) span(span text.Span) {
	isWrapped := span.Style.Colour != 0 || span.Lang != ""
	if isWrapped {
		w.Raw("<span")
		if value, ok := span.Style.Colour.RGB(); ok {
			w.Raw(" style=color:", w.colours.Get(value, theme.Readable))
		} else if span.Style.Colour != 0 {
			w.Raw(" class=c", string(rune(span.Style.Colour)))
		}
		if span.Lang != "" {
			w.Attribute("lang", span.Lang)
		}
		w.Raw(">")
	}
	w.withEffects(span.Text, span.Style.Effects, effectTags[:])
	if isWrapped {
		w.Raw("</span>")
	}
}

func (w *writer) withEffects(words string, effects text.Effects, tags []string) {
	switch {
	case effects == 0:
		w.Text(words)
	case effects&1 == 0:
		w.withEffects(words, effects>>1, tags[1:])
	default:
		name, _, _ := strings.Cut(tags[0], " ")
		w.Raw("<", tags[0], ">")
		w.withEffects(words, effects>>1, tags[1:])
		w.Raw("</", name, ">")
	}
}

// anchor writes a link that reads as content or, if that is empty, as otherwise. Without an address it is only words.
func (w *writer) anchor(address string, content text.Line, otherwise string) {
	w.Raw("<a")
	if address != "" {
		w.Attribute("href", address)
	}
	w.Raw(">")
	w.lineOr(content, otherwise)
	w.Raw("</a>")
}

func (w *writer) lineOr(content text.Line, otherwise string) {
	if len(content) == 0 {
		w.coded(otherwise)
	}
	w.line(content)
}

func (w *writer) reference(to text.Reference) {
	switch to.Kind {
	case text.ToHeading:
		w.anchor("#"+w.place.heading(to.Fragment), to.Content, to.Fragment)
	case text.ToFile:
		w.anchor(w.place.static(to.ID), to.Content, to.ID)
	case text.ToArticle:
		if article := w.Article(to.ID); article != nil {
			w.anchor(w.place.page(w.site.routes.Article(article), to.Fragment), to.Content, article.Label())
		} else {
			w.lineOr(to.Content, to.ID)
		}
	case text.ToEntry:
		w.maskableReference(w.entryCard(w.EntryByID[to.ID]), to)
	case text.ToCategory:
		w.maskableReference(w.categoryCard(w.CategoryByID[to.ID]), to)
	}
}

// maskableReference writes a link to an entry or a category. One that this edition lacks is a secret or unfinished.
func (w *writer) maskableReference(target *card, to text.Reference) {
	if target == nil && to.KeepsWords {
		w.line(to.Content)
		return
	}
	if target == nil {
		w.Raw("<span class=reference data-state=discovered></span>")
		return
	}
	if to.KeepsWords && len(to.Content) > 0 {
		w.Raw(`<span class="reference worded"`)
	} else {
		w.Raw(`<span class="reference`, target.classes(), `"`)
	}
	w.identify(target)
	w.Raw("><a")
	w.href(w.place.page(target.path, to.Fragment), target.canOpen)
	w.Raw(" class=name>")
	w.lineOr(to.Content, target.label)
	w.Raw("</a></span>")
}
