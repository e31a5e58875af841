package patchouli

import (
	"cmp"
	"slices"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// writer makes one page of the site in one locale.
type writer struct {
	*manual
	document     *document
	locale       locale.Code
	fileLocale   locale.Code     // of the file that is read, which is the base locale's unless the folder has its own
	name         string          // of the entry
	isTranslated bool            // some words were found in locale
	originals    map[string]bool // see sentences

	lack  lack         // of the game's page that is being written
	owned []item.Stack // the items that the entry explains
}

// lack says how much of a page only the game can show.
type lack uint8

const (
	lacksNothing lack = iota
	lacksDetail
	lacksSubject // the recipe or figure that the page is there for
)

// article joins an entry's small pages into one text.
func (w *writer) article(pages []*jsontree.Value) []text.Block {
	var j joiner
	originals, anchors := w.document.Get("pages").Items(), map[string]bool{"": true}
	if w.fileLocale != w.base {
		w.originals = sentences(originals)
	}
	for i, page := range pages {
		if !w.exists(page) {
			continue
		}
		lock := page.Get("advancement").Scalar()
		if len(pages) == len(originals) {
			lock = cmp.Or(originals[i].Get("advancement").Scalar(), lock) // a translation opens nothing early
		}
		owned := len(w.owned)
		w.lack = lacksNothing
		blocks := w.page(page, len(j.body) == 0)
		if lock == "" {
			blocks = j.withoutRepeatedHeading(blocks)
		}
		if anchor := page.Get("anchor").Scalar(); !anchors[anchor] {
			blocks, anchors[anchor] = slices.Insert(blocks, 0, text.Block(text.Anchor(anchorID(anchor)))), true
		}
		if lock != "" {
			if w.lack != lacksNothing {
				blocks = append(blocks, gameShowsMore())
			}
			blocks, w.owned, w.lack = locked(lock, blocks), w.owned[:owned], lacksNothing
		}
		j.add(blocks, typeOf(page) == "text", w.lack)
	}
	return j.finish()
}

func locked(advancement string, blocks []text.Block) []text.Block {
	if advancement == "" || len(blocks) == 0 {
		return blocks
	}
	return []text.Block{text.Locked{Fact: advancementID(advancement), Body: blocks}}
}

func gameShowsMore() text.Block { return text.Quote{text.Paragraph(text.Say("book_more_in_game"))} }

// joiner says that the game shows more after each run of pages that lack their subject, or else once, at the end.
type joiner struct {
	body               []text.Block
	heading            string // the last that every reader sees
	wasProse           bool
	lastLack, mostLack lack
}

func (j *joiner) add(blocks []text.Block, isProse bool, lacks lack) {
	if j.lastLack == lacksSubject && lacks != lacksSubject {
		j.body = append(j.body, gameShowsMore())
	}
	if j.wasProse && isProse {
		j.body = flow(j.body, blocks)
	} else {
		j.body = append(j.body, blocks...)
	}
	j.wasProse, j.lastLack, j.mostLack = isProse, lacks, max(j.mostLack, lacks)
}

func (j *joiner) finish() []text.Block {
	if j.lastLack == lacksSubject || j.mostLack == lacksDetail {
		return append(j.body, gameShowsMore())
	}
	return j.body
}

// withoutRepeatedHeading lets a section run on where the book gave each of its pages the same title.
func (j *joiner) withoutRepeatedHeading(blocks []text.Block) []text.Block {
	return slices.DeleteFunc(blocks, func(block text.Block) bool {
		if marked, ok := block.(text.Untranslated); ok && len(marked.Body) == 1 {
			block = marked.Body[0]
		}
		heading, isHeading := block.(text.Heading)
		if !isHeading {
			return false
		}
		before := j.heading
		j.heading = heading.Content.Plain()
		return j.heading == before && before != ""
	})
}
