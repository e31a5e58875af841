package book

import (
	"cmp"
	"iter"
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
	depths := r.categoryDepths()
	slices.SortFunc(r.Categories, func(a, b *Category) int {
		return cmp.Or(trueFirst(a.Tutorial, b.Tutorial), rank[a]-rank[b], cmp.Compare(a.Order, b.Order),
			cmp.Compare(depths[a.Index], depths[b.Index]), strings.Compare(a.ID, b.ID))
	})
	r.nestCategories()
}

// nestCategories moves each category behind its parent. One whose parent is missing, or lies within it, stays at the top.
func (r *resolver) nestCategories() {
	var top []*Category
	for _, category := range r.Categories {
		parent := r.CategoryByID[category.Parent]
		above := parent
		for above != nil && above != category {
			above = above.Within
		}
		if parent == nil || above == category {
			top = append(top, category)
		} else {
			category.Within, parent.Children = parent, append(parent.Children, category)
		}
	}
	r.Categories = r.Categories[:0]
	var add func([]*Category)
	add = func(categories []*Category) {
		for _, category := range categories {
			category.Index, r.Categories = len(r.Categories), append(r.Categories, category)
			add(category.Children)
		}
	}
	add(top)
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

// categoryDepths says, by Index, how far into the book each category lies: as deep as its middle entry,
// and after every category that it needs. Real categories need each other both ways, and such needs cannot count.
func (r *resolver) categoryDepths() []int {
	for i, category := range r.Categories {
		category.Index = i
	}
	earlier := func(i int) iter.Seq[int] {
		return func(yield func(int) bool) {
			for _, entry := range r.Categories[i].Entries {
				for _, needed := range entry.Requires {
					if !yield(needed.Category.Index) {
						return
					}
				}
			}
		}
	}
	depths := make([]int, len(r.Categories))
	components(len(r.Categories), earlier, func(members []int) {
		found := make([]int, len(members))
		for i, member := range members {
			found[i] = middleDepth(r.Categories[member])
			for needed := range earlier(member) {
				found[i] = max(found[i], depths[needed]+1)
			}
		}
		for i, member := range members {
			depths[member] = found[i]
		}
	})
	return depths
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
