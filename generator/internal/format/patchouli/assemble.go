package patchouli

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

func (m *manual) assemble() *book.Draft {
	draft := &book.Draft{Default: m.base, Locales: m.locales(), SaveScripts: []string{"patchouli"}}
	if slices.Contains(draft.Locales, m.DefaultLocale) {
		draft.Default = m.DefaultLocale
	}
	m.published, m.fallback = m.Needed(draft.Locales, draft.Default), draft.Default
	front := &document{Value: m.fields, id: m.id}
	draft.Front, draft.Icon = m.texts(front, (*writer).front), m.writer(front, m.base).bookIcon()

	for _, c := range inOrder(m.categories) {
		c.spec = &book.CategorySpec{ID: c.name, Icon: m.writer(c.document, m.base).icon(c.Get("icon")), Order: number(c.Get("sortnum"), 0), Padlocked: true}
		if c.spec.Texts = m.texts(c.document, (*writer).category); c.parent != nil {
			c.spec.Parent = c.parent.name
		}
		draft.Categories = append(draft.Categories, c.spec)
	}
	entries := inOrder(m.entries)
	parallel.Each(entries, m.specify)
	for _, e := range entries {
		draft.Entries = append(draft.Entries, e.spec)
	}
	m.addLocks(entries)
	m.addAdvancements(draft, entries)
	return draft
}

// locales are those with a folder and, where texts are keys, those whose language files have any entry's name or text.
func (m *manual) locales() []locale.Code {
	codes := slices.Clone(m.folderLocales)
	if !m.i18n {
		return codes
	}
	var keys []string
	for _, e := range inOrder(m.entries) {
		keys = append(keys, e.Get("name").Scalar())
		for _, page := range e.Get("pages").Items() {
			keys = append(keys, cmp.Or(page.Scalar(), page.Get("text").Scalar()))
		}
	}
	for _, code := range m.languageFileLocales() {
		if !slices.Contains(codes, code) && len(codes) < limit.Locales && slices.ContainsFunc(keys, func(key string) bool {
			found, _ := m.Assets.Text(key, code)
			return found != ""
		}) {
			codes = append(codes, code)
		}
	}
	slices.Sort(codes)
	return codes
}

