package text

import (
	"iter"
	"slices"
)

// This file alone knows what holds what. Its switches have no default, so the linter fails until a new kind is placed in each.

// Inner returns the runs of blocks that a block holds.
func Inner(block Block) [][]Block {
	switch block := block.(type) {
	case List:
		return block.Items
	case Steps:
		return block
	case Footnotes:
		return block
	case Captioned:
		return [][]Block{block.Body}
	case Gallery:
		return [][]Block{block}
	case Quote:
		return [][]Block{block}
	case Fold:
		return [][]Block{block.Body}
	case AfterCompletion:
		return [][]Block{block}
	case Locked:
		return [][]Block{block.Body}
	case Untranslated:
		return [][]Block{block.Body}
	case Callout:
		return [][]Block{block.Body}
	case Paragraph, Tasks, Rewards, SlotRow, Gap, PageBreak, Heading, Listing, RawHTML, Table, Facts, Anchor, Figure, Recipe:
	}
	return nil
}

// Lines yields the lines that a block holds itself, without those of the blocks within it.
func Lines(block Block) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var lines []Line
		switch block := block.(type) {
		case Paragraph:
			yield(Line(block))
		case Heading:
			yield(block.Content)
		case Fold:
			yield(block.Summary)
		case Captioned:
			yield(block.Caption)
		case Table:
			lines = slices.Concat(block.Head, slices.Concat(block.Rows...))
		case Tasks:
			lines = each(block.Deeds, Deed.line)
		case Rewards:
			lines = each(block, Deed.line)
		case Facts:
			for _, fact := range block {
				lines = append(lines, fact.Label, fact.Value)
			}
		case SlotRow, Gap, PageBreak, List, Steps, Gallery, Quote, Listing, RawHTML, AfterCompletion, Locked, Untranslated, Callout, Footnotes, Anchor, Figure, Recipe:
		}
		slices.Values(lines)(yield)
	}
}

// Within returns the inline content that an inline holds.
func Within(inline Inline) Line {
	switch inline := inline.(type) {
	case Link:
		return inline.Content
	case Reference:
		return inline.Content
	case Hover:
		return inline.Content
	case Phrase:
		var all Line
		for _, value := range inline.Values {
			all = append(all, value.Content...)
		}
		return all
	case Span, Slot, Ingredient, Key, ItemName, Image, FootnoteMark, LineBreak, RawInline:
	}
	return nil
}

// Rewriter copies a text with changes. Either function may be nil. Each sees a part after its own parts were rewritten.
type Rewriter struct {
	Block  func(Block) Block   // returns nil to leave the block out
	Inline func(Inline) Inline // likewise
}

// Blocks returns the rewritten copy of blocks.
func (r Rewriter) Blocks(blocks []Block) []Block {
	return rewritten(blocks, r.blockParts, r.Block)
}

// Line returns the rewritten copy of a line.
func (r Rewriter) Line(line Line) Line {
	if r.Inline == nil {
		return line
	}
	return rewritten(line, r.inlineParts, r.Inline)
}

func rewritten[T comparable](all []T, parts, change func(T) T) []T {
	var kept []T
	var none T
	for _, one := range all {
		if one = parts(one); change != nil {
			one = change(one)
		}
		if one != none {
			kept = append(kept, one)
		}
	}
	return kept
}

func (r Rewriter) blockParts(block Block) Block {
	switch block := block.(type) {
	case Paragraph:
		return Paragraph(r.Line(Line(block)))
	case Heading:
		block.Content = r.Line(block.Content)
		return block
	case List:
		block.Items = each(block.Items, r.Blocks)
		return block
	case Steps:
		return Steps(each(block, r.Blocks))
	case Footnotes:
		return Footnotes(each(block, r.Blocks))
	case Captioned:
		return Captioned{r.Blocks(block.Body), r.Line(block.Caption)}
	case Gallery:
		return Gallery(r.Blocks(block))
	case Quote:
		return Quote(r.Blocks(block))
	case Table:
		return Table{each(block.Head, r.Line), block.Align, each(block.Rows, func(row []Line) []Line { return each(row, r.Line) })}
	case Facts:
		return Facts(each(block, func(fact Fact) Fact { return Fact{r.Line(fact.Label), r.Line(fact.Value)} }))
	case Tasks:
		return Tasks{each(block.Deeds, r.deed), block.AnyOne}
	case Rewards:
		return Rewards(each(block, r.deed))
	case Fold:
		return Fold{r.Line(block.Summary), r.Blocks(block.Body)}
	case AfterCompletion:
		return AfterCompletion(r.Blocks(block))
	case Locked:
		return Locked{block.Fact, r.Blocks(block.Body)}
	case Untranslated:
		return Untranslated{block.Locale, r.Blocks(block.Body)}
	case Callout:
		return Callout{block.Kind, r.Blocks(block.Body)}
	case SlotRow, Gap, PageBreak, Listing, RawHTML, Anchor, Figure, Recipe:
	}
	return block
}

func (r Rewriter) inlineParts(inline Inline) Inline {
	switch inline := inline.(type) {
	case Link:
		return Link{inline.URL, r.Line(inline.Content)}
	case Reference:
		inline.Content = r.Line(inline.Content)
		return inline
	case Hover:
		return Hover{r.Line(inline.Content), inline.Tip}
	case Phrase:
		return Phrase{inline.Key, each(inline.Values, func(value Value) Value { return Value{value.Name, r.Line(value.Content)} })}
	case Span, Slot, Ingredient, Key, ItemName, Image, FootnoteMark, LineBreak, RawInline:
	}
	return inline
}

func each[T, U any](all []T, change func(T) U) []U {
	if all == nil {
		return nil
	}
	changed := make([]U, len(all))
	for i, one := range all {
		changed[i] = change(one)
	}
	return changed
}
