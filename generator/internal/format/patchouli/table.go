package patchouli

import (
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/text"
)

// table draws a custom page that has "columns" and a list of cells, each of words or of one colour, with its "legend".
func (w *writer) table(page *jsontree.Value) []text.Block {
	cells, width := first(page, "strings", "cells").Items(), number(page.Get("columns"), 0)
	if width > 0 && len(cells)%(width+1) == 0 {
		width++ // the rows' labels are not counted
	}
	if width <= 0 || len(cells) < 2*width || len(cells)%width != 0 || len(cells) > limit.TextParts {
		return nil
	}
	var legend text.Paragraph
	meanings := map[text.Colour]string{}
	for _, key := range page.Get("legend").Items() {
		colour, meaning := exactColour(key.Get("color")), text.Strip(w.title(key.Get("text"), w.i18n).text)
		meanings[colour], legend = meaning, append(legend, swatch(colour), text.Span{Text: "\u00a0" + meaning + "\u2003"})
	}
	lines := make([]text.Line, len(cells))
	for i, cell := range cells {
		colour := exactColour(cell.Get("fill"))
		switch {
		case meanings[colour] != "":
			lines[i] = text.Line{text.Hover{Content: text.Line{swatch(colour)}, Tip: meanings[colour]}}
		case colour != 0:
			lines[i] = text.Line{swatch(colour)}
		default:
			lines[i] = text.Styled(w.title(first(cell, "text", "translate"), w.i18n || cell.Get("translate") != nil).text + cell.Scalar())
		}
	}
	rows := slices.Collect(slices.Chunk(lines, width))
	blocks := []text.Block{text.Table{Head: rows[0], Rows: rows[1:]}}
	if len(legend) > 0 {
		blocks = append(blocks, legend)
	}
	return blocks
}

func swatch(colour text.Colour) text.Span {
	return text.Span{Text: "■", Style: text.Style{Colour: colour}}
}

// exactColour reads 0xRRGGBB or #RRGGBB. It returns 0 for anything else.
func exactColour(field *jsontree.Value) text.Colour {
	value, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimPrefix(field.Scalar(), "0x"), "#"), 16, 32)
	if err != nil {
		return 0
	}
	return text.RGB(uint32(value))
}
