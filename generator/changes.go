package generator

import (
	"cmp"
	"context"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/versions"
)

// ChangesOptions names two books. Each is a recorded version, a release's file or a source; Options.Source is not used.
type ChangesOptions struct {
	Options
	Old string
	New string // by default, the project's book as it is now
}

// ChangesResult lists the entries that differ, in the default locale. Its Diagnostics are errors alone.
type ChangesResult struct {
	Outcome
	Changes []Change // in reading order, and then the removed ones
}

// Change is an entry that was added, removed, moved or edited.
type Change struct {
	OldID, NewID             string // "" where the book lacks it
	OldCategory, NewCategory string // their titles
	Title                    string
	Edits                    []Edit
}

// Edit is what changed in one part of an entry.
type Edit struct {
	Part string // "title", "text", "tasks", "rewards" or "after"
	// Runs are the changed words with some around them or, where IsList is set, the members that came and went.
	Runs   []Run
	IsList bool
}

// Run is words that one or both of the books have.
type Run struct {
	Words          string
	Removed, Added bool
}

// Changes compares two versions of a book.
func Changes(ctx context.Context, options ChangesOptions) (result ChangesResult, err error) {
	var sides []versions.Side
	for _, name := range []string{options.Old, options.New} {
		side, err := versions.Open(name, load.Options(options.Options))
		defer side.Close()
		if err == nil {
			result.Outcome, err = verdict(side.Project, diag.Error)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return result, err
		}
		sides = append(sides, side)
	}
	older, newer := sides[0].Release, sides[1].Release
	result.Changes = compare(sides[1].Project, history.Renamed(older, newer, sides[1].Settings.Redirects), newer)
	return result, nil
}

func compare(project *load.Project, older, newer *history.Release) (changes []Change) {
	speller := versions.NewSpeller(project, older, newer)
	for _, c := range history.Compare(older, newer) {
		change := Change{Title: speller.Title(c.Page().Key)}
		if c.Old != nil {
			change.OldID, change.OldCategory = c.Old.ID, speller.Title(c.Old.Category)
		}
		if c.New != nil {
			change.NewID, change.NewCategory = c.New.ID, speller.Title(c.New.Category)
		}
		for _, field := range c.Fields() {
			edit := Edit{Part: field.Name, IsList: field.IsList()}
			for _, run := range field.Runs() {
				edit.Runs = append(edit.Runs, Run{speller.Line(run.Line), run.Fate == history.Removed, run.Fate == history.Added})
			}
			change.Edits = append(change.Edits, edit)
		}
		changes = append(changes, change)
	}
	return changes
}
