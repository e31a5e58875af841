package book

import (
	"iter"
	"slices"
	"strings"
)

// Step is one link of a loop.
type Step struct {
	From *EntrySpec
	Link Dependency
}

// Loops finds a circle of links in each group of entries that depend on each other, leaving out
// those that are unfinished. Each starts at its group's first id, and is as short as can be.
func (d *Draft) Loops(unfinished []string) [][]Step {
	d, _ = withoutDrafts(d, unfinished)
	g := linkGraph{entries: d.Entries, numbers: make(map[string]int, len(d.Entries)), openers: map[string][]Dependency{}}
	for i, entry := range d.Entries {
		g.numbers[entry.FullID()] = i
	}
	for _, category := range d.Categories {
		g.openers[category.ID] = category.OpenedBy
	}
	var loops [][]Step
	earlier := func(i int) iter.Seq[int] {
		return func(yield func(int) bool) {
			for next := range g.links(i) {
				if !yield(next) {
					return
				}
			}
		}
	}
	components(len(d.Entries), earlier, func(members []int) {
		if len(members) > 1 || slices.Contains(slices.Collect(earlier(members[0])), members[0]) {
			loops = append(loops, g.circle(members))
		}
	})
	return loops
}

type linkGraph struct {
	entries []*EntrySpec
	numbers map[string]int
	openers map[string][]Dependency
}

func (g linkGraph) links(from int) iter.Seq2[int, Dependency] {
	return func(yield func(int, Dependency) bool) {
		for _, links := range [...][]Dependency{g.entries[from].After, g.openers[g.entries[from].CategoryID]} {
			for _, link := range links {
				if to, found := g.numbers[link.ID]; found && !yield(to, link) {
					return
				}
			}
		}
	}
}

// circle searches breadth first for the way from a group's first member back to it.
func (g linkGraph) circle(members []int) []Step {
	start := slices.MinFunc(members, func(a, b int) int { return strings.Compare(g.entries[a].FullID(), g.entries[b].FullID()) })
	reachedBy := make(map[int]*Step, len(members))
	for _, member := range members {
		reachedBy[member] = nil
	}
	for queue := []int{start}; reachedBy[start] == nil; queue = queue[1:] {
		for next, link := range g.links(queue[0]) {
			if step, isMember := reachedBy[next]; isMember && step == nil {
				reachedBy[next], queue = &Step{g.entries[queue[0]], link}, append(queue, next)
			}
		}
	}
	circle := []Step{*reachedBy[start]}
	for from := circle[0].From; from != g.entries[start]; from = circle[len(circle)-1].From {
		circle = append(circle, *reachedBy[g.numbers[from.FullID()]])
	}
	slices.Reverse(circle)
	return circle
}
