package patchouli

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
)

// The folders of a locale.
const (
	categoriesDir = "categories"
	entriesDir    = "entries"
	templatesDir  = "templates"
)

// document is a category, an entry or a template, as the base locale has it.
type document struct {
	*jsontree.Value
	id           string
	translations map[locale.Code]*jsontree.Value
}

// file is one of a book's JSON files.
type file struct {
	locale   locale.Code
	kind, id string
	from     *shelved
	name     string // in from.folder, or among the resources
	parsed
}

type parsed struct {
	root    *jsontree.Value
	mistake *diag.Diagnostic
}

func (m *manual) parse(from *shelved, name string) parsed {
	if from.folder == nil {
		found, _ := m.Assets.File(name)
		return parseObject(cmp.Or(found.Path, name), found.Data)
	}
	return source.Remember(m.Memo, from.folder.Path(name), func() parsed {
		data, err := from.folder.Read(name, limit.TextFile)
		if err != nil {
			return parsed{mistake: new(from.folder.Unreadable(name, err))}
		}
		return parseObject(from.folder.Path(name), data)
	})
}

func parseObject(shown string, data []byte) parsed {
	if len(data) > limit.TextFile {
		return parsed{mistake: new(source.Unreadable(shown, limit.Bytes(limit.TextFile)))}
	}
	root, mistake := jsontree.ParseLenient(shown, data)
	if mistake == nil && root.Kind() != jsontree.Object {
		return parsed{mistake: new(diag.Errorf(root.Pos(), "bad-value", "this file holds %s, not an object", root.Kind()).WithHint("put its fields between { and }"))}
	}
	return parsed{root, mistake}
}

func (m *manual) readBookFile() bool {
	got := m.parse(m.shelved, cmp.Or(m.resource, bookFile))
	if got.mistake != nil {
		m.Report.Add(*got.mistake)
		return false
	}
	m.fields, m.i18n = got.root, truth(got.root.Get("i18n"), false)
	if m.extends != "" {
		m.Report.Add(diag.Errorf(m.fields.Get("extend").Pos(), "no-book", "this only adds to the book %s, which was not found", diag.Quote(m.extends)).
			WithHint("name that mod's jar with --assets, or give the game's folder as SOURCE"))
		return false
	}
	if strings.HasPrefix(m.resource, "assets/") {
		m.era = legacy
	} else if truth(m.fields.Get("use_resource_pack"), false) {
		m.era = strict
	}
	m.reportSlips(m.fields, false)
	return true
}

// list returns the JSON files of a book or an extension, unread.
func (m *manual) list(from *shelved) []*file {
	var names []string
	var top string
	if from.folder != nil {
		var err error
		if names, err = from.folder.Walk("."); err != nil {
			m.Report.Add(from.folder.Unreadable(".", err))
		}
	} else {
		top = path.Dir(from.resource)
		moved := "assets/" + strings.TrimPrefix(top, "data/")
		if names = m.Assets.List(top); m.era != legacy && (len(names) == 1 || m.era == strict && len(m.Assets.List(moved)) > 0) {
			top, names = moved, m.Assets.List(moved)
		}
	}
	var files []*file
	for _, name := range names {
		parts := strings.SplitN(strings.TrimPrefix(strings.ToLower(name), strings.ToLower(top)+"/"), "/", 3)
		code, isLocale := locale.Parse(parts[0])
		if isLocale && len(parts) == 3 && path.Ext(parts[2]) == ".json" && slices.Contains([]string{categoriesDir, entriesDir, templatesDir}, parts[1]) {
			files = append(files, &file{locale: code, kind: parts[1], id: from.namespace() + ":" + strings.TrimSuffix(parts[2], ".json"), from: from, name: name})
		}
	}
	return files
}

// legacyItem finds an ore name or an item's meta, which end with 1.12.
var legacyItem = regexp.MustCompile(`"(?:icon|item)"\s*:\s*"(?:ore:\w|\w+:\w+:\d)`)

// readDocuments returns what could be read, by the folder that it lies in and by its id.
func (m *manual) readDocuments() map[string]map[string]*document {
	files := m.list(m.shelved)
	for _, extension := range m.extensions {
		files = append(files, m.list(extension)...)
	}
	if !m.chooseBase(files) {
		return nil
	}
	parallel.Each(files, func(f *file) { f.parsed = m.parse(f.from, f.name) })
	if m.era == unknownEra && m.folder != nil && slices.ContainsFunc(files, func(f *file) bool { return legacyItem.MatchString(f.root.Source()) }) {
		m.era = legacy
	}
	m.macros = newMacros(m.fields.Get("macros"), m.era == legacy)

	documents := map[string]map[string]*document{categoriesDir: {}, entriesDir: {}, templatesDir: {}}
	m.switchedOff = map[string]bool{}
	for _, f := range files {
		if f.mistake != nil {
			m.reportBroken(f)
		} else if m.reportSlips(f.root, m.era == strict); f.locale == m.base {
			documents[f.kind][f.id] = &document{f.root, f.id, map[locale.Code]*jsontree.Value{}}
		}
	}
	for _, f := range files {
		if original := documents[f.kind][f.id]; original != nil && f.root != nil {
			original.translations[f.locale] = f.root
		} else if f.root != nil && !m.switchedOff[f.id] {
			m.Report.Add(diag.Gamef(diag.File(f.root.Pos().File), "no-original", "%s has no such file, so nobody sees this one", strings.ToLower(string(m.base))).
				WithHint("name it as its original is named, or delete it"))
		}
	}
	return documents
}

// chooseBase takes English, as the game does, or else the locale that the settings or the files suggest.
func (m *manual) chooseBase(files []*file) bool {
	present := map[locale.Code]bool{}
	for _, f := range files {
		present[f.locale] = true
	}
	switch m.folderLocales = slices.Sorted(maps.Keys(present)); {
	case len(present) > limit.Locales:
		m.Report.Add(source.Unreadable(path.Dir(m.shown), limit.Count(limit.Locales, "locales")))
		return false
	case present[locale.English] || len(present) == 0:
		m.base = locale.English
		return true
	case present[m.DefaultLocale]:
		m.base = m.DefaultLocale
	default:
		m.base = m.folderLocales[0]
	}
	m.Report.Add(diag.Gamef(diag.File(m.shown), "no-english", "without a folder en_us, the game shows an empty book").
		WithHint("copy " + strings.ToLower(string(m.base)) + " to en_us"))
	return true
}

func (m *manual) reportBroken(f *file) {
	warning := *f.mistake
	if warning.Severity = diag.Warning; f.locale == m.base {
		m.switchedOff[f.id] = true // links to it are no further mistakes
		warning.Message += ", so it is left out"
	} else {
		warning.Message += ", so the original is shown"
	}
	m.Report.Add(warning)
}

func (m *manual) reportSlips(root *jsontree.Value, isStrict bool) {
	for _, slip := range root.Slips() {
		switch {
		case slip.Liberty == jsontree.SpareComma:
			m.Report.Add(diag.Gamef(slip.Pos, "spare-comma", "the game fails on a comma with nothing after it").WithHint("remove the comma"))
		case slip.Liberty == jsontree.LooseSyntax && isStrict:
			m.Report.Add(diag.Gamef(slip.Pos, "loose-json", "from Minecraft 1.17, the game reads only standard JSON here").
				WithHint(`remove comments, and put names and text in "double quotes"`))
		case slip.Liberty == jsontree.NotUTF8:
			m.Report.Add(diag.Warnf(slip.Pos, "not-utf8", "this file is not UTF-8, so some of its letters are lost").WithHint("save it as UTF-8"))
		}
	}
}
