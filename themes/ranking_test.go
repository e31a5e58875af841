package themes_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"packbook/generator"
	"packbook/internal/realdata"
)

// shares counts queries by where their best right answer is ranked.
type shares struct{ all, first, inThree int }

func (s *shares) add(place int) {
	s.all++
	if place == 0 {
		s.first++
	}
	if place >= 0 && place < 3 {
		s.inThree++
	}
}

func TestRankingOnRealBooks(t *testing.T) {
	t.Parallel()
	labels, err := os.ReadFile("testdata/queries.txt")
	if err != nil {
		t.Fatal(err)
	}
	var tuned, keptOut shares
	for _, section := range strings.Split(string(labels), "\n[")[1:] {
		heading, queries, _ := strings.Cut(section, "]\n")
		name, code, _ := strings.Cut(heading, " ")
		source := realdata.Path(t, "data/"+name)
		t.Run(heading, func(t *testing.T) {
			site := buildSite(t, generator.Options{Source: source, Locales: []string{code}, Spoilers: "show"})
			b := openTab(t)
			b.visit(fileURL(site, strings.ToLower(strings.Replace(code, "_", "-", 1))+"/search.html"))
			for line := range strings.Lines(strings.TrimSpace(queries)) {
				query, right, _ := strings.Cut(line, " = ")
				query, isKeptOut := strings.CutPrefix(query, "+ ")
				b.lookFor(query)
				found := eval[[]string](b, `[...document.querySelectorAll(".found li")].map((result) => result.dataset.entry ?? "")`)
				place := slices.IndexFunc(found, func(id string) bool { return slices.Contains(strings.Fields(right), id) })
				if isKeptOut {
					keptOut.add(place)
					continue
				}
				if tuned.add(place); place != 0 && (query == "coke oven" || query == "焦炉") {
					t.Errorf("%q leads to %s, and not to where the oven is first built", query, found[0])
				} else if place != 0 {
					t.Logf("%q: place %d among %q", query, place+1, found)
				}
			}
		})
	}
	t.Logf("tuned on %+v, kept out %+v", tuned, keptOut)
	all := tuned.all + keptOut.all
	if tuned.first+keptOut.first < all*3/4 || tuned.inThree+keptOut.inThree < all*9/10 {
		t.Error("three quarters should be in first place, and nine tenths in the first three")
	}
}
