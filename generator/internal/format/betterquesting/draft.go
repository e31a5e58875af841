package betterquesting

import (
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
	"packbook/generator/internal/model/text"
)

func (b *questBook) draft(w *wording) *book.Draft {
	draft := &book.Draft{
		Default: w.original, Locales: w.locales, Front: book.Translations{}, SaveScripts: []string{"betterquesting"},
		Entries: make([]*book.EntrySpec, len(b.published)),
	}
	for _, code := range w.locales {
		draft.Front[code] = &book.Content{Locale: code, File: b.file}
		if name, _ := w.say(phrase{written: b.name}, code); name != "" {
			draft.Front[code].Title = []string{name}
		}
	}

	listed := make(map[*chapter]rule.Condition, len(b.chapters))
	for i, c := range b.chapters {
		listed[c] = b.listed(c)
		draft.Categories = append(draft.Categories, &book.CategorySpec{
			ID: c.id.String(), Icon: c.icon, Order: i + 1, Internal: c.visibility == hidden, Backdrop: w.backdrop(c.line),
			Rules: &rule.Set{Visible: listed[c], Readable: c.anyMember(rule.Visible)},
			Texts: w.texts(c.face, lineKeys, func(locale.Code) []text.Block { return nil }),
		})
	}
	if slices.ContainsFunc(b.published, func(n *node) bool { return n.home == nil }) {
		draft.Categories = append(draft.Categories, &book.CategorySpec{ID: unlistedID, Order: len(b.chapters) + 1, Reference: true, Texts: w.unlistedTexts()})
	}

	parallel.EachIndex(len(b.published), func(i int) {
		n := b.published[i]
		entry := b.entry(n)
		entry.Rules = b.rulesOf(n, listed)
		entry.Texts = w.texts(n.face, questKeys, func(code locale.Code) []text.Block { return w.deeds(n.quest, code) })
		draft.Entries[i] = entry
	})
	return draft
}

func (b *questBook) entry(n *node) *book.EntrySpec {
	entry := &book.EntrySpec{
		CategoryID: unlistedID, Name: n.id.String(), StableKey: n.id.String(),
		Icon: n.icon, Marks: n.marks, Tickable: true, Internal: b.isInternal(n),
	}
	var kind book.LinkKind
	kind, entry.Quota = n.logic.links(len(n.needs))
	for _, needed := range n.needs {
		entry.After = append(entry.After, book.Dependency{ID: needed.entryID, Kind: kind, Line: needed.link.line, At: needed.link.at})
	}
	for _, p := range n.places {
		placement := book.Placement{
			CategoryID: p.line.id.String(), X: p.x + p.width/2, Y: p.y + p.height/2, Width: p.width, Height: p.height,
			Shape: pick(n.marks&book.Main != 0, "octagon", "rsquare"),
		}
		if p.chapter == n.home {
			entry.CategoryID, entry.Placements = placement.CategoryID, slices.Insert(entry.Placements, 0, placement)
		} else {
			entry.Placements = append(entry.Placements, placement)
		}
	}
	return entry
}

func (b *questBook) isInternal(n *node) bool {
	return n.home != nil && (b.visibilityOf(n) == hidden || n.home.visibility == hidden)
}

func (w *wording) backdrop(l *line) []book.Scenery {
	if l.backdrop == "" {
		return nil
	}
	picture, size := w.picture(l.backdrop, l.at), l.backdropSize
	if picture == nil {
		return nil
	}
	return []book.Scenery{{Picture: picture, X: size / 2, Y: size / 2, Width: size, Height: size}}
}

func (w *wording) unlistedTexts() book.Translations {
	texts := book.Translations{}
	for _, code := range w.locales {
		texts[code] = &book.Content{
			Locale: code, File: w.book.file, Title: []string{w.Say("unlisted_title", code)}, Body: []text.Block{text.Paragraph(text.Say("unlisted_about"))},
		}
	}
	return texts
}
