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

	covers = 4 // every combination
)

// walk visits every block in reading order, with the covers around it.
func walk(blocks []text.Block, around cover, visit func(text.Block, cover)) {
	for _, block := range blocks {
		visit(block, around)
		within := around
		switch block.(type) {
		case text.Fold:
			within |= folded
		case text.AfterCompletion:
			within |= untilCompleted
		case text.Locked:
			continue
		default:
		}
		for _, inner := range text.Inner(block) {
			walk(inner, within, visit)
		}
	}
}
