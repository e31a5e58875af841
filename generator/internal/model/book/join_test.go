package book_test

import (
	"slices"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/rule"
)

// twoSteps is a book in which "start.2" opens once "start.1" is ticked.
func twoSteps(code locale.Code, keyStart string) *book.Draft {
	texts := book.Translations{code: {Locale: code, Title: []string{"Title"}}}
	step := func(name string) *book.EntrySpec {
		return &book.EntrySpec{
			CategoryID: "start", Name: name, StableKey: keyStart + name, Tickable: true, Texts: texts,
			Placements: []book.Placement{{CategoryID: "start"}}, Rules: rule.Set{Done: rule.Marked("start." + name)},
		}
	}
	second := step("2")
	second.After, second.Rules.Visible = []book.Dependency{{ID: "start.1"}}, rule.All(rule.Is("start.1", rule.Done))
	return &book.Draft{
		Default: code, Locales: []locale.Code{code}, Front: texts,
		Categories: []*book.CategorySpec{{ID: "start", Texts: texts}}, Entries: []*book.EntrySpec{step("1"), second},
	}
}

func TestJoinedBooksKeepTheirOwnRules(t *testing.T) {
	twin, other := twoSteps(locale.English, ""), twoSteps("zh_CN", "x")
	joined := book.Join(twoSteps(locale.English, ""), []book.Companion{{Draft: twin, ID: "start"}, {Draft: other, ID: "mod:v1.2"}})
	var report diag.Report
	whole := book.Resolve(joined, book.Choices{}, &report)
	if found := report.Sorted(); len(found) > 0 {
		t.Fatal(found)
	}
	var categories []string
	for _, category := range whole.Default.Categories {
		categories = append(categories, category.ID)
	}
	if want := []string{"start", "start_", "start/start", "mod:v1_2", "mod:v1_2/start"}; !slices.Equal(categories, want) {
		t.Errorf("the categories are %q, want %q", categories, want)
	}
	if page := whole.Default.EntryByID["mod:v1_2/start.1"]; page.Locale != "zh_CN" {
		t.Errorf("a book without English is marked as %s", page.Locale)
	}
	for tick, opened := range map[string]string{"1": "start.2", "start/1": "start/start.2", "x1": "mod:v1_2/start.2"} {
		states := progress.Compute(whole.Default, progress.Save{Ticks: map[string]bool{tick: true}})
		for _, entry := range whole.Default.Entries {
			if entry.Name == "2" && states.CanOpenEntry(entry) != (entry.ID == opened) {
				t.Errorf("with a tick for %s, %s is %s", tick, entry.ID, states.Entry(entry))
			}
		}
	}
	if second := twin.Entries[1]; second.CategoryID != "start" || second.After[0].ID != "start.1" || second.Rules.Visible.Of[0].Name != "start.1" || second.Placements[0].CategoryID != "start" {
		t.Errorf("joining has changed a companion: %+v", second)
	}
}
