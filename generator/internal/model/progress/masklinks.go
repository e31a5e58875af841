package progress

import (
	"slices"
	"strings"

	"packbook/generator/internal/model/book"
)

// link copies the relations between what is visible.
func (m *masker) link() {
	for _, category := range m.whole.Categories {
		if shown := m.categories[category.Index]; shown != nil {
			m.linkCategory(category, shown)
		}
	}
	for _, entry := range m.whole.Entries {
		shown := m.entries[entry.Index]
		if shown == nil {
			continue
		}
		shown.Requires = m.visibleLinks(entry.Requires)
		for _, next := range entry.Unlocks {
			if m.entries[next.Index] != nil {
				shown.Unlocks = append(shown.Unlocks, m.entries[next.Index])
			}
		}
	}
}

func (m *masker) linkCategory(category, shown *book.Category) {
	if category.Within != nil && m.categories[category.Within.Index] != nil {
		shown.Within = m.categories[category.Within.Index]
		shown.Within.Children = append(shown.Within.Children, shown)
	}
	for _, placed := range m.namelessLast(category.Listed) {
		entry := m.entries[placed.Index]
		if entry == nil {
			continue
		}
		places := slices.Clone(placed.Places)
		for i := range places {
			places[i].CategoryID = shown.ID
		}
		shown.Listed = append(shown.Listed, book.Placed{Entry: entry, Places: places})
		// Where its home is hidden, the first category that shows it takes it in.
		if home := m.categories[placed.Category.Index]; home == shown || home == nil && entry.Category == nil {
			entry.Category, entry.Position, shown.Entries = shown, len(shown.Entries), append(shown.Entries, entry)
		}
	}
	shown.Openers = m.visibleLinks(category.Openers)
	for _, opener := range shown.Openers {
		opener.Opens = append(opener.Opens, shown)
	}
	shown.Backdrop = slices.DeleteFunc(slices.Clone(shown.Backdrop), func(scenery book.Scenery) bool {
		waitsFor := m.whole.EntryByID[scenery.ShownAfter]
		return scenery.ShownAfter != "" && (waitsFor == nil || m.states.Entry(waitsFor) != Completed)
	})
}

// namelessLast moves the entries that go by a name which is masked, since their place would hint at it.
func (m *masker) namelessLast(listed []book.Placed) []book.Placed {
	key := func(placed book.Placed) string {
		if shown := m.entries[placed.Index]; shown != nil && shown.Alphabetical && shown.Anonymous {
			return shown.ID
		}
		return ""
	}
	return slices.SortedStableFunc(slices.Values(listed), func(a, b book.Placed) int { return strings.Compare(key(a), key(b)) })
}

func (m *masker) visibleLinks(links []book.Requirement) []book.Requirement {
	var shown []book.Requirement
	for _, needed := range links {
		if entry, link := m.entries[needed.Index], needed.Link; entry != nil {
			shown = append(shown, book.Requirement{Entry: entry, Link: &book.Dependency{ID: entry.ID, Kind: link.Kind, Line: link.Line, Started: link.Started, Level: link.Level}})
		}
	}
	return shown
}
