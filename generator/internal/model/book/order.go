package book

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
)

// longestLoopListed keeps the message about a huge loop readable.
const longestLoopListed = 12

// orderEntries sorts the entries so that each follows what it depends on. It reports loops and fails on them.
func (r *resolver) orderEntries() bool {
	waiting := make([]int, len(r.Entries))
	var ready []*Entry
	for _, entry := range r.Entries {
		entry.Category.Entries = append(entry.Category.Entries, entry)
		if waiting[entry.Index] = len(entry.Requires) + len(entry.Category.Openers); waiting[entry.Index] == 0 {
			ready = append(ready, entry)
		}
	}
	release := func(done *Entry, followers []*Entry) {
		for _, next := range followers {
			next.depth = max(next.depth, done.depth+1)
			if waiting[next.Index]--; waiting[next.Index] == 0 {
				ready = append(ready, next)
			}
		}
	}
	placed := 0
	for ; len(ready) > 0; placed++ {
		done := ready[0]
		ready = ready[1:]
		release(done, done.Unlocks)
		for _, category := range done.Opens {
			release(done, category.Entries)
		}
	}
	if placed < len(r.Entries) {
		r.reportLoops(waiting)
		return false
	}

	slices.SortFunc(r.Entries, func(a, b *Entry) int {
		if a.depth != b.depth {
			return a.depth - b.depth
		}
		return strings.Compare(a.ID, b.ID)
	})
	for i, entry := range r.Entries {
		entry.Index = i
	}
	for _, category := range r.Categories {
		slices.SortFunc(category.Entries, func(a, b *Entry) int { return cmp.Or(cmp.Compare(a.Order, b.Order), a.Index-b.Index) })
		for i, entry := range category.Entries {
			entry.Position = i
		}
	}
	return true
}

// reportLoops follows unmet dependencies backwards from each stuck entry. Every stuck entry has one,
// so each walk ends in a loop, or at an earlier walk.
func (r *resolver) reportLoops(waiting []int) {
	walkOf := make([]int, len(r.Entries))
	for i, start := range r.Entries {
		if waiting[start.Index] == 0 {
			continue
		}
		var path []*Entry
		at := start
		for ; walkOf[at.Index] == 0; at = stuckBefore(at, waiting) {
			walkOf[at.Index], path = i+1, append(path, at)
		}
		if walkOf[at.Index] == i+1 {
			r.report.Add(describeLoop(path[slices.Index(path, at):]))
		}
	}
}

func stuckBefore(entry *Entry, waiting []int) *Entry {
	for _, needed := range entry.Requires {
		if waiting[needed.Index] > 0 {
			return needed.Entry
		}
	}
	return entry.Category.Openers[slices.IndexFunc(entry.Category.Openers, func(e *Entry) bool { return waiting[e.Index] > 0 })]
}

func describeLoop(loop []*Entry) diag.Diagnostic {
	first := slices.Index(loop, slices.MinFunc(loop, func(a, b *Entry) int { return strings.Compare(a.ID, b.ID) }))
	loop = slices.Concat(loop[first:], loop[:first+1])
	where := func(i int) diag.Pos {
		written := slices.Concat(loop[i].After, loop[i].Category.OpenedBy)
		return written[slices.IndexFunc(written, func(d Dependency) bool { return d.ID == loop[i+1].ID })].At
	}
	links := len(loop) - 1
	hint := []string{"remove one of these dependencies:"}
	for i := range min(links, longestLoopListed) {
		hint = append(hint, fmt.Sprintf("%s:%d: %s needs %s", where(i).File, where(i).Line, loop[i].ID, loop[i+1].ID))
	}
	if links > longestLoopListed {
		hint = append(hint, fmt.Sprintf("and %d more", links-longestLoopListed))
	}
	return diag.Errorf(where(0), "dependency-loop", "%s depends on itself, so it can never be reached", diag.Quote(loop[0].ID)).WithHint(strings.Join(hint, "\n"))
}
