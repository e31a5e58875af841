package render

import (
	"strconv"
	"strings"

	"packbook/generator/internal/model/text"
)

// A page gets a list of its headings if it has this many, and about two screens of a phone in bytes of text.
const (
	fewestListedHeadings = 3
	shortestListedText   = 2000
)

// outline lists a long page's headings of the two highest levels.
func (w *writer) outline(body []text.Block) {
	var headings []text.Heading
	top := 6
	for _, block := range body {
		if heading, ok := block.(text.Heading); ok && heading.Anchor != "" {
			headings, top = append(headings, heading), min(top, max(heading.Level, 2))
		}
	}
	if len(headings) < fewestListedHeadings || len(text.Plain(body)) < shortestListedText {
		return
	}
	w.Raw("<details class=outline open>")
	w.Element("summary", w.say("on_this_page"))
	w.Raw("<ul>")
	for _, heading := range headings {
		if heading.Level > top+1 {
			continue
		}
		w.Raw("<li")
		if heading.Level > top {
			w.Raw(" class=below")
		}
		w.Raw("><a")
		w.Attribute("href", "#"+w.place.heading(heading.Anchor))
		w.Raw(">")
		w.Text(strings.TrimSpace(heading.Content.Plain())) // without what a link may have to mask
		w.Raw("</a></li>")
	}
	w.Raw("</ul></details>")
}

// A heading's anchor has no dot, so these are free.
func footnoteID(number int) string { return "note." + strconv.Itoa(number) }

func footnoteMarkID(number int) string { return "mark." + strconv.Itoa(number) }

func (w *writer) footnoteMark(mark text.FootnoteMark) {
	w.Raw("<sup class=footnote><a role=doc-noteref")
	if !mark.IsRepeat {
		w.Attribute("id", w.place.heading(footnoteMarkID(mark.Number)))
	}
	w.Attribute("href", "#"+w.place.heading(footnoteID(mark.Number)))
	w.Raw(">")
	w.Number(mark.Number)
	w.Raw("</a></sup>")
}

func (w *writer) footnotes(notes text.Footnotes) {
	w.Raw("<ol class=footnotes")
	w.Attribute("aria-label", w.say("footnotes"))
	w.Raw(">")
	for i, note := range notes {
		w.Raw("<li")
		w.Attribute("id", w.place.heading(footnoteID(i+1)))
		w.wrapBlocks(">", note, "<a role=doc-backlink")
		w.Attribute("href", "#"+w.place.heading(footnoteMarkID(i+1)))
		w.Attribute("aria-label", w.say("footnote_back"))
		w.Raw(">↑</a></li>")
	}
	w.Raw("</ol>")
}

func (w *writer) captioned(block text.Captioned) {
	w.wrapBlocks("<figure class=captioned>", block.Body, "")
	w.wrapLine("<figcaption>", block.Caption, "</figcaption></figure>")
}
