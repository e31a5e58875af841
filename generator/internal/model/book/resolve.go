package book

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/model/text"
)

// mostSuggestions bounds the searches for a nearest id, each of which reads every id.
const mostSuggestions = 100

// Choices are the settings that shape a book. The zero value publishes all of it.
type Choices struct {
	Locales       []locale.Code // to publish; one that the source lacks is all fallback
	CategoryOrder []string      // these come first
	Drafts        []string      // categories and entries to leave out
	Title         string        // for an edition's front page, in place of the source's
}

// Resolve links and orders a draft in each locale. It reports what is wrong, and returns nil if that leaves no order.
func Resolve(draft *Draft, choices Choices, report *diag.Report) *Book {
	draft = withoutDrafts(draft, choices.Drafts)
	codes := slices.Clone(choices.Locales)
	if len(codes) == 0 {
		codes = slices.Clone(draft.Locales)
	}
	slices.Sort(codes)
	codes = slices.Compact(codes)

	resolved := &Book{Editions: make([]*Edition, len(codes)), Icon: draft.Icon, ProgressInGame: draft.ProgressInGame}
	if front := draft.Front[draft.Default]; front != nil {
		resolved.Name = text.Strip(Page{Content: front}.Heading(""))
	}
	var group sync.WaitGroup
	for i, code := range codes {
		group.Go(func() {
			r := resolver{draft: draft, report: report, Edition: &Edition{Locale: code}}
			if r.resolve(choices) {
				resolved.Editions[i] = r.Edition
			}
		})
	}
	group.Wait()
	if slices.Contains(resolved.Editions, nil) {
		return nil
	}
	resolved.Default = resolved.Editions[max(slices.Index(codes, draft.Default), 0)]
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
	if !r.orderEntries() {
		return false
	}
	r.orderCategories(choices.CategoryOrder)
	return true
}

func (r *resolver) page(texts Translations) (Page, bool) {
	if own := texts[r.Locale]; own != nil {
		return Page{Content: own}, true
	}
	return Page{Content: texts[r.draft.Default], Fallback: true}, texts[r.draft.Default] != nil
}

func (r *resolver) addFront(title string) {
	front, found := r.page(r.draft.Front)
	if !found {
		front = Page{Content: &Content{Locale: r.Locale}}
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

func (r *resolver) addArticles() {
	for _, name := range slices.Sorted(maps.Keys(r.draft.Articles)) {
		if page, found := r.page(r.draft.Articles[name]); found {
			r.Articles = append(r.Articles, &Article{Page: page, Name: name})
		}
	}
}

func (r *resolver) link() {
	for _, entry := range r.Entries {
		for _, dependency := range entry.After {
			needed := r.find(dependency)
			// Its Unlocks ends with this entry if the same dependency was written twice.
			if needed != nil && (len(needed.Unlocks) == 0 || needed.Unlocks[len(needed.Unlocks)-1] != entry) {
				entry.Requires = append(entry.Requires, Requirement{needed, dependency.Note})
				needed.Unlocks = append(needed.Unlocks, entry)
			}
		}
	}
	for _, category := range r.Categories {
		for _, dependency := range category.OpenedBy {
			if opener := r.find(dependency); opener != nil {
				category.Openers, opener.Opens = append(category.Openers, opener), append(opener.Opens, category)
			}
		}
	}
}

func (r *resolver) find(dependency Dependency) *Entry {
	found := r.EntryByID[dependency.ID]
	if found == nil {
		r.report.Add(diag.Errorf(dependency.At, "unknown-dependency", "no entry %s", diag.Quote(dependency.ID)).WithHint(r.hintFor(dependency)))
	}
	return found
}

// hintFor spells the nearest id as briefly as the author spelled the wrong one.
func (r *resolver) hintFor(dependency Dependency) string {
	const otherwise = "an id is the category's name, a dot and the entry's name, in the same letter case as their files"
	if r.suggestions++; r.suggestions > mostSuggestions {
		return otherwise
	}
	nearest := suggest.Nearest(dependency.ID, maps.Keys(r.EntryByID))
	if nearest == "" {
		nearest = r.namesake(dependency.ID)
	}
	if nearest == "" {
		return otherwise
	}
	if implied, ok := strings.CutSuffix(dependency.ID, dependency.At.Excerpt().Marked); ok && r.EntryByID[nearest].CategoryID == implied {
		nearest = strings.TrimPrefix(nearest, implied)
	}
	return "did you mean " + diag.Quote(nearest) + "?"
}

// namesake finds an entry that has the right name and lies in another category.
func (r *resolver) namesake(id string) string {
	name := id[strings.IndexByte(id, '.')+1:]
	for _, entry := range r.Entries {
		if strings.EqualFold(entry.Name, name) {
			return entry.ID
		}
	}
	return ""
}
