package patchouli

import (
	"strings"

	"packbook/generator/internal/base/jsontree"
)

// exists reports whether a part's flag may be true. Most flags are set by a mod's code, and what is
// not surely false is published.
func (m *manual) exists(part *jsontree.Value) bool {
	flag := strings.TrimSpace(part.Get("flag").Scalar())
	if flag == "" || flag[0] != '&' && flag[0] != '|' {
		return m.mayHold(flag)
	}
	oneIsEnough := flag[0] == '|'
	for term := range strings.SplitSeq(strings.NewReplacer("&", "", "|", "").Replace(flag), ",") {
		if m.mayHold(term) == oneIsEnough {
			return oneIsEnough
		}
	}
	return !oneIsEnough
}

func (m *manual) mayHold(term string) bool {
	name, isNegated := strings.CutPrefix(strings.ToLower(strings.TrimSpace(term)), "!")
	value, isKnown := m.flag(name)
	return !isKnown || value != isNegated
}

func (m *manual) flag(name string) (value, isKnown bool) {
	for _, set := range m.Flags {
		if setName, isOff := strings.CutPrefix(set, "!"); strings.EqualFold(setName, name) {
			return !isOff, true
		}
	}
	if mod, found := strings.CutPrefix(name, "mod:"); found {
		value = mod == "minecraft" || mod == "patchouli" || m.Assets.HasMod(mod)
		// Every pack with such a book has the mod that shows it, so without that the list of mods is not whole.
		return value, value || m.Assets.HasMod("patchouli")
	}
	return false, name == "debug" || name == "testing_mode" || name == "advancements_disabled"
}
