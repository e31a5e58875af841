package techtree

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

const pageBreak = "---"

// bodyParser reads a [text] section by the game's rules, which are not Markdown's.
type bodyParser struct {
	body
	file       string
	keepBreaks bool
	knowsItem  func(name string) bool

	// The paragraph in hand.
	line     text.Line
	row      text.SlotRow
	style    text.Style
	previous string // the prose that ended the line above; "" after a slot
	stretch  stretch
}

func parseBody(file string, firstLine int, content string, keepBreaks bool, knowsItem func(string) bool) *body {
	p := &bodyParser{file: file, keepBreaks: keepBreaks, knowsItem: knowsItem}
	lines := strings.Split(content, "\n")
	empty := 0
	for i := 0; i < len(lines); i++ {
		trimmed := strings.TrimSpace(lines[i])
		if trimmed == "" {
			p.endParagraph()
			empty++
			continue
		}
		for ; empty > 1 && len(p.blocks) > 0; empty-- {
			p.blocks = append(p.blocks, text.Gap{})
		}
		empty = 0
		if trimmed == pageBreak {
			p.endParagraph()
			p.blocks = append(p.blocks, text.PageBreak{})
			continue
		}
		if marker := markerOf(trimmed); marker != "" {
			p.warn(diag.Warnf(diag.WholeLine(file, firstLine+i, lines[i]), "section-in-text", "all that follows [text] is text, so this is no section").
				WithHint("move " + marker + " and its lines above [text]"))
		}
		written, extra := joinBrokenEmbed(lines[i:])
		p.addLine(diag.Pos{File: file, Line: firstLine + i, Source: written})
		i += extra
	}
	p.endParagraph()
	parsed := p.body
	return &parsed
}

// addLine adds a line of slots to the row in hand, and any other line to the paragraph.
func (p *bodyParser) addLine(at diag.Pos) {
	pieces := p.split(make([]piece, 0, 8), at)
	isRow := false
	for _, piece := range pieces {
		if isRow = isRow || piece.isSlot; !piece.isSlot && strings.TrimSpace(text.Strip(piece.prose)) != "" {
			isRow = false
			break
		}
	}
	if isRow {
		p.endLine()
	} else {
		p.endRow()
		p.join(pieces, at)
	}
	for _, piece := range pieces {
		for span := range p.style.Spans(piece.prose) {
			if !isRow {
				p.line = p.line.AppendLinked(span)
			}
		}
		if piece.isSlot && isRow {
			p.row = append(p.row, piece.stack)
		} else if piece.isSlot {
			p.line = append(p.line, text.Slot(piece.stack))
		}
		p.previous = piece.prose
	}
}

// join separates a line from the one above it in the same paragraph.
func (p *bodyParser) join(next []piece, at diag.Pos) {
	if len(p.line) == 0 || len(next) == 0 {
		return
	}
	needsSpace := text.NeedsSpace(p.previous, next[0].prose)
	if needsSpace && p.previous != "" && next[0].prose != "" {
		at.Column = 1
		p.warn(diag.Gamef(at, "joined-lines", "the game joins this line to the one above with no space between").
			WithHint("leave an empty line between them, or end the line above with a space"))
	}
	if p.keepBreaks {
		p.line = append(p.line, text.LineBreak{})
	} else if needsSpace {
		p.line = append(p.line, text.Span{Text: " ", Style: p.style})
	}
}

func (p *bodyParser) warn(found ...diag.Diagnostic) { p.found = append(p.found, found...) }

func (p *bodyParser) endLine() {
	if len(p.line) > 0 {
		p.blocks = append(p.blocks, text.Paragraph(p.line))
	}
	p.line = nil
}

func (p *bodyParser) endRow() {
	if len(p.row) > 0 {
		p.blocks = append(p.blocks, slices.Clone(p.row)) // no larger than it need be, since the book keeps it
	}
	p.row = p.row[:0]
}

func (p *bodyParser) endParagraph() {
	p.endLine()
	p.endRow()
	p.endStretch()
	p.style = text.Style{}
}

// piece is prose or a slot.
type piece struct {
	prose  string
	isSlot bool
	stack  item.Stack
}
