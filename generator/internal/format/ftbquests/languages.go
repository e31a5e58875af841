package ftbquests

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/format/modpack"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/langfile"
	"packbook/generator/internal/game/resources"
)

// languages holds a book's words in each of the ways that packs keep them.
type languages struct {
	locales  []locale.Code
	standard locale.Code   // the site's default
	inline   locale.Code   // of what stands in the quest files themselves
	fallback []locale.Code // in the order that they are tried

	tables map[locale.Code]map[textKey]*jsontree.Value // the mod's own files, from Minecraft 1.21 on
	loose  *langfile.Set                               // the pack's copies of Minecraft's, for {keys}
	game   *resources.Game
}

// textKey names one text of an object, such as its "title".
type textKey struct {
	id    id
	field string
}

// textField is what a text is called in a quest file, and in a language file.
type textField struct{ inline, translated string }

func titleField() textField           { return textField{"title", "title"} }
func subtitleField() textField        { return textField{"subtitle", "quest_subtitle"} }
func descriptionField() textField     { return textField{"description", "quest_desc"} }
func chapterSubtitleField() textField { return textField{"subtitle", "chapter_subtitle"} }

func readLanguages(f *folder, p *pack, langFiles []assets.File) *languages {
	l := &languages{tables: readTables(f), loose: langfile.Merge(langFiles, f.Report), game: f.Assets}
	l.locales = append(l.localesOfTables(p), l.localesOfKeys(p.keys())...)
	packs, isSet := locale.Parse(p.text("fallback_locale"))
	if !isSet || !slices.Contains(l.locales, packs) {
		packs = locale.English
	}
	if l.standard = f.DefaultLocale; l.standard == "" {
		l.standard = packs
	}
	// A default locale that has no file says what language the author wrote in.
	if l.inline = locale.English; !slices.Contains(l.locales, l.standard) {
		l.inline = l.standard
	}
	l.fallback = slices.Compact([]locale.Code{l.standard, packs, locale.English})
	l.locales = slices.Compact(slices.Sorted(slices.Values(append(l.locales, l.standard, l.inline))))
	return l
}

// readTables reads lang/<locale>.snbt, and lays the files below lang/<locale>/ over it.
func readTables(f *folder) map[locale.Code]map[textKey]*jsontree.Value {
	dir, found := modpack.Descend(f.Files, ".", "lang")
	if !found {
		return nil
	}
	all, err := f.Files.Walk(dir)
	if err != nil {
		f.fail(f.Files.Unreadable(dir, err))
	}
	localeOf := func(name string) (locale.Code, bool) {
		first, _, _ := strings.Cut(strings.TrimPrefix(name, dir+"/"), "/")
		return locale.Parse(stem(first))
	}
	all = slices.DeleteFunc(all, func(name string) bool {
		_, isLocale := localeOf(name)
		return !isLocale || !strings.EqualFold(path.Ext(name), f.extension) || strings.Contains(name, "/recovery/")
	})
	slices.SortStableFunc(all, func(a, b string) int { return min(strings.Count(a, "/"), 2) - min(strings.Count(b, "/"), 2) })
	tables := map[locale.Code]map[textKey]*jsontree.Value{}
	for _, file := range f.readAll(all) {
		code, _ := localeOf(file.name)
		if tables[code] == nil {
			tables[code] = map[textKey]*jsontree.Value{}
		}
		for _, member := range file.Members() {
			_, rest, _ := strings.Cut(member.Name, ".")
			written, field, _ := strings.Cut(rest, ".")
			if owner, isID := parseID(written); isID && hasText(member.Value) {
				tables[code][textKey{owner, field}] = member.Value
			}
		}
	}
	return tables
}

func hasText(v *jsontree.Value) bool {
	return slices.ContainsFunc(lines(v), func(line *jsontree.Value) bool { return line.Scalar() != "" })
}

func (l *languages) localesOfTables(p *pack) (found []locale.Code) {
	for code, table := range l.tables {
		for key := range table {
			if p.byID[key.id] != nil {
				found = append(found, code)
				break
			}
		}
	}
	return found
}

