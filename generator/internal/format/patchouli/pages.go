package patchouli

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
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
	fileLocale   locale.Code // of the file that is read, which is the base locale's unless the folder has its own
	name         string      // of the entry
	isTranslated bool        // some words were found in locale

	gameShowsMore bool
	owned         []item.Stack // the items that the entry explains
}

// article joins an entry's small pages into one text.
func (w *writer) article(pages []*jsontree.Value) []text.Block {
	var body []text.Block
	originals, anchors := w.document.Get("pages").Items(), map[string]bool{"": true}
	wasProse, showsMore := false, false
	for i, page := range pages {
		lock := page.Get("advancement").Scalar()
		if len(pages) == len(originals) {
			lock = cmp.Or(originals[i].Get("advancement").Scalar(), lock) // a translation opens nothing early
		}
		if !w.exists(page) {
			continue
		}
		owned := len(w.owned)
		w.gameShowsMore = false
		blocks := w.page(page, len(body) == 0)
		if anchor := page.Get("anchor").Scalar(); !anchors[anchor] {
			blocks, anchors[anchor] = slices.Insert(blocks, 0, text.Block(text.Anchor(anchorID(anchor)))), true
		}
		if lock == "" {
			showsMore = showsMore || w.gameShowsMore
		} else {
			blocks, w.owned = locked(lock, withNote(blocks, w.gameShowsMore)), w.owned[:owned]
		}
		if isProse := typeOf(page) == "text"; wasProse && isProse {
			body = flow(body, blocks)
		} else {
			body, wasProse = append(body, blocks...), isProse
		}
	}
	return withNote(body, showsMore)
}

func locked(advancement string, blocks []text.Block) []text.Block {
	if advancement == "" || len(blocks) == 0 {
		return blocks
	}
	return []text.Block{text.Locked{Fact: advancementID(advancement), Body: blocks}}
}

func withNote(blocks []text.Block, gameShowsMore bool) []text.Block {
	if !gameShowsMore {
		return blocks
	}
	return append(blocks, text.Quote{text.Paragraph(text.Say("book_more_in_game"))})
}

// typeOf is a page's or a component's type, without the namespace of the built-in ones.
func typeOf(part *jsontree.Value) string {
	return strings.TrimPrefix(strings.ToLower(cmp.Or(part.Get("type").Scalar(), "text")), packNamespace+":")
}

func (w *writer) page(page *jsontree.Value, isFirst bool) []text.Block {
	if page.Kind() != jsontree.Object {
		return w.prose(w.read(page, w.i18n))
	}
	title, words := w.title(page.Get("title"), w.i18n), w.prose(w.read(page.Get("text"), w.i18n))
	switch kind := typeOf(page); kind {
	case "text", "link":
		if isFirst {
			title.text = "" // the game shows the entry's name there
		}
		return slices.Concat(w.heading(title), words, w.button(page))
	case "empty":
		return nil
	case "crafting", "smelting", "blasting", "smoking", "campfire", "stonecutting", "smithing":
		return append(w.recipePage(page, kind, title), words...)
	case "spotlight":
		return slices.Concat(w.heading(title), w.slots(w.itemsOf(page.Get("item")), truth(page.Get("link_recipe"), false)), words)
	case "image":
		return w.captioned(w.imagePage(page), title, words)
	case "multiblock":
		return w.captioned(w.multiblockPage(page), w.title(page.Get("name"), w.i18n), words)
	case "entity":
		w.gameShowsMore = true
		return append(w.heading(w.creature(page)), words...)
	case "relations":
		return append(w.relations(page, title), words...)
	case "quest":
		return slices.Concat(w.headingOr(title, "book_objective"), words, w.goal(page.Get("trigger").Scalar()))
	default:
		return w.customPage(page)
	}
}

// heading leaves out a title that only repeats the entry's.
func (w *writer) heading(title passage) []text.Block {
	if title.text == "" || strings.EqualFold(text.Strip(title.text), text.Strip(w.name)) {
		return nil
	}
	return w.marked(title, text.Heading{Level: 1, Content: text.Styled(title.text)})
}

func (w *writer) headingOr(title passage, phrase string) []text.Block {
	if title.text == "" {
		return []text.Block{text.Heading{Level: 1, Content: text.Say(phrase)}}
	}
	return w.heading(title)
}

// longestCaption is in characters. The game has room for two or three lines below a picture.
const longestCaption = 90

// captioned gives a lone figure its title or, for want of one, a short and plain text as its caption.
func (w *writer) captioned(figures []text.Figure, title passage, words []text.Block) []text.Block {
	if len(figures) == 1 && title.text != "" && w.speaks(title) {
		figures[0].Caption, title.text = text.Strip(title.text), ""
	} else if only, ok := last(words).(text.Paragraph); ok && len(words) == 1 && len(figures) == 1 && isCaption(text.Line(only)) {
		figures[0].Caption, words = text.Line(only).Plain(), nil
	}
	blocks := w.heading(title)
	for _, figure := range figures {
		blocks = append(blocks, figure)
	}
	return append(blocks, words...)
}

func isCaption(line text.Line) bool {
	return utf8.RuneCountInString(line.Plain()) <= longestCaption && !slices.ContainsFunc(line, func(inline text.Inline) bool {
		span, isSpan := inline.(text.Span)
		return !isSpan || span.Style.Effects&text.Obfuscated != 0
	})
}

// button is the link of a link page.
func (w *writer) button(page *jsontree.Value) []text.Block {
	field := page.Get("url")
	if field == nil {
		return nil
	}
	if !isWebAddress(field.Scalar()) {
		w.warnOnce(diag.Warnf(field.Pos(), "bad-value", "this is no web address, so it is left out").WithHint("start it with https://"))
		return nil
	}
	label := w.title(page.Get("link_text"), w.i18n)
	return w.marked(label, text.Paragraph{text.Link{URL: field.Scalar(), Content: text.Styled(cmp.Or(label.text, field.Scalar()))}})
}

// creature is the name on an entity page, if the page or a language file gives one.
func (w *writer) creature(page *jsontree.Value) passage {
	if page.Get("name").Scalar() != "" {
		return w.title(page.Get("name"), w.i18n)
	}
	id, _, _ := strings.Cut(page.Get("entity").Scalar(), "{")
	name, code, _ := w.lookUp(creatureKey(id))
	return asTitle(passage{text: name, locale: code})
}

func creatureKey(id string) string {
	return "entity." + strings.Replace(qualified(id, "minecraft"), ":", ".", 1)
}

func (w *writer) relations(page *jsontree.Value, title passage) []text.Block {
	var list text.List
	for _, field := range listed(page.Get("entries")) {
		if id, found := meant(w.manual, field.Scalar(), w.document, w.entries); found != nil {
			list.Items = append(list.Items, []text.Block{text.Paragraph{text.Reference{ID: found.siteID(), At: field.Pos()}}})
		} else if !w.switchedOff[id] {
			w.warnOnce(diag.Warnf(field.Pos(), "dead-link", "no entry %s, so it is left out%s", diag.Quote(field.Scalar()), emptiesTheBook).
				WithHint(w.gaps.hint(id, maps.Keys(w.entries), "write an entry's path below entries, without .json")))
		}
	}
	if len(list.Items) == 0 {
		return nil
	}
	return append(w.headingOr(title, "book_related"), list)
}

// warnOnce reports what is the same in every language, for the base locale alone.
func (w *writer) warnOnce(warning diag.Diagnostic) {
	if w.locale == w.base {
		w.gaps.add(warning)
	}
}
