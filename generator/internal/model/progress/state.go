// Package progress applies the game's rules: which pages a player has reached, and what that lets them see.
//
// themes/default/js/lib/rules.js holds the same rules for the browser. A test keeps the two equal.
package progress

import (
	"cmp"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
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

// Standing is what the rules say of an entry for one player.
type Standing struct {
	State    State
	Readable bool
	RuledOut bool // a choice of the player's keeps it from ever being done
}

// Tally is a category's state, with the count that the game shows.
type Tally struct {
	State            State
	Completed, Total int
	// Greyed says that it shows its name and icon although it is only Discovered.
	Greyed bool
}

// Snapshot is the state of one edition for one player.
type Snapshot struct {
	entries    []Standing
	categories []Tally
	facts      map[string]bool
	// TutorialDone says that every tutorial category is Completed, so that Book may be shown.
	TutorialDone bool
	// Book counts the categories that have entries.
	Book struct{ Completed, Total int }
}

type signals = [rule.Aspects]rule.Signal

// Compute applies the rules to what a player has done.
func Compute(edition *book.Edition, save Save) *Snapshot {
	logic, entries := edition.Logic(), edition.AllEntries()
	isMarked := save.marks(entries)
	values := logic.Circuit.Run(func(entry int) bool { return isMarked(entries[entry]) }, func(fact string) bool { return save.Facts[fact] })
	s := &Snapshot{entries: make([]Standing, len(entries)), facts: save.Facts, TutorialDone: true}
	for _, entry := range edition.Entries {
		s.entries[entry.Index] = standing(values, logic.Entries[entry.Index])
	}
	for _, category := range edition.Categories {
		tally := s.tally(category, values, logic.Categories[category.Index])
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

func standing(values rule.Values, of signals) Standing {
	shown := Standing{State: Unlocked, Readable: values.Holds(of[rule.Readable]), RuledOut: !values.Holds(of[rule.Possible])}
	switch {
	case !values.Holds(of[rule.Visible]):
		return Standing{State: Hidden}
	case !values.Holds(of[rule.Named]):
		return Standing{State: Discovered}
	case values.Holds(of[rule.Done]):
		shown.State, shown.RuledOut = Completed, false
	case values.Holds(of[rule.Ready]):
		shown.State = Completable
	}
	return shown
}

func (s *Snapshot) tally(category *book.Category, values rule.Values, of signals) Tally {
	var tally Tally
	for _, entry := range category.Listed {
		if entry.Marks&book.Optional == 0 {
			if tally.Total++; s.Entry(entry.Entry) == Completed {
				tally.Completed++
			}
		}
	}
	switch isNamed := values.Holds(of[rule.Named]); {
	case !values.Holds(of[rule.Visible]):
	case !isNamed || !values.Holds(of[rule.Readable]):
		tally.State, tally.Greyed = Discovered, isNamed
	case tally.Completed == 0:
		tally.State = Unlocked
	case tally.Completed < tally.Total:
		tally.State = Progressed
	default:
		tally.State = Completed
	}
	return tally
}

// Entry returns an entry's state.
func (s *Snapshot) Entry(entry *book.Entry) State { return s.entries[entry.Index].State }

// Standing returns all that the rules say of an entry.
func (s *Snapshot) Standing(entry *book.Entry) Standing { return s.entries[entry.Index] }

// Category returns a category's state and count.
func (s *Snapshot) Category(category *book.Category) Tally { return s.categories[category.Index] }

// HasFact reports whether the player's save has a fact.
func (s *Snapshot) HasFact(fact string) bool { return s.facts[fact] }

// CanOpenEntry reports whether the game lets the player read the entry.
func (s *Snapshot) CanOpenEntry(entry *book.Entry) bool { return s.entries[entry.Index].Readable }

// CanOpenCategory reports whether the game lets the player open the category.
func (s *Snapshot) CanOpenCategory(category *book.Category) bool {
	return s.Category(category).State >= Unlocked
}

// listedAs puts what is only there to be read before what is locked, although it counts as Completed.
func (s *Snapshot) listedAs(entry *book.Entry) int {
	if s.Entry(entry) == Completed && entry.Marks&book.Goalless != 0 {
		return listed[Unlocked]
	}
	return listed[s.Entry(entry)]
}

// CompareEntries orders a list as the game does: what is to do, then what is done.
func (s *Snapshot) CompareEntries(a, b *book.Entry) int {
	return cmp.Or(s.listedAs(a)-s.listedAs(b), cmp.Compare(a.Order, b.Order), strings.Compare(s.sortName(a), s.sortName(b)), strings.Compare(a.ID, b.ID))
}

// sortName keeps a name that is not shown from deciding anything.
func (s *Snapshot) sortName(entry *book.Entry) string {
	if !entry.Alphabetical || s.Entry(entry) <= Discovered {
		return ""
	}
	return entry.SortName()
}

// CompareCategories is CompareEntries for categories.
func (s *Snapshot) CompareCategories(a, b *book.Category) int {
	return cmp.Or(listed[s.Category(a).State]-listed[s.Category(b).State], cmp.Compare(a.Order, b.Order), strings.Compare(a.ID, b.ID))
}

// listed is each state's place in a list. Unlocked and Progressed categories mingle.
var listed = [...]int{Completable: 0, Unlocked: 1, Progressed: 1, Discovered: 2, Completed: 3, Hidden: 4}
