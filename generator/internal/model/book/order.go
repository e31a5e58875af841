package book

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"packbook/generator/internal/model/text"
)

// orderEntries sorts the entries so that each follows what it depends on. The members of a loop are equally deep.
func (r *resolver) orderEntries() {
	earlier := func(i int) iter.Seq[int] {
		return func(yield func(int) bool) {
			for _, links := range [...][]Requirement{r.Entries[i].Requires, r.Entries[i].Category.Openers} {
				for _, needed := range links {
					if !yield(needed.Index) {
						return
					}
				}
			}
		}
	}
	components(len(r.Entries), earlier, func(members []int) {
		depth := 0
		for _, member := range members {
			for needed := range earlier(member) {
				depth = max(depth, r.Entries[needed].depth)
			}
		}
		for _, member := range members {
			r.Entries[member].depth = depth + 1
		}
	})
	slices.SortFunc(r.Entries, func(a, b *Entry) int {
		if a.depth != b.depth {
			return a.depth - b.depth
		}
		return strings.Compare(a.ID, b.ID)
	})
	for i, entry := range r.Entries {
		entry.Index = i
	}
}

// SortName orders entries of equal Order. It is "" unless they go by name.
func (e *Entry) SortName() string {
	if !e.Alphabetical {
		return ""
	}
	return strings.ToLower(text.Strip(e.Heading("")))
}

// compareOnMap orders entries as their author laid them out, since a quest's id is a random number.
func compareOnMap(a, b *Entry) int {
	var first, second Placement
	if len(a.Placements) > 0 {
		first = a.Placements[0]
	}
	if len(b.Placements) > 0 {
		second = b.Placements[0]
	}
	return cmp.Or(cmp.Compare(first.Y, second.Y), cmp.Compare(first.X, second.X))
}

// place lists each entry in its home, and wherever else it is placed.
func (r *resolver) place() {
	for _, entry := range r.Entries {
		entry.Category.Entries = append(entry.Category.Entries, entry)
		isAtHome := false
		for _, placement := range entry.Placements {
			category := r.CategoryByID[placement.CategoryID]
			if category == nil {
				continue
			}
			if len(category.Listed) == 0 || category.Listed[len(category.Listed)-1].Entry != entry {
				category.Listed, isAtHome = append(category.Listed, Placed{Entry: entry}), isAtHome || category == entry.Category
			}
			if placed := &category.Listed[len(category.Listed)-1]; placement.Width > 0 {
				placed.Places = append(placed.Places, placement)
			}
		}
		if !isAtHome {
			entry.Category.Listed = append(entry.Category.Listed, Placed{Entry: entry})
		}
	}
	inReadingOrder := func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Order, b.Order), strings.Compare(a.SortName(), b.SortName()), a.depth-b.depth, compareOnMap(a, b), a.Index-b.Index)
	}
	for _, category := range r.Categories {
		slices.SortFunc(category.Entries, inReadingOrder)
		slices.SortFunc(category.Listed, func(a, b Placed) int { return inReadingOrder(a.Entry, b.Entry) })
		for i, entry := range category.Entries {
			entry.Position = i
		}
	}
}
