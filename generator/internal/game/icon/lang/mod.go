// Package lang reads mods' language files, and works out which key names an item.
package lang

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// Mod is the language files of one mod, each read when first needed. It is safe for concurrent use.
type Mod struct {
	ownNames []string // its id and namespaces, in lower case
	files    map[locale.Code][]assets.File
	report   *diag.Report

	words       once.Map[locale.Code, map[string]string]
	byText      once.Map[locale.Code, map[string][]string]
	bySignature func() map[string][]string
}

// Open finds the language files of the mod with this id.
func Open(id string, stack *assets.Stack, report *diag.Report) *Mod {
	spaces := stack.Namespaces(id)
	m := &Mod{ownNames: append([]string{strings.ToLower(id)}, spaces...), files: map[locale.Code][]assets.File{}, report: report}
	for _, space := range slices.Backward(spaces) {
		for _, file := range stack.List(space, "lang") {
			base := path.Base(file.Name)
			if code, ok := locale.Parse(strings.TrimSuffix(base, path.Ext(base))); ok {
				m.files[code] = append(m.files[code], file)
			}
		}
	}
	m.bySignature = sync.OnceValue(m.indexSignatures)
	return m
}

// In returns the mod's text in one locale, by key. The caller must not change it.
func (m *Mod) In(code locale.Code) map[string]string {
	return m.words.Get(code, func(code locale.Code) map[string]string {
		words := map[string]string{}
		for _, file := range m.files[code] {
			data, ok := file.Read(limit.DataFile, m.report)
			text, _ := charset.Decode(data, code)
			if !ok || !strings.EqualFold(path.Ext(file.Name), ".json") {
				parseLang(text, words)
			} else if err := parseJSON(text, words); err != nil {
				m.report.Add(diag.Warnf(diag.File(file.Path()), "bad-language-file", "cannot use this JSON file: %s", diag.Clip(err.Error(), 120)).
					WithHint("mend the file, or name the items in site/icons/icons.toml"))
			}
		}
		return words
	})
}

// Keys returns the keys that may name an item, likeliest first. Shown is its name in a dump, in
// any language, or "".
func (m *Mod) Keys(id item.ID, shown string) []string {
	if len(m.files) == 0 {
		return nil
	}
	if shown != "" {
		return m.keysShowing(id, shown)
	}
	english := m.In(locale.English)
	for _, key := range usualKeys(id) {
		if english[key] != "" {
			return []string{key}
		}
	}
	for _, signature := range Signatures(m.Words(id.Path())) {
		keys := m.bySignature()[signature]
		if keys != nil && !slices.ContainsFunc(keys, func(key string) bool { return english[key] != english[keys[0]] }) {
			return keys
		}
	}
	return nil
}

func usualKeys(id item.ID) []string {
	mod, name := strings.ToLower(id.Mod()), strings.ReplaceAll(id.Path(), "/", ".")
	keys := []string{"item." + mod + "." + name, "block." + mod + "." + name}
	for _, ending := range []string{"." + strconv.Itoa(id.Meta) + ".name", ".name"} {
		for _, kind := range []string{"item.", "tile.", ""} {
			for _, owner := range []string{mod + ".", mod + ":", ""} {
				keys = append(keys, kind+owner+name+ending)
			}
		}
	}
	return keys
}

// mostKeys bounds the work for a text that a mod gives to very many keys.
const mostKeys = 32

// keysShowing finds the keys whose text is shown. Of several, it keeps those most like the id.
func (m *Mod) keysShowing(id item.ID, shown string) []string {
	keys := m.byText.Get(locale.English, m.indexTexts)[shown]
	for _, code := range slices.Sorted(maps.Keys(m.files)) {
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
