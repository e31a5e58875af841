package progress

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/format/ladder"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// TestMain fixes the seed, so that a run can be repeated. -rapid.seed=0 explores.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func titled(title string) book.Translations {
	return book.Translations{locale.English: {Locale: locale.English, Title: []string{title, "subtitle"}}}
}

func thing(n int) item.Spec { return item.Spec{Name: "mod:thing", Metas: item.Only(n)} }

func draftOf(categories []*book.CategorySpec, entries []*book.EntrySpec) *book.Draft {
	return &book.Draft{Default: locale.English, Locales: []locale.Code{locale.English}, Categories: categories, Entries: entries}
}

func resolve(categories []*book.CategorySpec, entries []*book.EntrySpec) *book.Book {
	draft := draftOf(categories, entries)
	ladder.Apply(draft)
	return book.Resolve(draft, book.Choices{}, &diag.Report{})
}

func TestAChainShowsEveryState(t *testing.T) {
	var entries []*book.EntrySpec
	for i := range 5 {
		entry := &book.EntrySpec{CategoryID: "c", Name: fmt.Sprint(i), Items: []item.Spec{thing(i)}, Texts: titled("")}
		if i > 0 {
			entry.After = []book.Dependency{{ID: fmt.Sprint("c.", i-1)}}
		}
		entries = append(entries, entry)
	}
	edition := resolve([]*book.CategorySpec{{ID: "c", Tutorial: true, Texts: titled("")}, {ID: "empty", Texts: titled("")}}, entries).Default
	for _, c := range []struct {
		obtained []int
		want     string
	}{
		{nil, "[completable unlocked discovered hidden hidden] [{unlocked 0 5} {hidden 0 0}] false {0 1}"},
		{[]int{0, 2}, "[completed completable unlocked discovered hidden] [{progressed 1 5} {hidden 0 0}] false {0 1}"},
		{[]int{0, 2, 1}, "[completed completed completed completable unlocked] [{progressed 3 5} {hidden 0 0}] false {0 1}"},
		{[]int{0, 1, 2, 3, 4}, "[completed completed completed completed completed] [{completed 5 5} {hidden 0 0}] true {1 1}"},
	} {
		var save Save
		for _, n := range c.obtained {
			save.Items = append(save.Items, thing(n))
		}
		s := Compute(edition, save)
		var states []State
		for _, entry := range edition.Entries {
			states = append(states, s.Entry(entry))
		}
		if got := strings.ReplaceAll(fmt.Sprintf("%v %v %v %v", states, s.categories, s.TutorialDone, s.Book), " false}", "}"); got != c.want {
			t.Errorf("with %v: got %s", c.obtained, got)
		}
	}
}

func anyBook(t *rapid.T) *book.Book {
	categories := []*book.CategorySpec{{ID: "a", Texts: titled("a")}, {ID: "b", Texts: titled("b")}}
	var entries []*book.EntrySpec
	for i := range rapid.IntRange(1, 12).Draw(t, "entries") {
		entry := &book.EntrySpec{
			CategoryID: rapid.SampledFrom([]string{"a", "b"}).Draw(t, "category"), Name: fmt.Sprint(i), Texts: titled(fmt.Sprint(i)),
			Items: []item.Spec{thing(rapid.IntRange(0, 7).Draw(t, "item"))}, Hidden: rapid.IntRange(0, 4).Draw(t, "hidden") == 4,
		}
		for range min(i, rapid.IntRange(0, 2).Draw(t, "dependencies")) {
			entry.After = append(entry.After, book.Dependency{ID: rapid.SampledFrom(entries).Draw(t, "after").FullID()})
		}
		entries = append(entries, entry)
	}
	return resolve(categories, entries)
}

func anySave(t *rapid.T) Save {
	return Save{Items: rapid.SliceOf(rapid.Map(rapid.IntRange(0, 7), thing)).Draw(t, "obtained")}
}

func TestStatesFollowTheirDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edition, save := anyBook(t).Default, anySave(t)
		s := Compute(edition, save)
		for _, entry := range edition.Entries {
			every := func(least State) bool {
				return !slices.ContainsFunc(entry.Requires, func(r book.Requirement) bool { return s.Entry(r.Entry) < least })
			}
			want := Hidden
			switch {
			case every(Completed) && slices.ContainsFunc(save.Items, entry.Items[0].Meets):
				want = Completed
			case entry.Hidden:
			case every(Completed):
				want = Completable
			case every(Completable):
				want = Unlocked
			case every(Unlocked):
				want = Discovered
			}
			if s.Entry(entry) != want {
				t.Fatalf("%s is %v, want %v", entry.ID, s.Entry(entry), want)
			}
		}
	})
}

func TestMoreItemsNeverHideAnything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edition, save := anyBook(t).Default, anySave(t)
		before, after := Compute(edition, save), Compute(edition, Save{Items: append(anySave(t).Items, save.Items...)})
		for _, entry := range edition.Entries {
			if after.Entry(entry) < before.Entry(entry) || after.Category(entry.Category).State < before.Category(entry.Category).State {
				t.Fatalf("%s went back", entry.ID)
			}
		}
	})
}

func TestAMaskedBookHoldsJustWhatIsShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := anyBook(t)
		states := ComputeAll(whole, anySave(t))
		masked, maskedStates := Mask(whole, states)
		shown := slices.DeleteFunc(slices.Clone(whole.Default.Entries), func(e *book.Entry) bool { return states[whole.Default].Entry(e) == Hidden })
		if len(masked.Default.Entries) != len(shown) {
			t.Fatalf("%d entries, want %d", len(masked.Default.Entries), len(shown))
		}
		for i, entry := range masked.Default.Entries {
			state := states[whole.Default].Entry(shown[i])
			titleLines := map[State]int{Discovered: 0, Unlocked: 1, Completable: 2, Completed: 2}[state]
			if maskedStates[masked.Default].Entry(entry) != state || len(entry.Title) != titleLines ||
				(len(entry.Items) > 0) != (state >= Completable) || (entry.ID == shown[i].ID) != (state > Discovered) || entry.Icon.Silhouette != (state == Discovered) {
				t.Fatalf("%s is %v, and became %+v %+v", shown[i].ID, state, entry, entry.EntrySpec)
			}
		}
	})
}

func TestParseSave(t *testing.T) {
	var report diag.Report
	save := ParseSave("save.txt", []byte("\xef\xbb\xbfmod:a:0\r\n\r\n mod:b:2,1 \nTip: no item\n@c.d\n"), &report)
	if found := report.Sorted(); fmt.Sprint(save) != "{[mod:a:0 mod:b:1-2] map[c.d:true] map[]}" || len(found) != 1 || found[0].Line != 4 {
		t.Errorf("got %v, %v", save, found)
	}
	if ParseSave("level.dat", []byte("\x1f\x8b:\x00\n{\"a\":1}"), &report); !report.HasErrors() {
		t.Error("a binary file passed for a save")
	}
}

func FuzzParseSave(f *testing.F) {
	f.Add([]byte("mod:a:0\r\nmod:b:*\n@c.d"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, spec := range ParseSave("save.txt", data, &diag.Report{}).Items {
			if again, ok := parseObtained(spec.String()); !ok || !again.Meets(spec) {
				t.Errorf("%q cannot be read back", spec)
			}
		}
	})
}
