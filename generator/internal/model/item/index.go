package item

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Index finds the values that are filed under item sets which meet a given one.
// One GregTech name has thousands of metas, so each name's ranges form an interval tree.
type Index[V any] map[string][]node[V]

// node is one range. In a slice sorted by Low, the middle one is the root of those around it.
type node[V any] struct {
	Range
	order int
	value V
	// The greatest High and the least order of its subtree.
	highest, earliest int
}

// NewIndex files each value under its item set.
func NewIndex[V any](filed iter.Seq2[Spec, V]) Index[V] {
	index, order := Index[V]{}, 0
	for spec, value := range filed {
		for _, r := range spec.Metas.ranges() {
			index[spec.Name] = append(index[spec.Name], node[V]{Range: r, order: order, value: value})
		}
		order++
	}
	for _, nodes := range index {
		slices.SortFunc(nodes, func(a, b node[V]) int { return cmp.Compare(a.Low, b.Low) })
		summarise(nodes)
	}
	return index
}

func (m Metas) ranges() []Range {
	if m == nil {
		return []Range{{0, math.MaxInt32}}
	}
	return m
}

func summarise[V any](nodes []node[V]) (highest, earliest int) {
	if len(nodes) == 0 {
		return -1, math.MaxInt
	}
	middle := len(nodes) / 2
	root := &nodes[middle]
	leftHighest, leftEarliest := summarise(nodes[:middle])
	rightHighest, rightEarliest := summarise(nodes[middle+1:])
	root.highest, root.earliest = max(root.High, leftHighest, rightHighest), min(root.order, leftEarliest, rightEarliest)
	return root.highest, root.earliest
}

// Earliest returns the value that was filed first, among those whose set meets spec and that suit.
func (x Index[V]) Earliest(spec Spec, suits func(V) bool) (value V, found bool) {
	best := node[V]{order: math.MaxInt}
	for _, wanted := range spec.Metas.ranges() {
		search(x[spec.Name], wanted, suits, &best)
	}
	return best.value, best.order < math.MaxInt
}

func search[V any](nodes []node[V], wanted Range, suits func(V) bool, best *node[V]) {
	for len(nodes) > 0 {
		middle := len(nodes) / 2
		root := &nodes[middle]
		if root.highest < wanted.Low || root.earliest >= best.order {
			return
		}
		search(nodes[:middle], wanted, suits, best)
		if root.Low > wanted.High {
			return
		}
		if root.High >= wanted.Low && root.order < best.order && suits(root.value) {
			*best = *root
		}
		nodes = nodes[middle+1:]
	}
}

// Has reports whether anything filed meets spec.
func (x Index[V]) Has(spec Spec) bool {
	_, found := x.Earliest(spec, func(V) bool { return true })
	return found
}
