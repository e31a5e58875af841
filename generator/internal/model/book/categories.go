package book

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// orderCategories puts tutorials first, then those that the settings list, then the rest as a player meets them.
func (r *resolver) orderCategories(listed []string) {
	rank := make(map[*Category]int, len(listed)) // negative, so that the unlisted come after
	for i, id := range slices.Backward(listed) {
		rank[r.CategoryByID[id]] = i - len(listed)
	}
	walk := categoryWalk{places: map[*Category]*categoryPlace{}}
	for _, category := range r.Categories {
		walk.visit(category)
	}
	slices.SortFunc(r.Categories, func(a, b *Category) int {
		return cmp.Or(trueFirst(a.Tutorial, b.Tutorial), rank[a]-rank[b], cmp.Compare(a.Order, b.Order),
			cmp.Compare(walk.places[a].depth, walk.places[b].depth), strings.Compare(a.ID, b.ID))
	})
	for i, category := range r.Categories {
		category.Index = i
	}
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// categoryWalk says how far into the book each category lies: as deep as its middle entry, and after
// every category that it needs. Real categories need each other both ways, and such needs cannot
// count. Tarjan's algorithm finds them.
type categoryWalk struct {
	places map[*Category]*categoryPlace
	open   []*categoryPlace // visited, and perhaps in a loop with what is visited next
}

type categoryPlace struct {
	depth          int
	number, lowest int // when it was visited, and the earliest open category that it leads to
	isOpen         bool
}

func (w *categoryWalk) visit(category *Category) *categoryPlace {
	if place := w.places[category]; place != nil {
		return place
	}
	place := &categoryPlace{depth: middleDepth(category), number: len(w.places), lowest: len(w.places), isOpen: true}
	height := len(w.open)
	w.places[category], w.open = place, append(w.open, place)
	for _, entry := range category.Entries {
		for _, needed := range entry.Requires {
			if other := w.visit(needed.Category); other.isOpen {
				place.lowest = min(place.lowest, other.lowest)
			} else {
				place.depth = max(place.depth, other.depth+1)
			}
		}
	}
	if place.lowest == place.number {
		for _, member := range w.open[height:] {
			member.isOpen = false
		}
		w.open = w.open[:height]
	}
	return place
}

func middleDepth(category *Category) int {
	if len(category.Entries) == 0 {
		return math.MaxInt
	}
	depths := make([]int, len(category.Entries))
	for i, entry := range category.Entries {
		depths[i] = entry.depth
	}
	slices.Sort(depths)
	return depths[(len(depths)-1)/2]
}
