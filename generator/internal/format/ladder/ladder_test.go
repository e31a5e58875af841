package ladder

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

// draftOf reads lines like "iron wood stone": an entry, and those that it needs.
func draftOf(lines ...string) *book.Draft {
	texts := book.Translations{locale.English: {Locale: locale.English}}
	draft := &book.Draft{Default: locale.English, Locales: []locale.Code{locale.English}, Categories: []*book.CategorySpec{{ID: "c", Texts: texts}}}
	for i, line := range lines {
		names := strings.Fields(line)
		entry := &book.EntrySpec{CategoryID: "c", Name: names[0], Tickable: true, Hidden: names[0] == "secret", Texts: texts}
		for _, needed := range names[1:] {
			entry.After = append(entry.After, book.Dependency{ID: "c." + needed, At: diag.Pos{File: "f", Line: i + 1}})
		}
		draft.Entries = append(draft.Entries, entry)
	}
	return draft
}

func TestEachLoopIsReportedOnce(t *testing.T) {
	draft := draftOf("after hen", "hen egg", "egg hen", "self self")
	if found := Loops(draft, nil); len(found) != 2 || !strings.HasSuffix(found[0].Hint, "f:3: c.egg needs c.hen\nf:2: c.hen needs c.egg") || found[1].Line != 4 {
		t.Errorf("got %+v", found)
	}
	if found := Loops(draft, []string{"c.hen", "c.egg", "c.self"}); found != nil {
		t.Errorf("in what is unfinished: %+v", found)
	}
}

func TestAHugeLoopGivesAShortMessage(t *testing.T) {
	const length = 100_000
	lines := make([]string, length)
	for i := range lines {
		lines[i] = fmt.Sprint(i, (i+1)%length)
	}
	if found := Loops(draftOf(lines...), nil); len(found) != 1 || len(found[0].Hint) > 1000 {
		t.Errorf("got %d diagnostics", len(found))
	}
}

func TestTheLadderSkipsWhatIsUnfinished(t *testing.T) {
	draft := draftOf("a", "wip a unwritten", "b wip", "c b", "secret a", "d secret")
	Apply(draft)
	edition := book.Resolve(draft, book.Choices{Drafts: []string{"c.wip", "c.secret"}}, &diag.Report{}).Default
	for tick, want := range map[string]string{"": "a completable b unlocked d hidden c discovered ", "c.a": "a completed b completable d hidden c unlocked "} {
		states, got := progress.Compute(edition, progress.Save{Ticks: map[string]bool{tick: true}}), ""
		for _, entry := range edition.Entries {
			got += fmt.Sprint(entry.Name, " ", states.Entry(entry), " ")
		}
		if got != want {
			t.Errorf("with %q: %s", tick, got)
		}
	}
}
