package patchouli

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/suggest"
)

// gaps gathers the warnings that one cause would give on many pages, so that each is said once, at
// its first place. It is safe for concurrent use.
type gaps struct {
	mu     sync.Mutex
	byText map[string]*gap
	hints  once.Map[string, string]
}

type gap struct {
	first  diag.Diagnostic
	places map[diag.Pos]bool
}

func (g *gaps) add(warning diag.Diagnostic) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.byText == nil {
		g.byText = map[string]*gap{}
	}
	known := g.byText[warning.Message]
	if known == nil {
		known = &gap{warning, map[diag.Pos]bool{}}
		g.byText[warning.Message] = known
	}
	if cmp.Or(strings.Compare(warning.File, known.first.File), warning.Line-known.first.Line, warning.Column-known.first.Column) < 0 {
		known.first = warning
	}
	known.places[diag.Pos{File: warning.File, Line: warning.Line, Column: warning.Column}] = true
}

func (g *gaps) report(to *diag.Report) {
	for _, known := range g.byText {
		if others := len(known.places) - 1; others > 0 {
			known.first.Message += fmt.Sprintf(" (here and in %d more)", others)
		}
		to.Add(known.first)
	}
}

// mostCandidates spares a huge book the search for a near name, which reads every name for each mistake.
const mostCandidates = 2000

func (g *gaps) hint(typed string, candidates iter.Seq[string], otherwise string) string {
	return g.hints.Get(typed+"\n"+otherwise, func(string) string {
		var some []string
		for candidate := range candidates {
			if some = append(some, candidate); len(some) > mostCandidates {
				return otherwise
			}
		}
		return suggest.Hint(typed, slices.Values(some), otherwise)
	})
}
