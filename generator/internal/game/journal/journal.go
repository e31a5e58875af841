// Package journal records each question that a build puts to the game's files, with its answer, and
// gives those answers again where the files are not at hand.
//
// A pack that an export was made with and that the stack now lacks is "away". The export speaks for
// those packs alone, so a repository that holds kubejs/ but no jars gets the jars' part from the
// export, and its own part as it is today.
package journal

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/assets"
)

// Journal is one run's questions, over those of an earlier export. It is safe for concurrent use.
// A nil Journal records and recalls nothing.
type Journal struct {
	earlier *Export // never nil
	packs   []pack  // those at hand and those that are away, lowest first
	rank    map[string]int
	away    map[string]bool
	hasNew  bool // some pack is at hand that the export did not have
	report  *diag.Report

	known once.Map[string, any]
	mu    sync.Mutex
	asked map[string]asked
	blobs map[string][]byte
}

type asked struct {
	answer any
	// isLocal says that the answer lies in a folder, which most likely travels with the book.
	isLocal bool
}

// New starts a journal for a stack. Earlier may be nil. An export that is being renewed passes
// isRenewal: if most of its jars are at hand, the rest were taken out of the game, and are forgotten.
func New(stack *assets.Stack, earlier *Export, isRenewal bool, report *diag.Report) *Journal {
	if earlier == nil {
		earlier = &Export{}
	}
	j := &Journal{earlier: earlier, rank: map[string]int{}, away: map[string]bool{}, report: report, asked: map[string]asked{}, blobs: map[string][]byte{}}
	var atHand []pack
	for _, p := range stack.Packs() {
		if !isExport(p) {
			atHand = append(atHand, pack{p.ID, p.IsArchive})
			j.hasNew = j.hasNew || !contains(earlier.Packs, p.ID)
		}
	}
	if j.packs = atHand; !isRenewal || !hasMostArchives(atHand, earlier.Packs) {
		j.insertAway(atHand)
	}
	for i, p := range j.packs {
		j.rank[p.ID] = i
	}
	return j
}

func isExport(p *assets.Pack) bool {
	return !p.HasResources() && slices.ContainsFunc(p.Loose(), isJournal)
}

func contains(packs []pack, id string) bool {
	return slices.ContainsFunc(packs, func(p pack) bool { return p.ID == id })
}

func hasMostArchives(atHand, before []pack) bool {
	balance := 0
	for _, p := range before {
		if p.IsArchive && contains(atHand, p.ID) {
			balance++
		} else if p.IsArchive {
			balance--
		}
	}
	return balance > 0
}

// insertAway puts each missing pack just over the one that it lay on in the export.
func (j *Journal) insertAway(atHand []pack) {
	j.packs = slices.Clone(atHand)
	next := 0
	for _, p := range j.earlier.Packs {
		at := slices.IndexFunc(j.packs, func(other pack) bool { return other.ID == p.ID })
		if at < 0 {
			at, j.away[p.ID] = next, true
			j.packs = slices.Insert(j.packs, at, p)
		}
		next = at + 1
	}
}

// KnowsMore reports whether the export was made with all the packs at hand, and with others too.
func (j *Journal) KnowsMore() bool { return j != nil && len(j.away) > 0 && !j.hasNew }

// Part is what one pack says to a question.
type Part[T any] struct {
	Pack  string `json:"in"`
	Value T      `json:"is"`
}

// Gather answers a question to which each pack may add a part, lowest first. The caller must not change the result.
func Gather[T any](j *Journal, question string, live func() []Part[T]) []Part[T] {
	return gather(j, question, live, false)
}

// Top answers a question that the highest pack with an answer settles.
func Top[T any](j *Journal, question string, live func() []Part[T]) (value T, found bool) {
	if parts := gather(j, question, live, true); len(parts) > 0 {
		return parts[len(parts)-1].Value, true
	}
	return value, false
}

func gather[T any](j *Journal, question string, live func() []Part[T], onlyTop bool) []Part[T] {
	if j == nil {
		return live()
	}
	return j.known.Get(question, func(string) any {
		parts := live()
		recalled, _ := recall[[]Part[T]](j, question)
		parts = append(parts, slices.DeleteFunc(recalled, func(part Part[T]) bool { return !j.away[part.Pack] })...)
		slices.SortStableFunc(parts, func(a, b Part[T]) int { return j.rank[a.Pack] - j.rank[b.Pack] })
		if onlyTop && len(parts) > 1 {
			parts = parts[len(parts)-1:]
		}
		j.record(question, asked{parts, onlyTop && len(parts) == 1 && j.isFolder(parts[0].Pack)})
		return parts
	}).([]Part[T])
}

func (j *Journal) isFolder(id string) bool {
	at, known := j.rank[id]
	return known && !j.packs[at].IsArchive
}

// Derive answers a question that may depend on any pack, so the export's answer stands while one is
// away. A new answer goes through JSON too: what that loses is then lost with and without an export.
// The caller must not change the result.
func Derive[T any](j *Journal, question string, live func() T) T {
	if j == nil {
		return live()
	}
	answer, _ := j.known.Get(question, func(string) any {
		answer, found := recall[T](j, question)
		written := j.earlier.Answers[question]
		if !found || j.hasNew && isBlank(written) {
			var fresh T
			var err error
			if written, err = json.Marshal(live()); err == nil {
				err = json.Unmarshal(written, &fresh)
			}
			if answer = fresh; err != nil {
				written = nil
				j.report.Add(diag.Warnf(diag.File(FileName), "bad-export", "cannot keep %s: %v", question, err).WithHint("check the files that it comes from"))
			}
		}
		j.record(question, asked{answer: written})
		return answer
	}).(T)
	return answer
}

func isBlank(answer json.RawMessage) bool {
	return slices.Contains([]string{"null", "false", `""`, "[]", "{}"}, string(answer))
}

func recall[T any](j *Journal, question string) (answer T, found bool) {
	written, found := j.earlier.Answers[question]
	if !found || len(j.away) == 0 {
		return answer, false
	}
	if err := json.Unmarshal(written, &answer); err != nil {
		j.report.Add(j.earlier.damaged(fmt.Sprintf("what it has for %s cannot be read", question)))
		var none T
		return none, false
	}
	return answer, true
}

// Note records a question whose answer is exported in some other way.
func (j *Journal) Note(question string) {
	if j != nil {
		j.record(question, asked{})
	}
}

func (j *Journal) record(question string, what asked) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.asked[question] = what
}

// HasExport reports whether there is an earlier export to compare with.
func (j *Journal) HasExport() bool { return j.earlier.Answers != nil }

// StandsIn reports whether the export answers for some pack that is not at hand.
func (j *Journal) StandsIn() bool { return len(j.away) > 0 }

// WarnOfUntried names what has been asked in this run, and was not when the export was made.
func (j *Journal) WarnOfUntried() {
	j.mu.Lock()
	defer j.mu.Unlock()
	untried := slices.DeleteFunc(slices.Sorted(maps.Keys(j.asked)), func(question string) bool {
		_, tried := j.earlier.Answers[question]
		return tried || j.asked[question].isLocal
	})
	const named = 20
	for i, question := range untried[:min(len(untried), named)] {
		if more := len(untried) - named; i == named-1 && more > 0 {
			question += fmt.Sprintf(", and %d things more", more)
		}
		j.report.Add(diag.Warnf(diag.File(j.earlier.shown), "stale-export", "since this export was made, the book has come to need %s", question).
			WithHint("run `packbook icons` where the game is installed, with the same --book and --locale, and commit the folder"))
	}
}
