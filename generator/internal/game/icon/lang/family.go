package lang

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/item"
)

// Member is one of the things that share an id up to 1.12, such as tile.mod.bricks.mossy.name of mod:bricks.
type Member struct {
	Kind string // "mossy"
	Key  string
}

// Family returns the members of an id, in the order of the English file. The caller must not change them.
func (m *Mod) Family(id item.ID) []Member {
	families := m.families()
	if len(families) == 0 {
		return nil
	}
	for _, stem := range oldStems(id) {
		if members := families[stem]; len(members) > 1 {
			return members
		}
	}
	return nil
}

func (m *Mod) indexFamilies() map[string][]Member {
	families, values := map[string][]Member{}, m.files.In(locale.English)
	for key := range values {
		name, isName := strings.CutSuffix(key, ".name")
		if at := strings.LastIndexByte(name, '.'); isName && at > 0 {
			families[name[:at]] = append(families[name[:at]], Member{name[at+1:], key})
		}
	}
	for _, members := range families {
		slices.SortFunc(members, func(a, b Member) int {
			return cmp.Or(values[a.Key].Pos.Line-values[b.Key].Pos.Line, strings.Compare(a.Key, b.Key))
		})
	}
	return families
}
