package render

import (
	"strconv"

	"packbook/generator/internal/model/text"
)

func (w *writer) blocks(blocks []text.Block) {
	for _, block := range blocks {
		w.block(block)
	}
}

func (w *writer) block(block text.Block) {
	switch block := block.(type) {
	case text.Paragraph:
		w.wrapLine("<p>", text.Line(block), "</p>")
	case text.SlotRow:
		w.Raw("<p class=slots>")
		for _, stack := range block {
			w.slot(stack, false)
		}
		w.Raw("</p>")
	case text.Gap:
		w.Raw("<br>")
	case text.PageBreak:
		w.Raw("<hr>")
	case text.Heading:
		w.section(block)
	case text.List:
		w.list(block)
	case text.Steps:
		w.members("<ol class=steps>", block, "</ol>")
	case text.Quote:
		w.wrapBlocks("<blockquote>", block, "</blockquote>")
	case text.Listing:
		w.Element("pre tabindex=0", "\n"+string(block)) // the first line end of a <pre> is dropped
	case text.RawHTML:
		w.Raw(string(block))
	case text.Table:
		w.table(block)
	case text.Facts:
		w.facts(block)
	case text.Tasks:
		w.tasks(block)
	case text.Rewards:
		w.deeds("rewards", w.say("rewards"), block)
	case text.Fold:
		w.wrapLine("<details class=fold><summary>", block.Summary, "</summary>")
		w.wrapBlocks("", block.Body, "</details>")
	case text.AfterCompletion:
		w.Element("p class=until-completion", w.say("until_completion"))
		w.wrapBlocks("<div class=after-completion>", block, "</div>")
	case text.Locked:
		w.Raw("<div")
		w.Attribute("data-fact", block.Fact)
		if w.states != nil && w.states.HasFact(block.Fact) {
			w.Raw(" data-held")
		}
		w.wrapBlocks(" class=locked>", block.Body, "</div>")
	case text.Untranslated:
		w.Raw("<div lang=", block.Locale.Tag(), " dir=", block.Locale.Direction())
		w.wrapBlocks(">", block.Body, "</div>")
	case text.Callout:
		w.Raw(`<div class="callout callout-`, string(block.Kind), `" role=note>`)
		w.Element("strong", w.say("callout_"+string(block.Kind)))
		w.wrapBlocks("", block.Body, "</div>")
	case text.Captioned:
		w.captioned(block)
	case text.Gallery:
		w.wrapBlocks("<div class=gallery>", block, "</div>")
	case text.Footnotes:
		w.footnotes(block)
	case text.Anchor:
		w.Raw("<span")
		w.Attribute("id", w.place.heading(string(block)))
		w.Raw("></span>")
	case text.Recipe:
		w.recipe(block.Recipe, block.Caption)
	case text.Figure:
		w.figure(w.site.Figures.Named(block), block.Caption)
	}
}

func (w *writer) wrapLine(open string, line text.Line, end string) {
	w.Raw(open)
	w.line(line)
	w.Raw(end)
}

func (w *writer) wrapBlocks(open string, blocks []text.Block, end string) {
	w.Raw(open)
	w.blocks(blocks)
	w.Raw(end)
}

func (w *writer) section(heading text.Heading) {
	tag := "h" + strconv.Itoa(max(heading.Level, 2))
	w.Raw("<", tag)
	if heading.Anchor != "" {
		w.Attribute("id", w.place.heading(heading.Anchor))
	}
	w.wrapLine(">", heading.Content, "")
	if heading.Anchor != "" {
		w.Raw("<a class=permalink")
		w.Attribute("href", "#"+w.place.heading(heading.Anchor))
		w.Attribute("aria-label", w.say("permalink"))
		w.Raw("></a>")
	}
	w.Raw("</", tag, ">")
}

func (w *writer) list(list text.List) {
	switch {
	case !list.Numbered:
		w.members("<ul>", list.Items, "</ul>")
	case list.Start == 1:
		w.members("<ol>", list.Items, "</ol>")
	default:
		w.members("<ol start="+strconv.Itoa(list.Start)+">", list.Items, "</ol>")
	}
}

func (w *writer) members(open string, members [][]text.Block, end string) {
	w.Raw(open)
	for _, member := range members {
		w.wrapBlocks("<li>", member, "</li>")
	}
	w.Raw(end)
}

func (w *writer) facts(facts text.Facts) {
	w.Raw("<dl class=facts>")
	for _, fact := range facts {
		w.wrapLine("<dt>", fact.Label, "</dt>")
		w.wrapLine("<dd>", fact.Value, "</dd>")
	}
	w.Raw("</dl>")
}
