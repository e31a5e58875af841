package render

import (
	"strconv"

	"packbook/generator/internal/text"
)

func (m *markup) blocks(blocks []text.Block) {
	for _, block := range blocks {
		m.block(block)
	}
}

func (m *markup) block(block text.Block) {
	switch block := block.(type) {
	case text.Paragraph:
		m.wrapLine("<p>", text.Line(block), "</p>")
	case text.SlotRow:
		m.raw("<p class=slots>")
		for _, stack := range block {
			m.slot(stack, false)
		}
		m.raw("</p>")
	case text.Gap:
		m.raw("<br>")
	case text.PageBreak:
		m.raw("<hr>")
	case text.Heading:
		m.section(block)
	case text.List:
		m.list(block)
	case text.Steps:
		m.members("<ol class=steps>", block, "</ol>")
	case text.Quote:
		m.wrapBlocks("<blockquote>", block, "</blockquote>")
	case text.Listing:
		m.element("pre tabindex=0", "\n"+string(block)) // the first line end of a <pre> is dropped
	case text.RawHTML:
		m.raw(string(block))
	case text.Table:
		m.table(block)
	case text.Facts:
		m.facts(block)
	case text.Fold:
		m.wrapLine("<details class=fold><summary>", block.Summary, "</summary>")
		m.wrapBlocks("", block.Body, "</details>")
	case text.AfterCompletion:
		m.element("p class=until-completion", m.say("until_completion"))
		m.wrapBlocks("<div class=after-completion>", block, "</div>")
	case text.Figure:
		m.figure(m.site.Figures.Named(block), block.Caption)
	}
}

func (m *markup) wrapLine(open string, line text.Line, end string) {
	m.raw(open)
	m.line(line)
	m.raw(end)
}

func (m *markup) wrapBlocks(open string, blocks []text.Block, end string) {
	m.raw(open)
	m.blocks(blocks)
	m.raw(end)
}

func (m *markup) section(heading text.Heading) {
	tag := "h" + strconv.Itoa(max(heading.Level, 2))
	m.raw("<", tag)
	if heading.Anchor != "" {
		m.attribute("id", m.place.heading(heading.Anchor))
	}
	m.wrapLine(">", heading.Content, "")
	if heading.Anchor != "" {
		m.raw("<a class=permalink")
		m.attribute("href", "#"+m.place.heading(heading.Anchor))
		m.attribute("aria-label", m.say("permalink"))
		m.raw("></a>")
	}
	m.raw("</", tag, ">")
}

func (m *markup) list(list text.List) {
	switch {
	case !list.Numbered:
		m.members("<ul>", list.Items, "</ul>")
	case list.Start == 1:
		m.members("<ol>", list.Items, "</ol>")
	default:
		m.members("<ol start="+strconv.Itoa(list.Start)+">", list.Items, "</ol>")
	}
}

func (m *markup) members(open string, members [][]text.Block, end string) {
	m.raw(open)
	for _, member := range members {
		m.wrapBlocks("<li>", member, "</li>")
	}
	m.raw(end)
}

var alignmentClasses = [...]string{text.AlignCentre: " class=centre", text.AlignEnd: " class=end"}

func (m *markup) table(table text.Table) {
	row := func(tag string, cells []text.Line) {
		m.raw("<tr>")
		for i, cell := range cells {
			class, tag := "", tag
			if i < len(table.Align) {
				class = alignmentClasses[table.Align[i]]
			}
			if len(cell) == 0 {
				tag = "td" // an empty header names nothing
			}
			m.wrapLine("<"+tag+class+">", cell, "</"+tag+">")
		}
		m.raw("</tr>")
	}
	// A wide table scrolls by itself, so the keyboard must be able to reach it.
	m.raw("<div class=table tabindex=0><table><thead>")
	row("th", table.Head)
	m.raw("</thead><tbody>")
	for _, cells := range table.Rows {
		row("td", cells)
	}
	m.raw("</tbody></table></div>")
}

func (m *markup) facts(facts text.Facts) {
	m.raw("<dl class=facts>")
	for _, fact := range facts {
		m.wrapLine("<dt>", fact.Label, "</dt>")
		m.wrapLine("<dd>", fact.Value, "</dd>")
	}
	m.raw("</dl>")
}
