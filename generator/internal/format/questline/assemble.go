package questline

import (
	"cmp"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

func (r *reader) assemble(chapters []*chapter) *book.Draft {
	draft := &book.Draft{Default: cmp.Or(r.DefaultLocale, locale.English), Locales: r.locales(), Front: book.Translations{}}
	for i, c := range chapters {
		icon := cmp.Or(iconOf(textOf(c.Get("icon"))), r.iconOfTrail(c.first))
		draft.Categories = append(draft.Categories, &book.CategorySpec{ID: c.id, Icon: book.Icon{Item: icon}, Order: i, Texts: book.Translations{}})
	}
	for i, t := range r.trails {
		r.checkEnglish(t)
		draft.Entries = append(draft.Entries, r.entry(t, i))
	}
	for _, code := range draft.Locales {
		w := newWriter(r, code)
		draft.Front[code] = w.front()
		for i, c := range chapters {
			draft.Categories[i].Texts[code] = w.chapter(c)
		}
		for i, t := range r.trails {
			// A page without one translated word is published as the English one, which says so.
			if page, translated := w.trail(t); translated || code == draft.Default || draft.Default != locale.English {
				draft.Entries[i].Texts[code] = page
			}
		}
	}
	return draft
}

func (r *reader) entry(t *trail, order int) *book.EntrySpec {
	spec := &book.EntrySpec{
		CategoryID: t.category, Name: t.id, StableKey: t.id, Icon: book.Icon{Item: r.iconOfTrail(t)},
		Tickable: true, Order: order, Texts: book.Translations{},
	}
	for _, written := range t.parents() {
		if parent := r.trailByID[textOf(written)]; parent != nil {
			spec.After = append(spec.After, book.Dependency{ID: book.EntryID(parent.category, parent.id), At: written.Pos()})
		}
	}
	return spec
}

// iconOfTrail is that of its first word or, without concepts, the first thing that a goal names.
func (r *reader) iconOfTrail(t *trail) item.ID {
	var icon item.ID
	for _, id := range t.words() {
		icon = cmp.Or(icon, r.vocabulary.icon(id))
	}
	for _, step := range t.steps() {
		for _, name := range []string{"item", "block", "output", "material"} {
			icon = cmp.Or(icon, iconOf(textOf(step.Get("goal").Get(name))))
		}
	}
	return icon
}

func (w *writer) front() *book.Content {
	return &book.Content{Locale: w.code, Title: []string{"HangulQuest"}, Body: []text.Block{text.Paragraph(w.say("introduction"))}}
}

func (w *writer) chapter(c *chapter) *book.Content {
	switch {
	case c.level > 0:
		return w.titled(w.fill("level_chapter", arguments{"level": figure(c.level)}), "")
	case c.Value == nil:
		return w.titled(w.say("other_chapter"), "")
	}
	title := newPassage("chapter."+c.id+".title", c.Get("titleKo"), nil, nil)
	name := w.translation(title)
	if word := w.vocabulary.byKorean[title.korean]; name == nil && title.korean != "" && word != "" {
		name = capitalised(w.translation(w.vocabulary.gloss(word)))
	}
	if name == nil && title.korean == "" {
		name = w.english(readable(c.id))
	}
	page := w.titled(name, title.korean)
	page.File = c.Pos().File
	return page
}

// titled starts a page that has its name in translation, in Korean, or both.
func (w *writer) titled(name text.Line, inKorean string) *book.Content {
	page := &book.Content{Locale: w.code}
	if len(name) > 0 {
		first, _ := name[0].(text.Span)
		page.Title, page.TitleLangs = []string{name.Plain()}, []string{first.Lang}
	}
	if inKorean != "" && inKorean != name.Plain() {
		page.Title, page.TitleLangs = append(page.Title, inKorean), append(page.TitleLangs, "ko")
	}
	return page
}
