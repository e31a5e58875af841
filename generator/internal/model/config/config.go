// Package config reads site.toml. docs/settings.md describes each setting.
package config

import (
	"errors"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/base/tomlfile"
)

// currentVersion is the newest layout of site.toml that this packbook reads.
const currentVersion = 1

// The values of Settings.Spoilers.
const (
	Show = "show"
	Hide = "hide"
	Omit = "omit"
)

// The values of Settings.Recipes, which says what the item index takes from the mods. Unset, it is all unless the pack has scripts.
const (
	AllRecipes   = "all"
	NamedRecipes = "named"
)

// Settings is site.toml. Once parsed, its paths are relative to the working folder. The zero value is the defaults.
type Settings struct {
	Version int `toml:"version"`

	Source   string   `toml:"source"`
	Format   string   `toml:"format"`
	Books    []string `toml:"books"`
	Out      string   `toml:"out"`
	Assets   []string `toml:"assets"`
	Theme    string   `toml:"theme"`
	BaseURL  string   `toml:"base_url"`
	MaxSize  int64    `toml:"max_size"` // in megabytes
	Spoilers string   `toml:"spoilers"`
	Progress string   `toml:"progress"`
	Player   string   `toml:"player"`

	DefaultLocale locale.Code   `toml:"default_locale"`
	Locales       []locale.Code `toml:"locales"`
	MinTranslated float64       `toml:"min_translated"` // in percent
	CategoryOrder []string      `toml:"category_order"`
	Drafts        []string      `toml:"drafts"`
	ShowInternal  bool          `toml:"show_internal"`
	Flags         []string      `toml:"flags"`
	LineBreaks    string        `toml:"line_breaks"`
	Markdown      bool          `toml:"markdown"`
	RawHTML       bool          `toml:"raw_html"`
	Recipes       string        `toml:"recipes"`
	Catalogue     bool          `toml:"catalogue"`

	ID          string    `toml:"id"`
	Title       string    `toml:"title"`
	Description string    `toml:"description"`
	Logo        string    `toml:"logo"`       // stays relative to the settings' folder, and must lie within it
	Banner      string    `toml:"banner"`     // likewise
	Background  string    `toml:"background"` // likewise
	Palette     string    `toml:"palette"`
	Accent      string    `toml:"accent"`
	Footer      string    `toml:"footer"`
	EditURL     string    `toml:"edit_url"`
	Links       []Link    `toml:"links"`
	Redirects   Redirects `toml:"redirects"`

	file, content string
}

// Link is a link in the site's header.
type Link struct {
	Title string `toml:"title"`
	URL   string `toml:"url"`
}

// Redirects maps former ids to present ones.
type Redirects map[string]string

// UnmarshalTOML also accepts an id without quotation marks, which TOML reads as nested tables.
func (r *Redirects) UnmarshalTOML(value any) error {
	*r = Redirects{}
	return r.add("", value)
}

func (r Redirects) add(prefix string, value any) error {
	if table, ok := value.(map[string]any); ok {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			if err := r.add(prefix+"."+key, table[key]); err != nil {
				return err
			}
		}
		return nil
	}
	target, ok := value.(string)
	if !ok || prefix == "" {
		return errors.New(`[redirects] holds lines like "old.id" = "new.id", and other settings go above it`)
	}
	r[prefix[1:]] = target
	return nil
}

// Parse reads a settings file, which messages call file.
func Parse(file string, data []byte, report *diag.Report) Settings {
	s := Settings{file: file}
	s.content, _ = charset.Decode(data, locale.English)
	meta, ok := tomlfile.Decode(file, s.content, &s, report)
	if !ok {
		return Settings{}
	}
	if s.Version > currentVersion {
		report.Add(diag.Errorf(s.Where("version"), "newer-settings", "these settings are for a newer packbook").WithHint("update packbook"))
		return Settings{}
	}
	s.reportUnknown(meta, report)
	s.validate(report)
	s.anchorPaths(filepath.Dir(file), report)
	return s
}

const misplacedHint = "move this line above the first line in [brackets]"

func (s *Settings) reportUnknown(meta toml.MetaData, report *diag.Report) {
	for _, key := range keysOf[Settings]() {
		if _, misplaced := s.Redirects[key]; misplaced {
			report.Add(diag.Errorf(s.Where(key), "unknown-setting", "below [redirects], %s is taken for a former id", key).WithHint(misplacedHint))
		}
	}
	for _, key := range meta.Undecoded() {
		name, known := key[len(key)-1], keysOf[Settings]()
		switch {
		case len(key) == 2 && key[0] == "links":
			known = keysOf[Link]()
		case len(key) > 1: // its table is unknown too
			continue
		}
		hint := suggest.Hint(name, slices.Values(known), "the settings here are "+strings.Join(known, ", "))
		if len(key) > 1 && slices.Contains(keysOf[Settings](), name) {
			hint = misplacedHint
		}
		report.Add(diag.Errorf(s.Where(name), "unknown-setting", "no setting %s", diag.Quote(name)).WithHint(hint))
	}
}

func keysOf[T any]() []string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		if key := field.Tag.Get("toml"); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// Where is the place of a key in the file. The TOML library keeps no positions, so this looks for it.
func (s *Settings) Where(key string) diag.Pos {
	pattern := regexp.MustCompile(`(?m)(?:^|[{,])[ \t\["']*(` + regexp.QuoteMeta(strings.ToValidUTF8(key, "")) + `)["' \t]*[=\].]`)
	if match := pattern.FindStringSubmatchIndex(s.content); match != nil {
		return diag.Offset(s.file, s.content, match[2], len(key))
	}
	return diag.File(s.file)
}

// WhereValue is the place of one of a key's values.
func (s *Settings) WhereValue(key, value string) diag.Pos {
	at := s.Where(key)
	lines := strings.Split(s.content, "\n")
	for i := at.Line - 1; i >= 0 && i < len(lines); i++ {
		if column := max(strings.Index(lines[i], `"`+value+`"`), strings.Index(lines[i], `'`+value+`'`)); column >= 0 {
			return diag.Pos{File: s.file, Line: i + 1, Column: column + 2, Length: len(value), Source: lines[i]}
		}
	}
	return at
}
