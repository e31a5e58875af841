package progress

import (
	"fmt"
	"slices"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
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
// nothing made from it can leak. References in its text may name entries that it lacks.
func Mask(whole *book.Book, states Snapshots) (*book.Book, Snapshots) {
	masked := &book.Book{Icon: whole.Icon, ProgressInGame: whole.ProgressInGame, Name: whole.Name, Masked: true}
	maskedStates := Snapshots{}
	for _, edition := range whole.Editions {
		m := newMasker(edition, states[edition])
		m.maskCategories()
		m.maskEntries()
		m.link()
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
		whole:  whole,
		states: states,
		masked: &book.Edition{
			Locale: whole.Locale, Front: whole.Front, Articles: whole.Articles,
			CategoryByID: map[string]*book.Category{}, EntryByID: map[string]*book.Entry{},
		},
		maskedStates: &Snapshot{TutorialDone: states.TutorialDone},
		categories:   make([]*book.Category, len(whole.Categories)),
		entries:      make([]*book.Entry, len(whole.Entries)),
	}
	if states.TutorialDone {
		m.maskedStates.Book = states.Book
	}
	return m
}

// blank is a page with at most a name.
func blank(page book.Page, title []string) book.Page {
	return book.Page{Content: &book.Content{Locale: page.Locale, Title: title, TitleLangs: page.TitleLangs}, Fallback: page.Fallback}
}

func silhouette(icon book.Icon) book.Icon {
	icon.Silhouette = true
	return icon
}

// standIn is an id that tells nothing. Stand-ins sort as they were numbered.
func standIn(number int) string { return fmt.Sprintf("?%06d", number) }

func (m *masker) maskCategories() {
	for _, category := range m.whole.Categories {
		tally := m.states.Category(category)
		if tally.State == Hidden {
			continue
		}
		shown := &book.Category{CategorySpec: category.CategorySpec, Page: category.Page, Index: len(m.masked.Categories)}
		if tally.State == Discovered {
			shown.CategorySpec = &book.CategorySpec{Icon: silhouette(category.Icon), Order: category.Order}
			shown.Page, shown.Anonymous = blank(category.Page, nil), true
		}
		if tally.State < Progressed {
			tally = Tally{State: tally.State}
		}
		m.categories[category.Index] = shown
		m.masked.Categories, m.maskedStates.categories = append(m.masked.Categories, shown), append(m.maskedStates.categories, tally)
	}
	for i, category := range slices.SortedFunc(slices.Values(m.whole.Categories), m.states.CompareCategories) {
		if shown := m.categories[category.Index]; shown != nil {
			if shown.Anonymous {
				shown.ID = standIn(i)
			}
			m.masked.CategoryByID[shown.ID] = shown
		}
	}
}

func (m *masker) maskEntries() {
	for _, entry := range m.whole.Entries {
		if state := m.states.Entry(entry); state != Hidden {
			shown := maskEntry(entry, state)
			shown.Index, shown.Category = len(m.masked.Entries), m.categories[entry.Category.Index]
			m.entries[entry.Index] = shown
			m.masked.Entries, m.maskedStates.entries = append(m.masked.Entries, shown), append(m.maskedStates.entries, state)
		}
	}
	for i, entry := range slices.SortedFunc(slices.Values(m.whole.Entries), m.states.CompareEntries) {
		if shown := m.entries[entry.Index]; shown != nil {
			if shown.Anonymous {
				shown.ID = standIn(i)
			}
			m.masked.EntryByID[shown.ID] = shown
		}
	}
}

func maskEntry(entry *book.Entry, state State) *book.Entry {
	shown := &book.Entry{EntrySpec: entry.EntrySpec, Page: entry.Page, ID: entry.ID, Local: entry.Local}
	switch state {
	case Discovered:
		shown.EntrySpec = &book.EntrySpec{Icon: silhouette(entry.Icon), Order: entry.Order}
		shown.Page, shown.Anonymous = blank(entry.Page, nil), true
	case Unlocked:
		shown.EntrySpec = &book.EntrySpec{Icon: entry.Icon, Order: entry.Order}
		shown.Page, shown.Anonymous = blank(entry.Page, entry.Title[:min(1, len(entry.Title))]), len(entry.Title) == 0
	case Completable:
		content := *entry.Content
		content.Body = text.BeforeCompletion(content.Body)
		shown.Content = &content
	}
	return shown
}

// link copies the relations between what is visible.
func (m *masker) link() {
	for _, category := range m.whole.Categories {
		if shown := m.categories[category.Index]; shown != nil {
			shown.Entries, shown.Openers = m.visible(category.Entries), m.visible(category.Openers)
			for i, entry := range shown.Entries {
				entry.Position = i
			}
			for _, opener := range shown.Openers {
				opener.Opens = append(opener.Opens, shown)
			}
		}
	}
	for _, entry := range m.whole.Entries {
		if shown := m.entries[entry.Index]; shown != nil {
			shown.Unlocks = m.visible(entry.Unlocks)
			for _, needed := range entry.Requires { // all visible, or the entry would not be
				shown.Requires = append(shown.Requires, book.Requirement{Entry: m.entries[needed.Index], Note: needed.Note})
			}
		}
	}
}

func (m *masker) visible(entries []*book.Entry) []*book.Entry {
	var shown []*book.Entry
	for _, entry := range entries {
		if copied := m.entries[entry.Index]; copied != nil {
			shown = append(shown, copied)
		}
	}
	return shown
}
