package book

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
)

// draftOf reads lines like "metal.iron < start.wood start.stone".
func draftOf(lines ...string) *Draft {
	texts := Translations{locale.English: {Locale: locale.English}}
	draft, categories := &Draft{Default: locale.English, Locales: []locale.Code{locale.English}}, map[string]bool{}
	for i, line := range lines {
		id, after, _ := strings.Cut(line, " < ")
		category, name, _ := strings.Cut(id, ".")
		if !categories[category] {
			draft.Categories, categories[category] = append(draft.Categories, &CategorySpec{ID: category, Tutorial: category == "tutorial", Texts: texts}), true
		}
		entry := &EntrySpec{CategoryID: category, Name: name, Hidden: name == "secret", Texts: texts}
		for needed := range strings.FieldsSeq(after) {
			entry.After = append(entry.After, Dependency{ID: needed, At: diag.Pos{File: "f", Line: i + 1, Source: line}.Find(needed)})
		}
		draft.Entries = append(draft.Entries, entry)
	}
	return draft
}

func readingOrder(b *Book) string {
	var ids []string
	for _, category := range b.Default.Categories {
		for _, entry := range category.Entries {
			ids = append(ids, entry.ID)
		}
	}
	return strings.Join(ids, " ")
}

func TestOrder(t *testing.T) {
	draft := draftOf("a.x < z.c", "z.a < z.b", "z.b < z.c", "z.c", "z.d", "z.e < z.a", "z.f < z.e", "z.g < z.f", "tutorial.t < a.x", "m.m < z.g")
	if got := readingOrder(Resolve(draft, Choices{}, &diag.Report{})); got != "tutorial.t z.c z.d z.b z.a z.e z.f z.g a.x m.m" {
		t.Errorf("got %s", got)
	}
	if got := readingOrder(Resolve(draft, Choices{CategoryOrder: []string{"m", "gone", "a"}}, &diag.Report{})); !strings.HasPrefix(got, "tutorial.t m.m a.x z.c") {
		t.Errorf("got %s", got)
	}
}

func TestCategoriesThatNeedEachOtherFollowTheirMiddleEntry(t *testing.T) {
	draft := draftOf("side.root", "early.a < side.root", "early.b < early.a", "mid.a < early.b", "side.b < mid.a", "side.c < side.b")
	if got := readingOrder(Resolve(draft, Choices{}, &diag.Report{})); got != "early.a early.b mid.a side.root side.b side.c" {
		t.Errorf("got %s", got)
	}
}

func TestEachLoopIsReportedOnce(t *testing.T) {
	var report diag.Report
	if Resolve(draftOf("c.after < c.hen", "c.hen < c.egg", "c.egg < c.hen", "c.self < c.self"), Choices{}, &report) != nil {
		t.Error("a book with loops was resolved")
	}
	found := report.Sorted()
	if len(found) != 2 || !strings.HasSuffix(found[0].Hint, "f:3: c.egg needs c.hen\nf:2: c.hen needs c.egg") || found[1].Line != 4 {
		t.Errorf("got %+v", found)
	}
}

func TestWhatFollowsADraftTakesItsPlace(t *testing.T) {
	var report diag.Report
	draft := draftOf("a.first", "b.secret < a.first a.unwritten", "b.next < b.secret", "a.last < b.next a.first")
	edition := Resolve(draft, Choices{Drafts: []string{"b"}}, &report).Default
	last := edition.EntryByID["a.last"]
	if report.HasErrors() || len(edition.Categories) != 1 || len(last.Requires) != 1 || last.Requires[0].ID != "a.first" || !last.Hidden {
		t.Errorf("got %+v, %v", last.EntrySpec, report.Sorted())
	}
}

func TestAHugeLoopGivesAShortMessage(t *testing.T) {
	const length = 100_000
	lines := make([]string, length)
	for i := range lines {
		lines[i] = fmt.Sprintf("c.%d < c.%d", i, (i+1)%length)
	}
	var report diag.Report
	Resolve(draftOf(lines...), Choices{}, &report)
	if found := report.Sorted(); len(found) != 1 || len(found[0].Hint) > 1000 {
		t.Errorf("got %d diagnostics", len(found))
	}
}
