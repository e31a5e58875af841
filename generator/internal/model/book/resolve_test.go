package book

import (
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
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

func TestALoopIsOrderedAsOneStep(t *testing.T) {
	draft := draftOf("c.after < c.hen", "c.hen < c.egg", "c.egg < c.hen c.start", "c.self < c.self", "c.start")
	if got := readingOrder(Resolve(draft, Choices{}, &diag.Report{})); got != "c.self c.start c.egg c.hen c.after" {
		t.Errorf("got %s", got)
	}
	if loops := draft.Loops(nil); len(loops) != 2 || len(loops[0]) != 2 || loops[0][0].From.Name != "egg" || loops[0][0].Link.ID != "c.hen" || len(loops[1]) != 1 {
		t.Errorf("got %v", loops)
	}
}

func TestCategoriesNest(t *testing.T) {
	draft := draftOf("a.x", "b.x", "c.x", "d.x", "e.x")
	for i, parent := range []string{"c", "missing", "", "e", "d"} {
		draft.Categories[i].Parent = parent
	}
	b := Resolve(draft, Choices{}, &diag.Report{})
	if got := readingOrder(b); got != "b.x c.x a.x e.x d.x" || b.Default.CategoryByID["a"].Within.ID != "c" {
		t.Errorf("got %s", got)
	}
	if got := readingOrder(Resolve(draft, Choices{Drafts: []string{"c"}}, &diag.Report{})); got != "b.x e.x d.x" {
		t.Errorf("without c: %s", got)
	}
}

func TestAnEntryIsListedWhereverItIsPlaced(t *testing.T) {
	draft := draftOf("a.x", "b.y")
	draft.Entries[0].Placements = []Placement{{CategoryID: "b", Width: 24}, {CategoryID: "b"}, {CategoryID: "gone"}}
	edition := Resolve(draft, Choices{}, &diag.Report{}).Default
	if a, b := edition.CategoryByID["a"], edition.CategoryByID["b"]; len(a.Listed) != 1 || len(b.Listed) != 2 || len(b.Entries) != 1 || a.HasMap() || !b.HasMap() {
		t.Errorf("got %v and %v", a.Listed, b.Listed)
	}
}

func TestWhatNoPlayerSeesIsSetApartUnlessAskedFor(t *testing.T) {
	draft := draftOf("a.first", "a.trigger < a.first", "a.last < a.trigger a.first")
	draft.Entries[1].Internal = true
	b := Resolve(draft, Choices{}, &diag.Report{})
	last := b.Default.EntryByID["a.last"]
	if readingOrder(b) != "a.first a.last" || len(last.Requires) != 1 || last.Behind[0].Index != 2 || len(b.Default.Entries[0].Unlocks) != 1 {
		t.Errorf("got %s, %+v", readingOrder(b), last)
	}
	if got := readingOrder(Resolve(draft, Choices{ShowInternal: true}, &diag.Report{})); got != "a.first a.trigger a.last" {
		t.Errorf("got %s", got)
	}
}

func TestATextUnderATranslatedTitleKeepsItsLanguage(t *testing.T) {
	draft := draftOf("a.x")
	page := func(code locale.Code, words string) *Content {
		return &Content{Locale: code, Title: []string{string(code)}, Body: []text.Block{text.Paragraph(text.Words(words))}}
	}
	draft.Locales = []locale.Code{"de_DE", "en_GB", locale.English, "fr_FR"}
	draft.Entries[0].Texts = Translations{locale.English: page(locale.English, "Chop"), "en_GB": page("en_GB", "Chop"), "de_DE": page("de_DE", "Chop"), "fr_FR": page("fr_FR", "Couper")}
	for _, edition := range Resolve(draft, Choices{}, &diag.Report{}).Editions {
		if entry := edition.Entries[0]; entry.IsUntranslated() != (edition.Locale == "de_DE") || entry.Label() != string(edition.Locale) {
			t.Errorf("%s: %q, with text in %s", edition.Locale, entry.Label(), entry.TextLocale)
		}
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
