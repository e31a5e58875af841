package progress

import (
	"fmt"
	"slices"

	"packbook/generator/internal/model/book"
)

// Snapshots holds a player's state in each edition.
type Snapshots map[*book.Edition]*Snapshot

// ComputeAll is Compute for every edition.
func ComputeAll(b *book.Book, save Save) Snapshots {
	all := Snapshots{}
	for _, edition := range b.Editions {
		all[edition] = Compute(edition, save)
	}
	return all
}

// Mask returns a copy of the book that holds only what the game shows at this progress, so that
// nothing made from it can leak. It copies field by field: what is not named here stays secret.
// References in its text may name entries that it lacks.
func Mask(whole *book.Book, states Snapshots) (*book.Book, Snapshots) {
	masked := &book.Book{Icon: whole.Icon, Name: whole.Name, Masked: true}
	maskedStates := Snapshots{}
	for _, edition := range whole.Editions {
		m := newMasker(edition, states[edition])
		m.maskCategories()
		m.maskEntries()
		m.link()
		m.maskTexts()
		masked.Editions, maskedStates[m.masked] = append(masked.Editions, m.masked), m.maskedStates
		if edition == whole.Default {
			masked.Default = m.masked
		}
	}
	return masked, maskedStates
}

// masker copies what is visible from one edition to a new one.
type masker struct {
	whole, masked        *book.Edition
	states, maskedStates *Snapshot
	categories           []*book.Category // the copies by the originals' index; nil where Hidden
	entries              []*book.Entry
}

func newMasker(whole *book.Edition, states *Snapshot) *masker {
	m := &masker{
		whole:        whole,
		states:       states,
		masked:       &book.Edition{Locale: whole.Locale, CategoryByID: map[string]*book.Category{}, EntryByID: map[string]*book.Entry{}},
		maskedStates: &Snapshot{TutorialDone: states.TutorialDone, facts: states.facts},
		categories:   make([]*book.Category, len(whole.Categories)),
		entries:      make([]*book.Entry, len(whole.Entries)),
	}
	if states.TutorialDone {
		m.maskedStates.Book = states.Book
	}
	return m
}

// nameAlone is a page with at most its name.
func nameAlone(page book.Page, isNamed bool) book.Page {
	content := &book.Content{Locale: page.Locale}
	if isNamed {
		content.Title, content.TitleLangs = page.Title[:min(1, len(page.Title))], page.TitleLangs
	}
	return book.Page{Content: content, Fallback: page.Fallback}
}

// outline is what stands for an icon until its owner is named.
func outline(icon book.Icon, isPadlocked bool) book.Icon {
	if isPadlocked {
		icon = book.Icon{}
	}
	icon.Silhouette = true
	return icon
}

// standIn is an id that tells nothing. Stand-ins sort as they were numbered.
func standIn(number int) string { return fmt.Sprintf("?%06d", number) }

func (m *masker) maskCategories() {
	var visible []*book.Category
	for _, category := range m.whole.Categories {
		tally := m.states.Category(category)
		if tally.State == Hidden {
			continue
		}
		shown := m.maskCategory(category, tally)
		if shown.Index = len(visible); tally.State < Progressed {
			tally = Tally{State: tally.State, Greyed: tally.Greyed}
		}
		m.categories[category.Index], visible = shown, append(visible, category)
		m.masked.Categories, m.maskedStates.categories = append(m.masked.Categories, shown), append(m.maskedStates.categories, tally)
	}
	slices.SortFunc(visible, m.states.CompareCategories)
	for i, category := range visible {
		shown := m.categories[category.Index]
		if shown.Anonymous {
			shown.ID = standIn(i)
		}
		m.masked.CategoryByID[shown.ID] = shown
	}
}

func (m *masker) maskCategory(category *book.Category, tally Tally) *book.Category {
	spec := &book.CategorySpec{Icon: outline(category.Icon, category.Padlocked), Order: category.Order, Padlocked: category.Padlocked, Group: category.Group}
	isNamed := tally.State > Discovered || tally.Greyed
	shown := &book.Category{CategorySpec: spec, Page: nameAlone(category.Page, isNamed), Anonymous: !isNamed}
	if isNamed {
		spec.ID, spec.Icon = category.ID, category.Icon
	}
	if tally.State > Discovered {
		shown.Page, spec.Tutorial, spec.Reference = category.Page, category.Tutorial, category.Reference
		spec.Backdrop, spec.IsBook = category.Backdrop, category.IsBook
	}
	return shown
}

func (m *masker) maskEntries() {
	var visible []*book.Entry
	for _, entry := range m.whole.Entries {
		standing := m.states.Standing(entry)
		if standing.State == Hidden || !m.isListed(entry) {
			continue
		}
		shown := maskEntry(entry, standing)
		shown.Index, m.entries[entry.Index], visible = len(visible), shown, append(visible, entry)
		m.masked.Entries, m.maskedStates.entries = append(m.masked.Entries, shown), append(m.maskedStates.entries, standing)
	}
	slices.SortFunc(visible, m.states.CompareEntries)
	for i, entry := range visible {
		shown := m.entries[entry.Index]
		if shown.Anonymous {
			shown.ID = standIn(i)
		}
		m.masked.EntryByID[shown.ID] = shown
	}
}

// isListed reports whether any category that the player sees lists the entry.
func (m *masker) isListed(entry *book.Entry) bool {
	return m.categories[entry.Category.Index] != nil || slices.ContainsFunc(entry.Placements, func(place book.Placement) bool {
		category := m.whole.CategoryByID[place.CategoryID]
		return category != nil && m.categories[category.Index] != nil
	})
}

func maskEntry(entry *book.Entry, standing Standing) *book.Entry {
	spec := &book.EntrySpec{Icon: outline(entry.Icon, entry.Padlocked), Order: entry.Order, Alphabetical: entry.Alphabetical, Padlocked: entry.Padlocked}
	isNamed := standing.State > Discovered
	shown := &book.Entry{EntrySpec: spec, Page: nameAlone(entry.Page, isNamed), ID: entry.ID, Local: entry.Local}
	if isNamed {
		spec.Icon, spec.Marks = entry.Icon, entry.Marks&book.Main
	}
	shown.Anonymous = !standing.Readable && len(shown.Title) == 0
	if standing.Readable {
		shown.Page, spec.CategoryID, spec.Name, spec.StableKey = entry.Page, entry.CategoryID, entry.Name, entry.StableKey
		spec.Items, spec.Explains, spec.Stages, spec.Marks, spec.Tags = entry.Items, entry.Explains, entry.Stages, entry.Marks, entry.Tags
		spec.Quota = entry.Quota
	}
	return shown
}
