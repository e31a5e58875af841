package ftbquests

import (
	"slices"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/format"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// assembler turns a pack into a draft. Its writers work side by side.
type assembler struct {
	format.Input
	pack      *pack
	languages *languages
	tick      book.Icon
	gaps      gaps

	resources    once.Map[string, resource]
	pictures     once.Map[wantedPicture, *text.Picture]
	pictureIcons once.Map[string, book.Icon]
	advancements once.Map[string, *jsontree.Value]
}

func assemble(in format.Input, p *pack, l *languages) *book.Draft {
	a := &assembler{Input: in, pack: p, languages: l, tick: drawTick()}
	draft := &book.Draft{
		Default: l.standard, Locales: l.locales, Icon: a.writer(false).icon(p.object), SaveScripts: []string{"ftbquests"},
		Front: a.translate(false, (*writer).frontPage), Articles: map[string]book.Translations{},
		Entries: make([]*book.EntrySpec, len(p.quests)),
	}
	for _, t := range a.usedTables() {
		draft.Articles[t.page] = a.translate(false, func(w *writer) *book.Content { return w.tablePage(t) })
	}
	parallel.EachIndex(len(p.quests), func(i int) { draft.Entries[i] = a.entry(p.quests[i]) })
	entries := make(map[*quest]*book.EntrySpec, len(p.quests))
	for i, q := range p.quests {
		entries[q] = draft.Entries[i]
	}
	var current *group
	for _, c := range p.chapters {
		category := a.category(c, entries)
		if c.group != current && c.group != nil && !isUnseen(c) {
			current = c.group
			draft.Categories = append(draft.Categories, a.groupCategory(c.group, category.Icon))
		}
		draft.Categories = append(draft.Categories, category)
	}
	for i, category := range draft.Categories {
		category.Order = i
	}
	a.reportGaps()
	return draft
}

func (a *assembler) writer(isUnseen bool) *writer {
	return &writer{assembler: a, in: a.languages.standard, isUnseen: isUnseen}
}

// translate writes a page in each locale that has any words of its own for it.
func (a *assembler) translate(isUnseen bool, write func(*writer) *book.Content) book.Translations {
	texts := book.Translations{}
	for _, code := range a.Needed(a.languages.locales, a.languages.standard) {
		w := a.writer(isUnseen).inLocale(code)
		if page := write(w); w.hasOwnWords || code == a.languages.standard {
			texts[code] = page
		}
	}
	return texts
}

// isUnpublished reports whether the game hides a quest for good, or the settings call it a draft.
func (a *assembler) isUnpublished(q *quest) bool {
	return q.chapter.isInvisible() || slices.Contains(a.Drafts, q.chapter.category) || slices.Contains(a.Drafts, q.entry)
}

func (a *assembler) entry(q *quest) *book.EntrySpec {
	isUnseen := a.isUnpublished(q)
	entry := &book.EntrySpec{
		CategoryID: q.chapter.category, Name: q.id.String(), StableKey: q.id.String(), Icon: a.writer(isUnseen).questIcon(q),
		Placements: []book.Placement{a.pack.place(q.object, q, q.chapter)}, Rules: a.pack.rulesOf(q), Tickable: true,
		Texts: a.translate(isUnseen, func(w *writer) *book.Content { return w.questPage(q) }),
	}
	entry.After, entry.Quota = q.links()
	if q.isOptional() {
		entry.Marks |= book.Optional
	}
	if q.isRepeatable() {
		entry.Marks |= book.Repeatable
	}
	if len(q.tasks) == 0 {
		entry.Marks |= book.Goalless
	}
	return entry
}

// category also places the quests that the chapter links to.
func (a *assembler) category(c *chapter, entries map[*quest]*book.EntrySpec) *book.CategorySpec {
	w := a.writer(isUnseen(c))
	category := &book.CategorySpec{ID: c.category, Icon: w.icon(c.object), Internal: isUnseen(c), Backdrop: w.backdrop(c)}
	if c.group != nil {
		category.Parent = c.group.category
	}
	listed := slices.Clone(c.quests)
	for _, l := range c.links {
		entry := entries[l.quest]
		entry.Placements, listed = append(entry.Placements, a.pack.place(l.object, l.quest, c)), append(listed, l.quest)
	}
	if category.Icon.IsZero() && len(listed) > 0 {
		category.Icon = entries[listed[0]].Icon
	}
	category.Texts = a.translate(isUnseen(c), func(w *writer) *book.Content {
		page := w.content(c.file, w.titleOr(c.object, "unnamed"))
		page.Body = w.prose(c.object, chapterSubtitleField())
		return page
	})
	return category
}

func (a *assembler) groupCategory(g *group, icon book.Icon) *book.CategorySpec {
	if own := a.writer(false).icon(g.object); !own.IsZero() {
		icon = own
	}
	return &book.CategorySpec{ID: g.category, Icon: icon, Group: true, Texts: a.translate(false, func(w *writer) *book.Content {
		return w.content(g.Pos().File, w.titleOr(g.object, "unnamed"))
	})}
}

// isUnseen reports whether the game never lists a chapter.
func isUnseen(c *chapter) bool {
	return c.isInvisible() || len(c.quests) == 0 && !slices.ContainsFunc(c.links, func(l *link) bool { return !l.quest.chapter.isInvisible() })
}

// reference leads to the page of whatever has an id.
func (a *assembler) reference(written string) (text.Reference, bool) {
	wanted, _ := parseID(written)
	return a.referenceTo(a.pack.byID[wanted])
}

// referenceTo keeps the words of a link to what has no page, since the game shows them.
func (a *assembler) referenceTo(target identified) (text.Reference, bool) {
	switch target := target.(type) {
	case *quest:
		return text.Reference{Kind: text.ToEntry, ID: target.entry, KeepsWords: target.chapter.isInvisible()}, true
	case *task:
		return a.referenceTo(target.quest)
	case *link:
		if target.quest != nil {
			return a.referenceTo(target.quest)
		}
	case *chapter:
		return text.Reference{Kind: text.ToCategory, ID: target.category, KeepsWords: isUnseen(target)}, true
	case *group:
		return text.Reference{Kind: text.ToCategory, ID: target.category}, slices.ContainsFunc(target.chapters, func(c *chapter) bool { return !isUnseen(c) })
	}
	return text.Reference{}, false
}

func (w *writer) content(file string, title ...heading) *book.Content {
	page := &book.Content{Locale: w.in, File: file}
	for _, h := range title {
		if h.line != nil {
			page.Title, page.TitleLangs = append(page.Title, h.coded()), append(page.TitleLangs, h.lang)
		}
	}
	return page
}

func (w *writer) titleOr(o object, phrase string) heading {
	if own := w.heading(o, titleField()); own.line != nil {
		return own
	}
	return heading{line: text.Words(w.say(phrase))}
}

func (w *writer) frontPage() *book.Content {
	return w.content(w.pack.Pos().File, w.heading(w.pack.object, titleField()))
}

func (w *writer) questPage(q *quest) *book.Content {
	title := w.heading(q.object, titleField())
	if title.line == nil && len(q.tasks) > 0 {
		title = w.taskTitle(q.tasks[0])
	} else if title.line == nil {
		title = w.titleOr(q.object, "unnamed")
	}
	var body []text.Block
	subtitle := w.heading(q.object, subtitleField())
	if len(subtitle.coded()) > limit.TitleLength {
		body, subtitle = append(body, text.Paragraph(subtitle.line)), heading{}
	}
	description := w.prose(q.object, descriptionField())
	if len(description) > 0 && q.flagOr("hide_text_until_complete", q.chapter.flag("hide_text_until_complete")) {
		description = []text.Block{text.AfterCompletion(description)}
	}
	page := w.content(q.chapter.file, title, subtitle)
	page.Body = slices.Concat(body, description)
	if tasks := w.tasks(q); len(tasks.Deeds) > 0 {
		page.Body = append(page.Body, tasks)
	}
	if rewards := w.rewards(q); len(rewards) > 0 {
		page.Body = append(page.Body, rewards)
	}
	return page
}
