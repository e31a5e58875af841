package text

import (
	"iter"
	"strings"
)

// All yields every block, each before the blocks within it.
func All(blocks []Block) iter.Seq[Block] {
	return func(yield func(Block) bool) { walk(blocks, yield) }
}

func walk(blocks []Block, yield func(Block) bool) bool {
	for _, block := range blocks {
		if !yield(block) {
			return false
		}
		for _, inner := range Inner(block) {
			if !walk(inner, yield) {
				return false
			}
		}
	}
	return true
}

// Inlines yields all inline content at any depth. The slots of a SlotRow are not among it.
func Inlines(blocks []Block) iter.Seq[Inline] {
	return func(yield func(Inline) bool) {
		walk(blocks, func(block Block) bool { return walkInlines(block, yield) })
	}
}

// InlinesOf yields the inline content of a block's own Lines.
func InlinesOf(block Block) iter.Seq[Inline] {
	return func(yield func(Inline) bool) { walkInlines(block, yield) }
}

func walkInlines(block Block, yield func(Inline) bool) bool {
	for line := range Lines(block) {
		if !line.walk(yield) {
			return false
		}
	}
	return true
}

func (l Line) walk(yield func(Inline) bool) bool {
	for _, inline := range l {
		if !yield(inline) || !Within(inline).walk(yield) {
			return false
		}
	}
	return true
}

// Plain is a line's words. Slots are left out, and so are references to what may be masked.
func (l Line) Plain() string {
	if len(l) == 1 {
		if span, ok := l[0].(Span); ok {
			return span.Text
		}
	}
	var plain strings.Builder
	for _, inline := range l {
		switch inline := inline.(type) {
		case Span:
			plain.WriteString(inline.Text)
		case Key:
			plain.WriteString(string(inline))
		case Link, Hover:
			plain.WriteString(Within(inline).Plain())
		case Reference:
			if !inline.MayHideWords() {
				plain.WriteString(inline.Content.Plain())
			}
		case LineBreak:
			plain.WriteByte(' ')
		default:
		}
	}
	return plain.String()
}

// Plain is the words of blocks, a line for each line. See Line.Plain.
func Plain(blocks []Block) string {
	var lines []string
	for block := range All(blocks) {
		if listing, ok := block.(Listing); ok {
			lines = append(lines, string(listing))
		}
		for line := range Lines(block) {
			lines = append(lines, line.Plain())
		}
	}
	return strings.Join(lines, "\n")
}

// MayHideWords reports whether spoiler-free mode may hide the reference's Content.
func (r Reference) MayHideWords() bool { return r.Kind.CanBeMasked() && !r.KeepsWords }

// CanBeMasked reports whether spoiler-free mode may hide a target of this kind.
func (k TargetKind) CanBeMasked() bool { return k == ToEntry || k == ToCategory }
