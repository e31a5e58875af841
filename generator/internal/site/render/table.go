package render

import (
	"slices"
	"strings"
	"unicode/utf8"

	"packbook/generator/internal/model/text"
)

// How many characters of a table's row fit a phone, counting one between cells.
const phoneRow = 46

var alignmentClasses = [...]string{text.AlignCentre: " class=centre", text.AlignEnd: " class=end"}

func (w *writer) table(table text.Table) {
	row := func(tag string, cells []text.Line) {
		w.Raw("<tr>")
		for i, cell := range cells {
			class, tag := "", tag
			if i < len(table.Align) {
				class = alignmentClasses[table.Align[i]]
			}
			if len(cell) == 0 {
				tag = "td" // an empty header names nothing
			}
			w.wrapLine("<"+tag+class+">", cell, "</"+tag+">")
		}
		w.Raw("</tr>")
	}
	// A wide table scrolls by itself, so the keyboard must be able to reach it.
	if w.Raw("<div class=table tabindex=0><table"); isCrowded(table) {
		w.Raw(" class=crowded")
	}
	w.Raw("><thead>")
	row("th", table.Head)
	w.Raw("</thead><tbody>")
	for _, cells := range table.Rows {
		row("td", cells)
	}
	w.Raw("</tbody></table></div>")
}

// isCrowded reports whether columns of figures fit a phone only if each row's label stands above them.
func isCrowded(table text.Table) bool {
	if len(table.Align) < 2 || slices.ContainsFunc(table.Align[1:], func(a text.Alignment) bool { return a != text.AlignEnd }) {
		return false
	}
	label, figure := 0, 0
	for _, row := range slices.Concat(table.Rows, [][]text.Line{table.Head}) {
		for i, cell := range row {
			for word := range strings.FieldsSeq(cell.Plain()) {
				if width := utf8.RuneCountInString(word) + 1; i == 0 {
					label = max(label, width)
				} else {
					figure = max(figure, width)
				}
			}
		}
	}
	figures := figure * (len(table.Align) - 1)
	return figures <= phoneRow && label+figures > phoneRow*5/6 // letters are wider than digits
}
