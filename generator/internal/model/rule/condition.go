// Package rule holds a game's rules of progress as data. A reader writes Conditions, a Compiler joins them
// into one Circuit, and that is run on a save: here, and by themes/default/js/lib/circuit.js in the browser.
package rule

import "slices"

// Aspect is one thing that the rules decide about an entry.
type Aspect uint8

// The aspects. Each is explained at its field of Set.
const (
	Visible Aspect = iota
	Named
	Readable
	Ready
	Done
	Possible

	Aspects = iota
)

// Set is an entry's rules. In the zero value, all of them always hold.
type Set struct {
	Visible  Condition // it is listed at all
	Named    Condition // its name and icon are shown, if it is Visible
	Readable Condition // its page can be opened, if it is Named
	Ready    Condition // all that it waits for has happened
	Done     Condition // it counts as completed, seen or not
	Possible Condition // no choice of the player's has ruled it out
}

// Of returns the condition for an aspect.
func (s *Set) Of(aspect Aspect) *Condition {
	return [...]*Condition{&s.Visible, &s.Named, &s.Readable, &s.Ready, &s.Done, &s.Possible}[aspect]
}

// Condition holds or not for a save. The zero value always holds.
type Condition struct {
	Of      []Condition
	Name    string // an entry's id, or a fact
	Least   int32
	Test    Test
	Aspect  Aspect
	Negated bool
}

// Test is a kind of Condition.
type Test uint8

// The tests. Each is explained at the function that makes it.
const (
	Counts Test = iota
	TestsEntry
	TestsMark
	TestsFact
)

// Always holds.
func Always() Condition { return Condition{} }

// Never does not hold.
func Never() Condition { return Not(Always()) }

// AtLeast holds when n of the conditions do.
func AtLeast(n int, of ...Condition) Condition { return Condition{Least: int32(n), Of: of} }

// All holds when every condition does, or there is none.
func All(of ...Condition) Condition { return AtLeast(len(of), of...) }

// Any holds when one of the conditions does.
func Any(of ...Condition) Condition { return AtLeast(1, of...) }

// Between holds when least to most of the conditions do.
func Between(least, most int, of ...Condition) Condition {
	return All(AtLeast(least, of...), Not(AtLeast(most+1, of...)))
}

// Not holds when the condition does not.
func Not(c Condition) Condition {
	c.Negated = !c.Negated
	return c
}

// Is holds when an entry has an aspect. Entries may test each other in a loop; it then holds only if something outside starts it.
func Is(id string, aspect Aspect) Condition {
	return Condition{Test: TestsEntry, Name: id, Aspect: aspect}
}

// Marked holds when the save has a tick for the entry, or one of the items that complete it.
func Marked(id string) Condition { return Condition{Test: TestsMark, Name: id} }

// Fact holds when the save has it: an advancement, a task that is done, a choice.
func Fact(name string) Condition { return Condition{Test: TestsFact, Name: name} }

// Renamed returns a copy in which each entry has the id that rename gives.
func (s Set) Renamed(rename func(id string) string) Set {
	for aspect := range Aspect(Aspects) {
		*s.Of(aspect) = s.Of(aspect).renamed(rename)
	}
	return s
}

func (c Condition) renamed(rename func(id string) string) Condition {
	if c.Test == TestsEntry || c.Test == TestsMark {
		c.Name = rename(c.Name)
	}
	c.Of = slices.Clone(c.Of)
	for i, inner := range c.Of {
		c.Of[i] = inner.renamed(rename)
	}
	return c
}
