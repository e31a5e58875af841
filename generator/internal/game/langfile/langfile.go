// Package langfile reads the game's language files, .lang and .json, and keeps their values as they are written.
package langfile

import (
	"maps"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/assets"
)

// Value is the text of one key.
type Value struct {
	Text   string // with its § codes and % signs
	Locale locale.Code
	Pos    diag.Pos
	Pack   *assets.Pack
}

// Set is language files merged by locale, key by key. A locale is read when it is first asked for.
// It is safe for concurrent use.
type Set struct {
	files  map[locale.Code][]assets.File
	values once.Map[locale.Code, map[string]Value]
	report *diag.Report
}

// Merge stacks files, a later one overriding an earlier one. Those not named after a locale, such
// as template.lang, are passed over.
func Merge(files []assets.File, report *diag.Report) *Set {
	s := &Set{files: map[locale.Code][]assets.File{}, report: report}
	for _, file := range files {
		extension := path.Ext(file.Name)
		code, isLocale := locale.Parse(strings.TrimSuffix(path.Base(file.Name), extension))
		if isLocale && (strings.EqualFold(extension, ".lang") || strings.EqualFold(extension, ".json")) {
			s.files[code] = append(s.files[code], file)
		}
	}
	return s
}

// Locales returns those that have a file, sorted.
func (s *Set) Locales() []locale.Code { return slices.Sorted(maps.Keys(s.files)) }

// In returns one locale's values by key, without fallback. The caller must not change them.
func (s *Set) In(code locale.Code) map[string]Value {
	return s.values.Get(code, func(code locale.Code) map[string]Value {
		values := map[string]Value{}
		for _, file := range s.files[code] {
			read(file, code, s.report, func(key, text string, at diag.Pos) { values[key] = Value{text, code, at, file.Pack()} })
		}
		return values
	})
}

// Find returns a key's value in the first of locales that has one which is not blank.
func (s *Set) Find(key string, locales ...locale.Code) (Value, bool) {
	for _, code := range locales {
		if value := s.In(code)[key]; strings.TrimSpace(value.Text) != "" {
			return value, true
		}
	}
	return Value{}, false
}

// Formatted is the text as the game shows it when it has no arguments to fill in: %n is a new line
// and %% a percent sign. Any other % stays.
func (v Value) Formatted() string {
	if !strings.Contains(v.Text, "%") {
		return v.Text
	}
	return percents.Replace(v.Text)
}

var percents = strings.NewReplacer("%%", "%", "%n", "\n")