// languageFileLocales looks only at the book's own mod, or at the pack's own files.
func (m *manual) languageFileLocales() []locale.Code {
	var names []string
	if m.folder == nil {
		names = m.Assets.List("assets/" + m.namespace() + "/lang")
	} else {
		names = slices.DeleteFunc(m.Assets.List("assets/*/lang"), func(name string) bool { return m.Assets.HasMod(strings.Split(name, "/")[1]) })
	}
	var codes []locale.Code
	for _, name := range names {
		if code, isLocale := locale.Parse(strings.TrimSuffix(path.Base(name), path.Ext(name))); isLocale {
			codes = append(codes, code)
		}
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

func (m *manual) writer(of *document, code locale.Code) *writer {
	w := &writer{manual: m, document: of, locale: code, fileLocale: m.base}
	if of.translations[code] != nil || code == m.base {
		w.fileLocale, w.isTranslated = code, true
	}
	return w
}

// texts writes a page in each locale that has any of its words.
func (m *manual) texts(of *document, write func(w *writer, fields *jsontree.Value) ([]passage, []text.Block)) book.Translations {
	texts := book.Translations{}
	for _, code := range m.published {
		w, fields := m.writer(of, code), cmp.Or(of.translations[code], of.Value)
		if !w.isTranslated && !m.i18n && of.translations != nil {
			continue
		}
		titles, body := write(w, fields)
		if !w.isTranslated {
			continue
		}
		content := &book.Content{Locale: code, Body: body, File: fields.Pos().File}
		for _, title := range slices.DeleteFunc(titles, func(title passage) bool { return title.text == "" }) {
			tag := ""
			if !w.speaks(title) {
				tag = title.locale.Tag()
			}
			content.Title, content.TitleLangs = append(content.Title, title.text), append(content.TitleLangs, tag)
		}
		texts[code] = content
	}
	texts[m.fallback] = cmp.Or(texts[m.fallback], texts[m.base])
	return texts
}

func (w *writer) front(fields *jsontree.Value) ([]passage, []text.Block) {
	name := w.title(fields.Get("name"), true)
	if name.text == "" {
		name = passage{text: readable(w.id), locale: w.base}
	}
	titles := []passage{name}
	// A mod's repository has ${version} where its build puts the number.
	if subtitle := w.title(fields.Get("subtitle"), true); number(fields.Get("version"), 0) == 0 && !strings.Contains(subtitle.text, "${") {
		titles = append(titles, subtitle)
	}
	body := w.prose(w.read(fields.Get("landing_text"), true))
	if truth(fields.Get("pamphlet"), false) {
		var list text.List
		for _, e := range slices.SortedStableFunc(slices.Values(inOrder(w.entries)), func(a, b *entry) int { return a.rank() - b.rank() }) {
			if !truth(e.Get("secret"), false) {
				list.Items = append(list.Items, []text.Block{text.Paragraph{text.Reference{ID: e.siteID()}}})
			}
		}
		body = append(body, list)
	}
	return titles, body
}

func (w *writer) bookIcon() book.Icon {
	if icon := w.icon(first(w.fields, "index_icon", "custom_book_item")); !icon.IsZero() {
		return icon
	}
	if model := (item.ID{Name: w.fields.Get("model").Scalar()}); isID(model.Name) && w.Assets.HasIcon(model) {
		return book.Icon{Item: model}
	}
	return book.Icon{}
}

func (w *writer) nameOf(fields *jsontree.Value) passage {
	name := w.title(fields.Get("name"), w.i18n)
	if name.text == "" {
		w.warnOnce(diag.Warnf(fields.Pos(), "no-title", "this has no name, so its file's is shown").WithHint(`add a line such as "name": "Kilns"`))
		name = passage{text: readable(w.document.id), locale: w.base}
	}
	return name
}

func (w *writer) category(fields *jsontree.Value) ([]passage, []text.Block) {
	name, description := w.nameOf(fields), w.read(fields.Get("description"), w.i18n)
	if description.text == name.text {
		return []passage{name}, nil
	}
	return []passage{name}, w.prose(description)
}

// rank puts entries with priority first, and then goes by sortnum.
func (e *entry) rank() int {
	const widest = 1 << 28
	rank := min(max(number(e.Get("sortnum"), 0), -widest), widest)
	if truth(e.Get("priority"), false) {
		rank -= 3 * widest
	}
	return rank
}

func (m *manual) specify(e *entry) {
	e.spec = &book.EntrySpec{
		CategoryID: e.category.name, Name: e.name, StableKey: e.id, Icon: m.writer(e.document, m.base).icon(e.Get("icon")),
		Order: e.rank(), Alphabetical: true, Padlocked: true,
	}
	if truth(e.Get("priority"), false) {
		e.spec.Marks |= book.Featured
	}
	var owned []item.Stack
	e.spec.Texts = m.texts(e.document, func(w *writer, fields *jsontree.Value) ([]passage, []text.Block) {
		name := w.nameOf(fields)
		w.name = name.text
		body := w.article(listed(fields.Get("pages")))
		if w.locale == m.base {
			owned = w.owned
		}
		return []passage{name}, body
	})
	pages := e.Get("pages").Items()
	for _, mapping := range e.Get("extra_recipe_mappings").Members() {
		if page := number(mapping.Value, -1); page < 0 || page >= len(pages) || pages[page].Get("advancement").Scalar() != "" {
			continue
		}
		for _, one := range parseItems(mapping.Name) {
			owned = append(owned, one.Stack)
		}
	}
	seen := map[item.ID]bool{}
	for _, stack := range owned {
		if id := (item.ID{Name: stack.Name, Meta: stack.Metas.First()}); stack.Name != "" && !seen[id] {
			seen[id], e.spec.Explains = true, append(e.spec.Explains, stack.Spec)
		}
	}
}
