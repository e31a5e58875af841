package progress

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/rule"
)

// casesFile holds generated books and saves with the states that this package computes.
// A browser test holds the JavaScript rules to the same file.
const casesFile = "../../../../themes/testdata/rules.jsonl"

var update = flag.Bool("update", false, "rewrite the files that tests compare with")

type object = map[string]any

func TestSharedCasesAreCurrent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var cases bytes.Buffer
	for n := range 100 {
		b := []func(*rand.Rand) *book.Book{randomBook, tangledBook}[n%2](random)
		var saves []object
		for range 4 {
			saves = append(saves, randomSave(random, b.Default))
		}
		if err := json.NewEncoder(&cases).Encode(object{"rules": PlayableRules(b, b.Default, Save{}), "saves": saves}); err != nil {
			t.Fatal(err)
		}
	}
	if *update {
		if err := os.WriteFile(casesFile, cases.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := os.ReadFile(casesFile); !bytes.Equal(stored, cases.Bytes()) {
		t.Errorf("the rules no longer give %s (%v); if that is meant, run this test with -update", casesFile, err)
	}
}

func randomItem(random *rand.Rand) string {
	metas := []string{"", ":*", ":0", ":1", ":2", ":3", ":01", ":1-2", ":3,0"}
	return fmt.Sprintf("m:%c%s", 'a'+random.IntN(3), metas[random.IntN(len(metas))])
}

func randomBook(random *rand.Rand) *book.Book {
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	var categories []*book.CategorySpec
	var entries []*book.EntrySpec
	earlier := func() book.Dependency {
		return book.Dependency{ID: entries[len(entries)-1-random.IntN(min(3, len(entries)))].FullID()}
	}
	for _, c := range random.Perm(3) {
		category := &book.CategorySpec{ID: fmt.Sprint("c", c), Tutorial: oneIn(3), Order: random.IntN(2), Texts: titled("")}
		if len(entries) > 0 && oneIn(3) {
			category.OpenedBy = []book.Dependency{earlier(), earlier()}
		}
		for _, e := range random.Perm(random.IntN(5)) {
			spec, _ := item.ParseSpec(randomItem(random))
			entry := &book.EntrySpec{CategoryID: category.ID, Name: fmt.Sprint(e), Hidden: oneIn(7), Tickable: oneIn(5), Order: random.IntN(2), Texts: titled("")}
			if oneIn(12) {
				entry.Stages = &book.Stages{Given: 1}
			}
			if !entry.Tickable && !oneIn(12) {
				entry.Items = []item.Spec{spec}
			}
			for range min(len(entries), random.IntN(3)) {
				entry.After = append(entry.After, earlier())
			}
			entries = append(entries, entry)
		}
		categories = append(categories, category)
	}
	return resolve(categories, entries)
}

// tangledBook has rules of any shape: loops, contradictions, facts, and entries in several categories or in none.
func tangledBook(random *rand.Rand) *book.Book {
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	var entries []*book.EntrySpec
	for i := range 2 + random.IntN(5) {
		entries = append(entries, &book.EntrySpec{
			CategoryID: fmt.Sprint("c", random.IntN(2)), Name: fmt.Sprint(i), StableKey: []string{"", fmt.Sprint(i), fmt.Sprint("k", i)}[random.IntN(3)],
			Tickable: true, Internal: oneIn(8), Marks: book.Marks(random.IntN(16)), Texts: titled(""),
			Placements: []book.Placement{{CategoryID: fmt.Sprint("c", random.IntN(3))}},
		})
	}
	var condition func(depth int) rule.Condition
	condition = func(depth int) rule.Condition {
		switch id := entries[random.IntN(len(entries))].FullID(); random.IntN(3 + min(depth, 1)*4) {
		case 0:
			return rule.Marked(id)
		case 1:
			return rule.Fact(fmt.Sprint("f", random.IntN(2)))
		case 2:
			return rule.Is(id, rule.Aspect(random.IntN(rule.Aspects)))
		case 3:
			return rule.Not(condition(depth - 1))
		}
		return rule.AtLeast(random.IntN(3), condition(depth-1), condition(depth-1), condition(depth-1))
	}
	for _, entry := range entries {
		for aspect := range rule.Aspect(rule.Aspects) {
			*entry.Rules.Of(aspect) = condition(2)
		}
	}
	categories := []*book.CategorySpec{
		{ID: "c0", Texts: titled("")}, {ID: "c1", Parent: "c0", Texts: titled("")},
		{ID: "c2", Rules: &rule.Set{Visible: condition(1), Named: condition(1), Readable: condition(1)}, Texts: titled("")},
	}
	return book.Resolve(draftOf(categories, entries), book.Choices{}, &diag.Report{})
}

// randomSave gives a save file, and the lists as the game would show them.
func randomSave(random *rand.Rand, edition *book.Edition) object {
	lines := []string{"Tip: no item"}
	for range random.IntN(7) {
		lines = append(lines, randomItem(random))
	}
	for _, entry := range edition.AllEntries() {
		if random.IntN(2) == 0 {
			lines = append(lines, tickMark+[]string{entry.ID, entry.Key(), "former." + entry.Key()}[random.IntN(3)])
		}
	}
	lines = append(lines, fmt.Sprint(factMark, "f", random.IntN(3)))
	file := strings.Join(lines, "\r\n")
	s := Compute(edition, ParseSave("", []byte(file), &diag.Report{}))
	var shown []string
	for _, entry := range slices.SortedFunc(slices.Values(edition.Entries), s.CompareEntries) {
		shown = append(shown, fmt.Sprintf("%s %v %v", entry.ID, s.Entry(entry), s.CanOpenEntry(entry)))
	}
	for _, category := range slices.SortedFunc(slices.Values(edition.Categories), s.CompareCategories) {
		tally := s.Category(category)
		shown = append(shown, fmt.Sprintf("%s %v %d/%d", category.ID, tally.State, tally.Completed, tally.Total))
	}
	if s.TutorialDone {
		shown = append(shown, fmt.Sprintf("%d/%d", s.Book.Completed, s.Book.Total))
	}
	return object{"file": file, "shown": strings.Join(shown, ", ")}
}
