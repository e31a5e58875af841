package icon

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// asked is the items and locales that an export must hold.
type asked struct {
	ids     once.Map[item.ID, struct{}]
	shown   once.Map[item.ID, struct{}] // those whose picture was asked for, and not only their name
	locales once.Map[locale.Code, struct{}]
}

// note records that an item's icon was asked for, or its name in a locale.
func (l *Library) note(id item.ID, in locale.Code) {
	if l.journal == nil {
		return
	}
	l.asked.ids.Get(id, func(item.ID) struct{} {
		if picture, table := l.own.find(exact(id)); picture == nil && table == nil || l.own.name(exact(id), locale.English) == "" {
			l.journal.Note("the item " + id.Short())
		}
		return struct{}{}
	})
	l.asked.locales.Get(in, func(locale.Code) struct{} {
		l.journal.Note("items' names in " + string(in))
		return struct{}{}
	})
}

func (a *asked) sorted() ([]item.ID, []locale.Code) {
	return slices.SortedFunc(slices.Values(a.ids.Keys()), item.ID.Compare), slices.Sorted(slices.Values(a.locales.Keys()))
}

// Journal is the record of what has been asked, of this library and of the game's other files.
func (l *Library) Journal() *journal.Journal { return l.journal }

// Unrecorded is the library for questions whose answers need not be exported.
func (l *Library) Unrecorded() *Library { return &Library{sources: l.sources} }

// Languages returns the language files. What is read there is not recorded.
func (l *Library) Languages() *lang.Languages { return l.languages() }

// Mod reports whether a mod is installed, and returns the name that its jar gives it, or "".
func (l *Library) Mod(id string) (name string, found bool) {
	id = strings.ToLower(id)
	return journal.Top(l.journal, "the mod "+id, func() (parts []journal.Part[string]) {
		for _, pack := range l.stack.Packs() {
			for _, mod := range pack.Mods() {
				if mod.ID == id && (mod.Name != "" || parts == nil) {
					parts = append(parts, journal.Part[string]{Pack: pack.ID, Value: mod.Name})
				}
			}
		}
		return parts
	})
}
