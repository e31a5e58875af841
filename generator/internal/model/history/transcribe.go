package history

import (
	"cmp"
	"path"
	"strings"
	"unicode"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// transcriber turns a page's text into the words that are recorded.
type transcriber struct {
	keys           map[string]Key // of the entries, by id
	public, secret Text
}

func (t *transcriber) blocks(blocks []text.Block, into *Text) {
	for _, block := range blocks {
		inner := into
		switch block := block.(type) {
		case text.Tasks, text.Rewards: // they are fields of their own
			continue
		case text.AfterCompletion, text.Locked:
			inner = &t.secret
		case text.Listing:
			t.add(text.Words(string(block)), into)
		case text.RawHTML:
			t.add(text.Words(string(block)), into)
		case text.Figure:
			t.add(text.Line{text.Image(block)}, into)
		case text.SlotRow:
			var row text.Line
			for _, stack := range block {
				row = append(row, text.Slot(stack), text.Span{Text: " "})
			}
			t.add(row, into)
		default:
		}
		for line := range text.Lines(block) {
			t.add(line, into)
		}
		for _, run := range text.Inner(block) {
			t.blocks(run, inner)
		}
	}
}

func (t *transcriber) add(line text.Line, into *Text) {
	if parts := t.line(line); len(parts) > 0 {
		*into = append(*into, parts)
	}
}

// line leaves one space between words, since spacing is no change.
func (t *transcriber) line(line text.Line) Line {
	parts := t.appendLine(nil, line)
	kept := parts[:0]
	for i, part := range parts {
		if part.Words != "" {
			if part.Words = singleSpaced(part.Words, i > 0, i < len(parts)-1); part.Words == "" {
				continue
			}
		}
		kept = append(kept, part)
	}
	return kept
}

// singleSpaced may keep a space at either end, where another part is next to the words.
func singleSpaced(words string, atStart, atEnd bool) string {
	isOdd := func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }
	if (atStart || words[0] != ' ') && (atEnd || words[len(words)-1] != ' ') && !strings.Contains(words, "  ") && !strings.ContainsFunc(words, isOdd) {
		return words
	}
	if atStart {
		words = "|" + words
	}
	if atEnd {
		words += "|"
	}
	words = strings.Join(strings.Fields(words), " ")
	if atStart {
		words = words[1:]
	}
	if atEnd {
		words = words[:len(words)-1]
	}
	return words
}

func (t *transcriber) appendLine(parts Line, line text.Line) Line {
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			parts = appendWords(parts, inline.Text)
		case text.Key:
			parts = appendWords(parts, string(inline))
		case text.LineBreak:
			parts = appendWords(parts, " ")
		case text.Image:
			parts = appendWords(parts, figureName(text.Figure(inline)))
		case text.Slot:
			parts = append(parts, ingredientPart(item.Of(item.Stack(inline))))
		case text.ItemName:
			parts = append(parts, ingredientPart(item.Of(item.Stack{Spec: item.Spec{Name: inline.Name, Metas: item.Only(inline.Meta)}})))
		case text.Ingredient:
			parts = append(parts, ingredientPart(inline.Ingredient))
		case text.Phrase:
			parts = append(parts, t.phrase(inline))
		case text.Reference:
			parts = t.appendReference(parts, inline)
		default:
			parts = t.appendLine(parts, text.Within(inline))
		}
	}
	return parts
}

func appendWords(parts Line, words string) Line {
	if last := len(parts) - 1; last >= 0 && parts[last].Words != "" {
		parts[last].Words += words
	} else if words != "" {
		parts = append(parts, Part{Words: words})
	}
	return parts
}

// figureName is "" for a figure that comes and goes with the game's files.
func figureName(figure text.Figure) string {
	if figure.Held != nil {
		return ""
	}
	return "[" + cmp.Or(figure.Caption, path.Base(figure.File)) + "]"
}

func (t *transcriber) phrase(phrase text.Phrase) Part {
	part := Part{Phrase: phrase.Key}
	for _, value := range phrase.Values {
		if len(value.Content) == 0 {
			continue
		}
		if part.Values == nil {
			part.Values = map[string]Line{}
		}
		part.Values[value.Name] = t.line(value.Content)
	}
	return part
}

// appendReference sets a link's own words aside, since they are masked while its target is.
func (t *transcriber) appendReference(parts Line, to text.Reference) Line {
	switch {
	case !to.MayHideWords() && len(to.Content) > 0:
		return t.appendLine(parts, to.Content)
	case !to.Kind.CanBeMasked():
		return appendWords(parts, to.ID)
	}
	t.add(to.Content, &t.secret)
	if to.Kind == text.ToCategory {
		return append(parts, Part{Link: KeyOf(Category, to.ID)})
	}
	return append(parts, t.link(to.ID))
}

func (t *transcriber) link(id string) Part {
	if key, isPublished := t.keys[id]; isPublished {
		return Part{Link: key}
	}
	return Part{Link: Masked}
}
