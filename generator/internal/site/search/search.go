// Package search takes from a page what a reader may look for: its words and its items.
//
// It builds no index. Browsers scan plain text within a frame, which also finds words in languages
// that have no spaces, and costs a build next to nothing.
package search

import (
	"packbook/generator/internal/model/text"
)

// cover is what stands between a reader and a part of a page. Results are indexed by it, and
// themes/default/js/lib/search/catalogue.js has the same bits.
type cover int

const (
	untilCompleted cover = 1 << iota
	folded
	lock // times the number of a locked part, counted from 1
)

// walk visits every block in reading order, with the covers around it. It returns the facts that each locked part waits for.
func walk(body []text.Block, visit func(text.Block, cover)) (locks [][]string) {
	var descend func([]text.Block, cover)
	descend = func(blocks []text.Block, around cover) {
		for _, block := range blocks {
			visit(block, around)
			within := around
			switch block := block.(type) {
			case text.Fold:
				within |= folded
			case text.AfterCompletion:
				within |= untilCompleted
			case text.Locked:
				facts := []string{block.Fact}
				if around >= lock {
					facts = append(facts, locks[around/lock-1]...)
				}
				locks = append(locks, facts)
				within = around%lock + cover(len(locks))*lock
			default:
			}
			for _, inner := range text.Inner(block) {
				descend(inner, within)
			}
		}
	}
	descend(body, 0)
	return locks
}

// Locks lists the facts of the save that each locked part of a page waits for, as Words.Of and Items.On number those parts.
func Locks(body []text.Block) [][]string { return walk(body, func(text.Block, cover) {}) }
