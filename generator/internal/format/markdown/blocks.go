package markdown

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// converter turns goldmark's tree into the text tree.
type converter struct {
	source  []byte
	places  places
	around  surroundings
	report  *diag.Report
	recipes *recipes.Library
	rawHTML bool
	anchors map[string]int // how often each was used
	style   text.Style     // as the § codes of the line in hand have set it
}

func (c *converter) blocks(parent ast.Node) []text.Block {
	var blocks []text.Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if drawn := c.writtenRecipe(node); drawn != nil {
			blocks = append(blocks, drawn)
		} else if block := c.block(node); block != nil {
			blocks = append(blocks, c.withRecipes(block)...)
		}
	}
	return blocks
}

func (c *converter) block(node ast.Node) text.Block {
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		c.warnOfTemplateTags(node)
		if figure := c.captioned(node); figure != nil {
			return figure
		}
		return paragraphOf(c.line(node))
	case *ast.Heading:
		content := c.line(node)
		return text.Heading{Level: node.Level, Anchor: c.anchor(content.Plain()), Content: content}
	case *ast.ThematicBreak:
		return text.PageBreak{}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return text.Listing(unhide(string(node.Lines().Value(c.source))))
	case *ast.HTMLBlock:
		raw := string(node.Lines().Value(c.source))
		if node.HasClosure() {
			raw += string(node.ClosureLine.Value(c.source))
		}
		if !c.rawHTML {
			return afterComment(unhide(raw))
		}
		return text.RawHTML(unhide(raw))
	case *ast.Blockquote:
		return c.quote(node)
	case *gfm.FootnoteList:
		return c.footnotes(node)
	case *ast.List:
		list := text.List{Numbered: node.IsOrdered(), Start: node.Start}
		for member := node.FirstChild(); member != nil; member = member.NextSibling() {
			list.Items = append(list.Items, c.blocks(member))
		}
		return list
	case *gfm.Table:
		return c.table(node)
	}
	return nil
}

// paragraphOf makes a line of slots alone a row, as in the game, and a picture alone a figure.
func paragraphOf(line text.Line) text.Block {
	if len(line) == 0 {
		return nil
	}
	if image, ok := line[0].(text.Image); ok && len(line) == 1 {
		return text.Figure(image)
	}
	var row text.SlotRow
	for _, inline := range line {
		if slot, ok := inline.(text.Slot); ok {
			row = append(row, item.Stack(slot))
		} else if span, ok := inline.(text.Span); !ok || strings.TrimSpace(span.Text) != "" {
			return text.Paragraph(line)
		}
	}
	return row
}

func (c *converter) table(node *gfm.Table) text.Table {
	var table text.Table
	alignments := map[gfm.Alignment]text.Alignment{gfm.AlignCenter: text.AlignCentre, gfm.AlignRight: text.AlignEnd}
	for _, alignment := range node.Alignments {
		table.Align = append(table.Align, alignments[alignment])
	}
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []text.Line
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, c.line(cell))
		}
		if row.Kind() == gfm.KindTableHeader {
			table.Head = cells
		} else {
			table.Rows = append(table.Rows, cells)
		}
	}
	return table
}

// anchor names a heading as GitHub does, so that links written there keep working.
func (c *converter) anchor(heading string) string {
	anchor := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(heading))
	if c.anchors[anchor]++; c.anchors[anchor] > 1 {
		return anchor + "-" + strconv.Itoa(c.anchors[anchor]-1)
	}
	return anchor
}