var keyUse = regexp.MustCompile(`^\{([^\s{}:"]+)\}$`)

// keys lists those that stand for a whole title or line. Keys within a line are often the game's own.
func (p *pack) keys() (keys []string) {
	add := func(o object) {
		for _, field := range []textField{titleField(), subtitleField(), descriptionField()} {
			for _, line := range lines(o.Get(field.inline)) {
				if use := keyUse.FindStringSubmatch(line.Scalar()); use != nil && !namesAThing(use[1]) {
					keys = append(keys, use[1])
				}
			}
		}
	}
	for _, g := range p.groups {
		add(g.object)
	}
	for _, c := range p.chapters {
		add(c.object)
	}
	for _, q := range p.quests {
		add(q.object)
		for _, t := range q.tasks {
			add(t.object)
		}
	}
	return keys
}

// namesAThing reports whether a key is of a kind that mods translate into languages which the book lacks.
func namesAThing(key string) bool {
	kind, _, _ := strings.Cut(key, ".")
	return strings.Count(key, ".") >= 2 && slices.Contains([]string{"item", "block", "entity", "fluid", "biome", "itemGroup", "enchantment", "effect", "advancements"}, kind)
}

func (l *languages) localesOfKeys(keys []string) (found []locale.Code) {
	if len(keys) == 0 {
		return nil
	}
	for _, code := range l.loose.Locales() {
		values := l.loose.In(code)
		if slices.ContainsFunc(keys, func(key string) bool { return values[key].Text != "" }) {
			found = append(found, code)
		}
	}
	// Asking for every locale would read the language files of every mod, so only those beside the English one count.
	for _, name := range l.filesBeside(keys) {
		code, isLocale := locale.Parse(stem(name))
		if isLocale && !slices.Contains(found, code) && slices.ContainsFunc(keys, func(key string) bool { _, has := l.game.Text(key, code); return has }) {
			found = append(found, code)
		}
	}
	return found
}

var langFolder = regexp.MustCompile(`.*(assets/[^/]+/lang)/`)

// filesBeside lists the language files, in any jar or resource pack, of the namespace that has most of the keys.
func (l *languages) filesBeside(keys []string) []string {
	return resources.Derive(l.game, "the language files of the quests", func(live *resources.Game) []string {
		english, byFile := live.Icons.Languages().All.In(locale.English), map[string]int{} //nolint:forbidigo // Derive records the answer
		for _, key := range keys {
			if value, found := english[key]; found {
				byFile[value.Pos.File]++
			}
		}
		var richest string
		for _, file := range slices.Sorted(maps.Keys(byFile)) {
			if byFile[file] > byFile[richest] {
				richest = file
			}
		}
		if dir := langFolder.FindStringSubmatch(richest); dir != nil {
			return live.List(dir[1])
		}
		return nil
	})
}

// field returns the lines of one of an object's texts, and the locale that had it.
func (l *languages) field(o object, field textField, in locale.Code) ([]*jsontree.Value, locale.Code) {
	for i := -1; i < len(l.fallback); i++ {
		if i >= 0 {
			in = l.fallback[i]
		}
		if in == l.inline && hasText(o.Get(field.inline)) {
			return lines(o.Get(field.inline)), in
		}
		if translated := l.tables[in][textKey{o.id, field.translated}]; translated != nil {
			return lines(translated), in
		}
	}
	return nil, l.standard
}

// key returns the value of one of Minecraft's keys. Its position is unknown unless it is in a loose file.
func (l *languages) key(key string, in locale.Code) (langfile.Value, bool) {
	for _, code := range append([]locale.Code{in}, l.fallback...) {
		if value, found := l.loose.In(code)[key]; found && (value.Text != "" || code == locale.English) {
			return value, true
		}
		if value, _ := l.game.Text(key, code); value != "" {
			return langfile.Value{Text: value, Locale: code}, true
		}
	}
	return langfile.Value{}, false
}

func (l *languages) hasKey(key string, in locale.Code) bool {
	_, found := l.key(key, in)
	return found
}
