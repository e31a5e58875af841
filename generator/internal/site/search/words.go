package search

import (
	"bytes"
	"slices"
	"strings"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// withheld stands for words that the page itself may not show.
const withheld = "…"

// The marks around a link's target and its words. Unicode keeps them for such use within a program.
const linkStart, linkWords, linkEnd = "\ufff9", "\ufffa", "\ufffb"

var unmarked = strings.NewReplacer(linkStart, "", linkWords, "", linkEnd, "")

// Words gathers the plain text of one page after another.
type Words struct {
	ItemName func(item.ID) string // may return § codes
	// Target gives the key and the title of the page that a reference leads to, unless that is a secret of the whole site.
	Target func(text.Reference) (key, title string, isPublished bool)

	byCover  [][]byte
	out      []byte
	isInLink bool
}

// Of returns a page's text, a line for each paragraph. The first string is what every reader of the
// page sees. The others, where the page has them, are what waits for its completion, what is folded
// away, and what is both. Each locked part adds four more.
func (w *Words) Of(body []text.Block) []string {
	for v := range w.byCover {
		w.byCover[v] = w.byCover[v][:0]
	}
	walk(body, w.block)
	var passages []string
	for v, passage := range w.byCover {
		if passage = bytes.TrimSpace(passage); len(passage) > 0 {
			passages = append(append(passages, make([]string, v-len(passages))...), string(passage))
		}
	}
	return passages
}

// OfTitle returns title lines without their § codes.
func (w *Words) OfTitle(coded []string) []string {
	plain := make([]string, len(coded))
	for i, line := range coded {
		w.out = nil
		w.line(text.Styled(line))
		plain[i] = string(w.out)
	}
	return plain
}

func (w *Words) block(block text.Block, v cover) {
	for len(w.byCover) <= int(v) {
		w.byCover = append(w.byCover, nil)
	}
	w.out = w.byCover[v]
	switch block := block.(type) {
	case text.Paragraph: // nearly every block, so it goes without an iterator
		w.line(text.Line(block))
	case text.Listing:
		w.write(string(block))
	case text.Figure:
		w.write(block.Caption)
	case text.Recipe:
		w.line(text.Styled(block.Caption))
	case text.SlotRow:
		// Items are found through their own list, which does not know what one stack was renamed to.
		for _, stack := range block {
			w.line(text.Styled(ownName(stack)))
			w.separate(' ')
		}
	case text.Tasks:
		w.deeds(block.Deeds)
	case text.Rewards:
		w.deeds(block)
	default:
		w.cells(block)
	}
	w.separate('\n')
	w.byCover[v] = w.out
}

// deeds leaves their items to the list of items: a reward's name in the text would pass for a page about it.
func (w *Words) deeds(deeds []text.Deed) {
	for _, deed := range deeds {
		for _, line := range [...]text.Line{deed.Title, deed.Subject} {
			w.line(slices.DeleteFunc(slices.Clone(line), isReference))
			w.separate(' ')
		}
		for _, ingredient := range deed.Items {
			w.line(text.Styled(ownName(ingredient.Stack)))
			w.separate(' ')
		}
		w.separate('\n')
	}
}

// isReference finds the link to a reward table or another quest, which says nothing of the page that it is on.
func isReference(inline text.Inline) bool {
	_, is := inline.(text.Reference)
	return is
}

func (w *Words) cells(block text.Block) {
	for line := range text.Lines(block) {
		w.line(line)
		w.separate(' ')
	}
}

func (w *Words) line(line text.Line) {
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			if inline.Style.Effects&text.Obfuscated != 0 {
				inline.Text = withheld
			}
			w.write(inline.Text)
		case text.Slot:
			w.slot(item.Stack(inline))
		case text.Ingredient:
			w.slot(inline.Shown())
		case text.Hover, text.Phrase:
			w.line(text.Within(inline))
		case text.Key:
			w.write(string(inline))
		case text.ItemName:
			w.write(text.Strip(w.ItemName(item.ID(inline))))
		case text.Link:
			if len(inline.Content) == 0 {
				w.write(inline.URL)
			}
			w.line(inline.Content)
		case text.Reference:
			w.reference(inline)
		case text.Image:
			w.write(inline.Caption)
		case text.LineBreak:
			w.separate(' ')
		case text.FootnoteMark, text.RawInline:
		}
	}
}

// reference marks the words of a link that may be masked, so that a script can take them out for the reader at hand.
func (w *Words) reference(to text.Reference) {
	if len(to.Content) > 0 && !to.MayHideWords() {
		w.line(to.Content)
		return
	}
	key, title, isPublished := w.Target(to)
	if isPublished && !to.Kind.CanBeMasked() {
		w.line(text.Styled(title))
		return
	}
	if !isPublished || w.isInLink {
		w.write(withheld)
		return
	}
	w.out, w.isInLink = append(w.out, linkStart...), true
	w.write(key)
	w.out = append(w.out, linkWords...)
	if w.line(to.Content); len(to.Content) == 0 {
		w.line(text.Styled(title))
	}
	w.out, w.isInLink = append(w.out, linkEnd...), false
}

// slot names the item, so that the sentence still reads. Brackets keep it apart from the words that touch it.
func (w *Words) slot(stack item.Stack) {
	name := ownName(stack)
	if name == "" {
		name = w.ItemName(stack.First())
	}
	w.write("[")
	w.line(text.Styled(name))
	w.write("]")
}

func ownName(stack item.Stack) string {
	if stack.Tags == nil {
		return ""
	}
	return stack.Tags.Name
}

func (w *Words) write(s string) {
	if strings.Contains(s, linkStart[:2]) { // the bytes that all three marks start with
		s = unmarked.Replace(s)
	}
	w.out = append(w.out, s...)
}

// separate ends a word or a line, once.
func (w *Words) separate(with byte) {
	w.out = bytes.TrimRight(w.out, " ")
	if len(w.out) > 0 && w.out[len(w.out)-1] != '\n' {
		w.out = append(w.out, with)
	}
}
