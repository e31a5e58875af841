package ftbquests

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

// writer makes one page in one locale.
type writer struct {
	*assembler
	in locale.Code
	// isUnseen says that no player can see the page, so that its faults do not matter.
	isUnseen bool
	// hasOwnWords says that the locale has something of its own for the page, which otherwise falls back as a whole.
	hasOwnWords bool

	expanded  int // bytes of text so far, with what keys have brought in
	isRefused bool
}

func (w *writer) note(mistake diag.Diagnostic) {
	if !w.isUnseen {
		w.Report.Add(mistake)
	}
}

// inLocale is a writer of the same page for words that are taken from another locale.
func (w *writer) inLocale(code locale.Code) *writer {
	return &writer{assembler: w.assembler, in: code, isUnseen: w.isUnseen, expanded: w.expanded, isRefused: w.isRefused}
}

// heading is a title or a subtitle.
type heading struct {
	line text.Line
	lang string // as in book.Content.TitleLangs
}

// heading reads a text of one line. It is empty if the author wrote none.
func (w *writer) heading(o object, field textField) (h heading) {
	written, from := w.languages.field(o, field, w.in)
	for _, line := range written {
		r := w.row(line, from)
		if len(h.line) > 0 {
			h.line = append(h.line, text.LineBreak{})
		}
		h.line = append(h.line, slices.DeleteFunc(r.line, isPicture)...)
		if !r.isOwn && r.foreign != "" && r.foreign.Language() != w.in.Language() {
			h.lang = r.foreign.Tag()
		}
	}
	if strings.TrimSpace(text.Strip(h.coded())) == "" {
		return heading{}
	}
	return h
}

func (h heading) coded() string { return strings.TrimSpace(coded(h.line, " ")) }

// coded writes a line's words with § codes, and its line breaks as lineEnd.
func coded(line text.Line, lineEnd string) string {
	var spans []text.Span
	for inline := range text.Inlines([]text.Block{text.Paragraph(line)}) {
		switch inline := inline.(type) {
		case text.Span:
			inline.Text = strings.ReplaceAll(inline.Text, text.Mark, "")
			spans = append(spans, inline)
		case text.Key:
			spans = append(spans, text.Span{Text: string(inline)})
		case text.LineBreak:
			spans = append(spans, text.Span{Text: lineEnd})
		default:
		}
	}
	return text.Coded(spans)
}

func isPicture(inline text.Inline) bool {
	_, is := inline.(text.Image)
	return is
}

// prose reads a text of many lines. Those that the locale lacks are marked, unless it lacks them all.
func (w *writer) prose(o object, field textField) []text.Block {
	written, from := w.languages.field(o, field, w.in)
	type run struct {
		locale locale.Code
		rows   []row
	}
	var runs []run
	for _, line := range written {
		r, in := w.row(line, from), w.in
		switch {
		case !r.isOwn && r.foreign != "" && r.foreign.Language() != w.in.Language():
			r, in = w.inLocale(r.foreign).row(line, from), r.foreign
		case !r.isOwn && r.foreign == "" && len(runs) > 0:
			in = runs[len(runs)-1].locale
		}
		if len(runs) == 0 || runs[len(runs)-1].locale != in {
			runs = append(runs, run{locale: in})
		}
		runs[len(runs)-1].rows = append(runs[len(runs)-1].rows, r)
	}
	isWhollyStandard := !slices.ContainsFunc(runs, func(each run) bool {
		return each.locale != w.languages.standard && slices.ContainsFunc(each.rows, func(r row) bool { return r.isOwn })
	})
	var blocks []text.Block
	for _, each := range runs {
		if laidOut := layOut(each.rows); each.locale == w.in || isWhollyStandard {
			blocks = append(blocks, laidOut...)
		} else {
			blocks = append(blocks, text.Untranslated{Locale: each.locale, Body: laidOut})
		}
	}
	return trimPageBreaks(blocks)
}

// layOut keeps lines together as the game does, and starts a paragraph where it leaves a gap.
func layOut(rows []row) (blocks []text.Block) {
	var paragraph, current text.Line
	endParagraph := func() {
		if len(paragraph) > 0 {
			blocks, paragraph = append(blocks, text.Paragraph(paragraph)), nil
		}
	}
	endLine := func() {
		switch {
		case !slices.ContainsFunc(current, isSeen):
			endParagraph()
		case len(paragraph) == 0:
			paragraph = current
		default:
			paragraph = append(append(paragraph, text.LineBreak{}), current...)
		}
		current = nil
	}
	for _, r := range rows {
		for _, inline := range r.line {
			switch inline := inline.(type) {
			case text.LineBreak:
				endLine()
			case text.Image:
				endLine()
				endParagraph()
				blocks = append(blocks, text.Figure(inline))
			default:
				current = append(current, inline)
			}
		}
		if endLine(); r.isPageBreak {
			endParagraph()
			blocks = append(blocks, text.PageBreak{})
		}
	}
	endParagraph()
	return blocks
}

func isSeen(inline text.Inline) bool {
	span, isSpan := inline.(text.Span)
	return !isSpan || strings.TrimSpace(span.Text) != ""
}

// trimPageBreaks drops those around an empty page, such as one whose picture is missing.
func trimPageBreaks(blocks []text.Block) (kept []text.Block) {
	isPending := false
	for _, block := range blocks {
		if _, isBreak := block.(text.PageBreak); isBreak {
			isPending = len(kept) > 0
			continue
		}
		if isPending {
			kept = append(kept, text.PageBreak{})
		}
		kept, isPending = append(kept, block), false
	}
	return kept
}
