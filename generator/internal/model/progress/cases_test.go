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
)

// casesFile holds generated books and saves with the states that this package computes.
// A browser test holds the JavaScript rules to the same file.
const casesFile = "../../../../themes/testdata/rules.jsonl"

var update = flag.Bool("update", false, "rewrite the files that tests compare with")

type object = map[string]any

func TestSharedCasesAreCurrent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var cases bytes.Buffer
	for range 60 {
		edition := randomBook(random).Default
		var saves []object
		for range 4 {
			saves = append(saves, randomSave(random, edition))
		}
		if err := json.NewEncoder(&cases).Encode(object{"rules": rulesOf(edition), "saves": saves}); err != nil {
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
			entry := &book.EntrySpec{CategoryID: category.ID, Name: fmt.Sprint(e), Hidden: oneIn(7), Tickable: oneIn(5), Granted: oneIn(12), Order: random.IntN(2), Texts: titled("")}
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

// rulesOf writes what a site's rules.js holds.
func rulesOf(edition *book.Edition) object {
	sparse := func(fields object) object {
		for key, value := range fields {
			if written := fmt.Sprint(value); key != "in" && (written == "false" || written == "0" || written == "[]") {
				delete(fields, key)
			}
		}
		return fields
	}
	categories, entries := []object{}, []object{}
	for _, c := range edition.Categories {
		var openers []int
		for _, opener := range c.Openers {
			openers = append(openers, opener.Index)
		}
		categories = append(categories, sparse(object{"id": c.ID, "tutorial": c.Tutorial, "order": c.Order, "openers": openers}))
	}
	for _, e := range edition.Entries {
		var after []int
		var items []string
		for _, needed := range e.Requires {
			after = append(after, needed.Index)
		}
		for _, spec := range e.Items {
			items = append(items, spec.String())
		}
		entries = append(entries, sparse(object{
			"id": e.ID, "in": e.Category.Index, "after": after, "items": items, "hidden": e.Hidden, "tickable": e.Tickable, "granted": e.Granted, "order": e.Order,
		}))
	}
	return object{"categories": categories, "entries": entries}
}

// randomSave gives a save file, and the lists as the game would show them.
func randomSave(random *rand.Rand, edition *book.Edition) object {
	lines := []string{"Tip: no item"}
	for range random.IntN(7) {
		lines = append(lines, randomItem(random))
	}
	for _, entry := range edition.Entries {
		if random.IntN(2) == 0 {
			lines = append(lines, tickMark+entry.ID)
		}
	}
	file := strings.Join(lines, "\r\n")
	s := Compute(edition, ParseSave("", []byte(file), &diag.Report{}))
	var shown []string
	for _, entry := range slices.SortedFunc(slices.Values(edition.Entries), s.CompareEntries) {
		shown = append(shown, fmt.Sprintf("%s %v", entry.ID, s.Entry(entry)))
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
