package book

import (
	"iter"
	"math"
)

// components groups the nodes 0 to count-1 so that those which lead to each other are together, by
// Tarjan's algorithm. It calls found for each group, after all the groups that it leads to.
func components(count int, leadsTo func(node int) iter.Seq[int], found func(members []int)) {
	const closed = math.MaxInt
	var open []int
	places := make([]int, count) // in open, from 1; 0 until it is visited
	var visit func(node int) int
	visit = func(node int) int {
		if places[node] != 0 {
			return places[node]
		}
		open = append(open, node)
		place := len(open)
		lowest := place
		places[node] = place
		for next := range leadsTo(node) {
			lowest = min(lowest, visit(next))
		}
		if lowest < place {
			return lowest
		}
		for _, member := range open[place-1:] {
			places[member] = closed
		}
		found(open[place-1:])
		open = open[:place-1]
		return closed
	}
	for node := range count {
		visit(node)
	}
}
