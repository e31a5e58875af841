package patchouli

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/model/text"
)

// layout makes paragraphs and lists of a text that only knows new lines and bullets.
type layout struct {
	blocks []text.Block
	line   text.Line
	depth  int // of the bullet that line follows, or 0
	breaks int // new lines since the last words
}

func (l *layout) add(words text.Line) {
	if l.breaks > 0 || len(l.line) == 0 {
		// Authors indent and centre with spaces, for a page of one width.
		if words = trimStart(words); len(words) == 0 {
			return
		}
	}
	if l.breaks > 1 {
		l.paragraph()
	} else if l.breaks == 1 && len(l.line) > 0 {
		l.line = append(l.line, text.LineBreak{})
	}
	l.line, l.breaks = append(l.line, words...), 0
}

func trimStart(line text.Line) text.Line {
	for len(line) > 0 {
		span, isSpan := line[0].(text.Span)
		if span.Text = strings.TrimLeftFunc(span.Text, unicode.IsSpace); !isSpan {
			break
		} else if span.Text != "" {
			line[0] = span
			break
		}
		line = line[1:]
	}
	return line
}

func (l *layout) lineBreak() { l.breaks++ }

func (l *layout) paragraph() { l.bullet(0) }

func (l *layout) bullet(depth int) {
	if len(l.line) > 0 {
		l.blocks = appendAt(l.blocks, l.depth, text.Paragraph(l.line))
	}
	l.line, l.depth, l.breaks = nil, depth, 0
}

func (l *layout) finish() []text.Block {
	l.paragraph()
	return l.blocks
}

// appendAt puts a paragraph into the list that blocks end in, at most depth lists down.
func appendAt(blocks []text.Block, depth int, paragraph text.Paragraph) []text.Block {
	if depth == 0 {
		return append(blocks, paragraph)
	}
	list, isOpen := last(blocks).(text.List)
	if !isOpen {
		return append(blocks, text.List{Items: [][]text.Block{{paragraph}}})
	}
	if end := len(list.Items) - 1; depth > 1 {
		list.Items[end] = appendAt(list.Items[end], depth-1, paragraph)
	} else {
		list.Items = append(list.Items, []text.Block{paragraph})
	}
	blocks[len(blocks)-1] = list
	return blocks
}

func last(blocks []text.Block) text.Block {
	if len(blocks) == 0 {
		return nil
	}
	return blocks[len(blocks)-1]
}

// flow appends a page's blocks to those before it, and mends what only the end of a page had parted:
// a sentence, a list, or a run of one lock or one language.
func flow(before, after []text.Block) []text.Block {
	if len(after) == 0 {
		return before
	}
	if joined := join(last(before), after[0]); joined != nil {
		before[len(before)-1], after = joined, after[1:]
	}
	return append(before, after...)
}

func join(before, after text.Block) text.Block {
	switch before := before.(type) {
	case text.Paragraph:
		if after, ok := after.(text.Paragraph); ok {
			return joinSentence(before, after)
		}
	case text.List:
		if after, ok := after.(text.List); ok {
			return text.List{Items: append(before.Items, after.Items...)}
		}
		item := before.Items[len(before.Items)-1]
		if joined := join(last(item), after); joined != nil {
			item[len(item)-1] = joined
			return before
		}
	case text.Locked:
		if after, ok := after.(text.Locked); ok && after.Fact == before.Fact {
			return text.Locked{Fact: before.Fact, Body: flow(before.Body, after.Body)}
		}
	case text.Untranslated:
		if after, ok := after.(text.Untranslated); ok && after.Locale == before.Locale {
			return text.Untranslated{Locale: before.Locale, Body: flow(before.Body, after.Body)}
		}
	default:
	}
	return nil
}

// joinSentence returns nil unless before plainly stops in the middle of a sentence.
func joinSentence(before, after text.Paragraph) text.Block {
	ending, opening := strings.TrimSpace(text.Line(before[len(before)-1:]).Plain()), text.Line(after[:1]).Plain()
	end, _ := utf8.DecodeLastRuneInString(ending)
	start, _ := utf8.DecodeRuneInString(opening)
	isOpenEnded := unicode.IsLetter(end) || unicode.IsDigit(end) || end == '…'
	if !strings.ContainsRune(",，、", end) && (!isOpenEnded || !unicode.IsLower(start) && start != '…') {
		return nil
	}
	if text.NeedsSpace(ending, opening) {
		before = append(before, text.Span{Text: " "})
	}
	return slices.Concat(before, after)
}
