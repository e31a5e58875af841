package render

import (
	"strings"

	"packbook/generator/internal/item"
	"packbook/generator/internal/text"
)

// effectTags are the elements for each effect, in the order of their bits.
var effectTags = [...]string{"span class=obfuscated", "b", "s", "u", "i", "code"}

func (m *markup) line(line text.Line) {
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			m.span(inline)
		case text.Slot:
			m.slot(item.Stack(inline), false)
		case text.ItemName:
			m.text(m.itemName(item.ID(inline)))
		case text.Link:
			m.anchor(inline.URL, inline.Content, inline.URL)
		case text.Reference:
			m.reference(inline)
		case text.Image:
			m.inlineFigure(text.Figure(inline))
		case text.LineBreak:
			m.raw("<br>")
		case text.RawInline:
			m.raw(string(inline))
		}
	}
}

// coded writes a title or a name that may hold § codes.
func (m *markup) coded(s string) {
	for span := range new(text.Style).Spans(s) {
		m.span(span)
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

func (m *markup) span(span text.Span) {
	isWrapped := span.Style.Colour != 0 || span.Lang != ""
	if isWrapped {
		m.raw("<span")
		if span.Style.Colour != 0 {
			m.raw(" class=c", string(rune(span.Style.Colour)))
		}
		if span.Lang != "" {
			m.attribute("lang", span.Lang)
		}
		m.raw(">")
	}
	m.withEffects(span.Text, span.Style.Effects, effectTags[:])
	if isWrapped {
		m.raw("</span>")
	}
}

func (m *markup) withEffects(words string, effects text.Effects, tags []string) {
	switch {
	case effects == 0:
		m.text(words)
	case effects&1 == 0:
		m.withEffects(words, effects>>1, tags[1:])
	default:
		name, _, _ := strings.Cut(tags[0], " ")
		m.raw("<", tags[0], ">")
		m.withEffects(words, effects>>1, tags[1:])
		m.raw("</", name, ">")
	}
}

// anchor writes a link that reads as content or, if that is empty, as otherwise. Without an address it is only words.
func (m *markup) anchor(address string, content text.Line, otherwise string) {
	m.raw("<a")
	if address != "" {
		m.attribute("href", address)
	}
	m.raw(">")
	m.lineOr(content, otherwise)
	m.raw("</a>")
}

func (m *markup) lineOr(content text.Line, otherwise string) {
	if len(content) == 0 {
		m.coded(otherwise)
	}
	m.line(content)
}

func (m *markup) reference(to text.Reference) {
	switch to.Kind {
	case text.ToHeading:
		m.anchor("#"+m.place.heading(to.Fragment), to.Content, to.Fragment)
	case text.ToFile:
		m.anchor(m.place.static(to.ID), to.Content, to.ID)
	case text.ToArticle:
		if article := m.Article(to.ID); article != nil {
			m.anchor(m.place.page(m.site.routes.Article(article), to.Fragment), to.Content, article.Label())
		} else {
			m.lineOr(to.Content, to.ID)
		}
	case text.ToEntry:
		m.maskableReference(m.entryCard(m.EntryByID[to.ID]), to)
	case text.ToCategory:
		m.maskableReference(m.categoryCard(m.CategoryByID[to.ID]), to)
	}
}

// maskableReference writes a link to an entry or a category. One that this edition lacks is a secret or unfinished.
func (m *markup) maskableReference(target *card, to text.Reference) {
	if target == nil {
		m.raw("<span class=reference data-state=discovered></span>")
		return
	}
	m.raw(`<span class="reference`, target.classes(), `"`)
	m.identify(target)
	m.raw("><a")
	m.href(m.place.page(target.path, to.Fragment), target.canOpen)
	m.raw(" class=name>")
	m.lineOr(to.Content, target.label)
	m.raw("</a></span>")
}
