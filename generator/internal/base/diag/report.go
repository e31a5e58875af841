package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/limit"
)

// Report collects diagnostics. Its zero value is ready, and it is safe for concurrent use.
type Report struct {
	mu  sync.Mutex
	all []Diagnostic
}

// Add records diagnostics.
func (r *Report) Add(found ...Diagnostic) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.all = append(r.all, found...)
}

// HasErrors reports whether anything recorded stops the build.
func (r *Report) HasErrors() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.all, func(d Diagnostic) bool { return d.Severity == Error })
}

// Sorted returns what was recorded, each once, in an order that does not depend on timing.
func (r *Report) Sorted() []Diagnostic { return r.DownTo(Game) }

// DownTo is Sorted, less all that is milder than mildest.
func (r *Report) DownTo(mildest Severity) []Diagnostic {
	r.mu.Lock()
	defer r.mu.Unlock()
	var kept []Diagnostic
	for _, d := range r.all {
		if d.Severity <= mildest {
			kept = append(kept, d)
		}
	}
	slices.SortFunc(kept, compare)
	return capped(slices.CompactFunc(kept, func(a, b Diagnostic) bool { return compare(a, b) == 0 }))
}

// capped sums up what one file has beyond the limit, in the gravest of them.
func capped(sorted []Diagnostic) []Diagnostic {
	kept := sorted[:0]
	for len(sorted) > 0 {
		count := 1
		for count < len(sorted) && sorted[count].File == sorted[0].File {
			count++
		}
		if count <= limit.Diagnostics {
			kept = append(kept, sorted[:count]...)
		} else {
			rest := sorted[limit.Diagnostics-1 : count]
			summary := slices.MinFunc(rest, func(a, b Diagnostic) int { return cmp.Compare(a.Severity, b.Severity) })
			summary.Message += fmt.Sprintf(" (and %d more in this file, which are not listed)", len(rest)-1)
			kept = append(append(kept, sorted[:limit.Diagnostics-1]...), summary)
		}
		sorted = sorted[count:]
	}
	return kept
}

func compare(a, b Diagnostic) int {
	if byPlace := cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column); byPlace != 0 {
		return byPlace
	}
	return cmp.Or(strings.Compare(a.Code, b.Code), strings.Compare(a.Message, b.Message), strings.Compare(a.Hint, b.Hint))
}
