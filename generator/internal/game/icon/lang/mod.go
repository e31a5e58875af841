package lang

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/langfile"
	"packbook/generator/internal/model/item"
)

// Mod is the language files of one mod, each read when first needed. It is safe for concurrent use.
type Mod struct {
	ownNames []string // its id and namespaces, in lower case
	files    *langfile.Set
	others   *Languages

	words       once.Map[locale.Code, map[string]string]
	byText      once.Map[locale.Code, map[string][]string]
	bySignature func() map[string][]string
	families    func() map[string][]Member
}

func (l *Languages) openMod(id string) *Mod {
	spaces := l.stack.Namespaces(id)
	var files []assets.File
	for _, space := range slices.Backward(spaces) {
		files = append(files, l.stack.List("assets/"+space+"/lang")...)
	}
	m := &Mod{ownNames: append([]string{strings.ToLower(id)}, spaces...), files: langfile.Merge(files, l.report), others: l}
	m.bySignature, m.families = sync.OnceValue(m.indexSignatures), sync.OnceValue(m.indexFamilies)
	return m
}

// In returns the names in the mod's own files of one locale, by key. The caller must not change them.
func (m *Mod) In(code locale.Code) map[string]string {
	return m.words.Get(code, func(code locale.Code) map[string]string {
		words := map[string]string{}
		for key, value := range m.files.In(code) {
			if over, found := m.others.shared.In(code)[key]; found && over.Pack.Rank > value.Pack.Rank {
				value = over
			}
			words[key] = Plain(value.Text)
		}
		if m.ownNames[0] == "gregtech" {
			m.others.addGregTech(words, code)
		}
		return words
	})
}

// Name returns the name that a key of this mod has in one locale, under whichever namespace, or "".
func (m *Mod) Name(key string, in locale.Code) string {
	if name := m.In(in)[key]; name != "" {
		return name
	}
	if _, isOwn := m.In(locale.English)[key]; isOwn {
		return Plain(m.others.shared.In(in)[key].Text)
	}
	return Plain(m.others.All.In(in)[key].Text)
}

// Keys returns the keys that may name an item, likeliest first. Shown is its name in a dump, in
// any language, or "".
func (m *Mod) Keys(id item.ID, shown string) []string {
	if shown != "" {
		return m.keysShowing(id, shown)
	}
	english := m.In(locale.English)
	if len(english) == 0 { // as for every item of a site that is built without assets
		if key := m.ModernKey(id); key != "" {
			return []string{key}
		}
		return nil
	}
	for _, key := range usualKeys(id) {
		if english[key] != "" {
			return []string{key}
		}
	}
	if key := m.ModernKey(id); key != "" {
		return []string{key}
	}
	if m.Family(id) != nil { // a key with like words would be that of just one member
		return nil
	}
	for _, signature := range Signatures(m.Words(id.Path())) {
		keys := m.bySignature()[signature]
		if keys != nil && !slices.ContainsFunc(keys, func(key string) bool { return english[key] != english[keys[0]] }) {
			return keys
		}
	}
	return nil
}

// ModernKey returns the key that an item has from 1.13 on, or "" if no language file has it.
func (m *Mod) ModernKey(id item.ID) string {
	for _, key := range modernKeys(id) {
		if m.Name(key, locale.English) != "" {
			return key
		}
	}
	return ""
}

func modernKeys(id item.ID) []string {
	name := strings.ToLower(id.Mod()) + "." + strings.ReplaceAll(id.Path(), "/", ".")
	return []string{"item." + name, "block." + name}
}

// oldStems are the ways in which an item's key may begin up to 1.12.
func oldStems(id item.ID) (stems []string) {
	mod, name := strings.ToLower(id.Mod()), strings.ReplaceAll(id.Path(), "/", ".")
	for _, kind := range []string{"item.", "tile.", ""} {
		for _, owner := range []string{mod + ".", mod + ":", ""} {
			stems = append(stems, kind+owner+name)
		}
	}
	return stems
}

func usualKeys(id item.ID) []string {
	keys := modernKeys(id)
	for _, ending := range []string{"." + strconv.Itoa(id.Meta) + ".name", ".name"} {
		for _, stem := range oldStems(id) {
			keys = append(keys, stem+ending)
		}
	}
	return keys
}

// mostKeys bounds the work for a text that a mod gives to very many keys.
const mostKeys = 32

// keysShowing finds the keys whose text is shown. Of several, it keeps those most like the id.
func (m *Mod) keysShowing(id item.ID, shown string) []string {
	keys := m.byText.Get(locale.English, m.indexTexts)[shown]
	for _, code := range m.files.Locales() {
		if keys == nil {
			keys = m.byText.Get(code, m.indexTexts)[shown]
		}
	}
	if len(keys) > mostKeys {
		return nil
	}
	inID := m.Words(id.Path())
	var best []string
	most := 0
	for _, key := range keys {
		shared := len(slices.DeleteFunc(m.Words(key), func(word string) bool { return !slices.Contains(inID, word) }))
		if shared > most {
			best, most = nil, shared
		}
		if shared == most {
			best = append(best, key)
		}
	}
	return best
}

// nameKeys returns, sorted, the keys of a locale that could be an item's.
func (m *Mod) nameKeys(code locale.Code) []string {
	var keys []string
	for key, text := range m.In(code) {
		kind, _, _ := strings.Cut(key, ".")
		if text != "" && kind != "entity" && (isKind(kind) || strings.HasSuffix(key, ".name")) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func (m *Mod) indexTexts(code locale.Code) map[string][]string {
	words, index := m.In(code), map[string][]string{}
	for _, key := range m.nameKeys(code) {
		index[words[key]] = append(index[words[key]], key)
	}
	return index
}

func (m *Mod) indexSignatures() map[string][]string {
	index := map[string][]string{}
	for _, key := range m.nameKeys(locale.English) {
		if words := m.Words(key); words != nil {
			for _, signature := range Signatures(words) {
				index[signature] = append(index[signature], key)
			}
		}
	}
	return index
}
