// Package progress applies the game's rules: which pages a player has reached, and what that lets them see.
//
// themes/default/js/lib/rules.js holds the same rules for the browser. A test keeps the two equal.
package progress

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// State is how far an entry or a category has come. States of one kind compare in this order.
type State uint8

// An entry is never Progressed, and a category never Completable.
const (
	Hidden State = iota
	Discovered
	Unlocked
	Completable
	Progressed
	Completed
)

func (s State) String() string {
	return [...]string{"hidden", "discovered", "unlocked", "completable", "progressed", "completed"}[s]
}

// Tally is a category's state, with the count that the game shows.
type Tally struct {
	State            State
	Completed, Total int
}

// Snapshot is the state of one edition for one player.
type Snapshot struct {
	entries    []State
	categories []Tally
	// TutorialDone says that every tutorial category is Completed, so that Book may be shown.
	TutorialDone bool
	// Book counts the categories that have entries.
	Book struct{ Completed, Total int }
}

// Compute applies the rules to what a player has done.
func Compute(edition *book.Edition, save Save) *Snapshot {
	obtained := item.NewIndex(func(file func(item.Spec, struct{}) bool) {
		for _, spec := range save.Items {
			file(spec, struct{}{})
		}
	})
	s := &Snapshot{entries: make([]State, len(edition.Entries)), TutorialDone: true}
	for _, entry := range edition.Entries {
		done := entry.Granted || entry.Tickable && save.Ticks[entry.ID] || slices.ContainsFunc(entry.Items, obtained.Has)
		s.entries[entry.Index] = s.entryState(entry, done)
	}
	for _, category := range edition.Categories {
		tally := s.tally(category)
		s.categories = append(s.categories, tally)
		s.TutorialDone = s.TutorialDone && (!category.Tutorial || tally.State == Completed)
		if tally.Total > 0 {
			s.Book.Total++
		}
		if tally.State == Completed {
			s.Book.Completed++
		}
	}
	return s
}

func (s *Snapshot) entryState(entry *book.Entry, done bool) State {
	openers := entry.Category.Openers
	if len(openers) > 0 && !slices.ContainsFunc(openers, func(e *book.Entry) bool { return s.Entry(e) == Completed }) {
		return Hidden
	}
	weakest := Completed
	for _, needed := range entry.Requires {
		weakest = min(weakest, s.Entry(needed.Entry))
	}
	switch {
	case weakest == Completed && done:
		return Completed
	case entry.Hidden || weakest == Hidden:
		return Hidden
	case weakest == Completed:
		return Completable
	}
	return weakest - 1
}

func (s *Snapshot) tally(category *book.Category) Tally {
	tally := Tally{Total: len(category.Entries)}
	for _, entry := range category.Entries {
		if s.Entry(entry) == Completed {
			tally.Completed++
		}
		tally.State = max(tally.State, min(s.Entry(entry), Unlocked))
	}
	if tally.Completed > 0 {
		tally.State = Progressed
		if tally.Completed == tally.Total {
			tally.State = Completed
		}
	}
	return tally
}

// Entry returns an entry's state.
func (s *Snapshot) Entry(entry *book.Entry) State { return s.entries[entry.Index] }

// Category returns a category's state and count.
func (s *Snapshot) Category(category *book.Category) Tally { return s.categories[category.Index] }

// CanOpenEntry reports whether the game lets the player read the entry.
func (s *Snapshot) CanOpenEntry(entry *book.Entry) bool { return s.Entry(entry) >= Completable }

// CanOpenCategory reports whether the game lets the player open the category.
func (s *Snapshot) CanOpenCategory(category *book.Category) bool {
	return s.Category(category).State >= Unlocked
}

// CompareEntries orders a list as the game does: what is to do, then what is done.
func (s *Snapshot) CompareEntries(a, b *book.Entry) int {
	return cmp.Or(listed[s.Entry(a)]-listed[s.Entry(b)], cmp.Compare(a.Order, b.Order), strings.Compare(a.ID, b.ID))
}

// CompareCategories is CompareEntries for categories.
func (s *Snapshot) CompareCategories(a, b *book.Category) int {
	return cmp.Or(listed[s.Category(a).State]-listed[s.Category(b).State], cmp.Compare(a.Order, b.Order), strings.Compare(a.ID, b.ID))
}

// listed is each state's place in a list. Unlocked and Progressed categories mingle.
var listed = [...]int{Completable: 0, Unlocked: 1, Progressed: 1, Discovered: 2, Completed: 3, Hidden: 4}
