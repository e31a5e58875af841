package book

import (
	"slices"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

// Choices are the settings that shape a book. The zero value publishes all of it.
type Choices struct {
	Locales       []locale.Code // to publish; one that the source lacks is all fallback
	CategoryOrder []string      // these come first
	Drafts        []string      // categories and entries to leave out
	ShowInternal  bool          // publish what no player can ever see
	Title         string        // for an edition's front page, in place of the source's
}

// Resolve links and orders a draft in each locale. It reports what is wrong, and returns nil if the book is too large.
func Resolve(draft *Draft, choices Choices, report *diag.Report) *Book {
	draft, unfinished := withoutDrafts(draft, choices.Drafts)
	codes := slices.Clone(choices.Locales)
	if len(codes) == 0 {
		codes = slices.Clone(draft.Locales)
	}
	slices.Sort(codes)
	codes = slices.Compact(codes)

	resolved := &Book{Editions: make([]*Edition, len(codes)), Icon: draft.Icon, Choices: draft.Choices, SaveScripts: draft.SaveScripts}
	if front := draft.Front[draft.Default]; front != nil {
		resolved.Name = text.Strip(Page{Content: front}.Heading(""))
	}
	var group sync.WaitGroup
	for i, code := range codes {
		group.Go(func() {
			r := resolver{draft: draft, report: report, Edition: &Edition{Locale: code}}
			if r.resolve(choices) {
				resolved.Editions[i] = r.Edition
				r.Logic = sync.OnceValue(func() *Logic { return compile(resolved.Editions[i], unfinished) })
			}
		})
	}
	group.Wait()
	if slices.Contains(resolved.Editions, nil) {
		return nil
	}
	resolved.Default = resolved.Editions[max(slices.Index(codes, draft.Default), 0)]
	for _, edition := range resolved.Editions {
		if hasSameRules(edition, resolved.Default) {
			edition.Logic = resolved.Default.Logic
		}
	}
	return resolved
}

// resolver builds one edition.
type resolver struct {
	*Edition
	draft       *Draft
	report      *diag.Report
	suggestions int
}

func (r *resolver) resolve(choices Choices) bool {
	r.addFront(choices.Title)
	r.addCategories()
	r.addEntries()
	r.addArticles()
	r.addFacts()
	if len(r.Entries) > limit.Entries {
		r.report.Add(diag.Errorf(diag.Pos{}, "limit", "cannot publish the book in %s: %v", r.Locale, limit.Count(limit.Entries, "entries")))
		return false
	}
	for page := range r.Pages() {
		if slices.ContainsFunc(page.Title, func(line string) bool { return len(line) > limit.TitleLength }) {
			r.report.Add(diag.Errorf(diag.File(page.File), "limit", "cannot use this title: %v", limit.Count(limit.TitleLength, "bytes")).
				WithHint("if it is meant as the page's text, the line that starts the text is missing"))
		}
	}
	r.link()
	r.orderEntries()
	if !choices.ShowInternal {
		r.setInternalApart()
	}
	r.place()
	r.orderCategories(choices.CategoryOrder)
	return true
}

func (r *resolver) addFront(title string) {
	front, found := r.page(r.draft.Front)
	if !found {
		front = Page{Content: &Content{Locale: r.Locale}, TextLocale: r.Locale}
	}
	if title != "" {
		renamed := *front.Content
		renamed.Title = append([]string{title}, front.Subtitles()...)
		front.Content = &renamed
	}
	r.Front = front
}

func (r *resolver) addCategories() {
	r.CategoryByID = make(map[string]*Category, len(r.draft.Categories))
	for _, spec := range r.draft.Categories {
		if page, found := r.page(spec.Texts); found {
			category := &Category{CategorySpec: spec, Page: page}
			r.Categories, r.CategoryByID[spec.ID] = append(r.Categories, category), category
		}
	}
}

func (r *resolver) addEntries() {
	r.EntryByID = make(map[string]*Entry, len(r.draft.Entries))
	entries := make([]Entry, len(r.draft.Entries))
	for i, spec := range r.draft.Entries {
		page, found := r.page(spec.Texts)
		category := r.CategoryByID[spec.CategoryID]
		if !found || category == nil {
			continue
		}
		entry := &entries[i]
		*entry = Entry{EntrySpec: spec, Page: page, ID: spec.FullID(), Index: len(r.Entries), Category: category, Local: spec.Texts[r.draft.Default] == nil}
		if twin := r.EntryByID[entry.ID]; twin != nil {
			r.report.Add(diag.Errorf(diag.File(page.File), "duplicate-id", "%s has the same id, %s", twin.File, diag.Quote(entry.ID)).
				WithHint("rename one of them"))
			continue
		}
		r.Entries, r.EntryByID[entry.ID] = append(r.Entries, entry), entry
	}
}

func (r *resolver) addFacts() {
	for _, spec := range r.draft.Facts {
		if page, found := r.page(spec.Texts); found {
			r.Facts = append(r.Facts, &Fact{spec, page})
		}
	}
}
