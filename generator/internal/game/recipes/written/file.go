// Package written reads the recipes that an author writes, for a pack whose own are scripts.
package written

import (
	"maps"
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
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/model/recipe"
)

// FileName is that of an author's file, beside the settings.
const FileName = "recipes.toml"

// currentVersion is the newest layout of the file that this packbook reads.
const currentVersion = 1

// File is what an author says of recipes. Its zero value says nothing.
type File struct {
	Recipes []*recipe.Recipe
	Roles   map[string]map[string]decode.Role

	byID                   map[string]*recipe.Recipe
	byOutput               map[string][]*recipe.Recipe
	hiddenIDs, hiddenTypes *regexp.Regexp
}

type fileLayout struct {
	Version   int                               `toml:"version"`
	Hide      []string                          `toml:"hide"`
	HideTypes []string                          `toml:"hide_types"`
	Roles     map[string]map[string]decode.Role `toml:"roles"`
	Recipes   []entry                           `toml:"recipe"`
}

// ParseFile reads an author's file, which messages call file.
func ParseFile(file string, data []byte, report *diag.Report) File {
	content, _ := charset.Decode(data, locale.English)
	doc := &document{file: file, content: content, report: report}
	var layout fileLayout
	meta, ok := tomlfile.Decode(file, content, &layout, report)
	if !ok {
		return File{}
	}
	if layout.Version > currentVersion {
		report.Add(diag.Errorf(doc.find("version"), "newer-settings", "these recipes are for a newer packbook").WithHint("update packbook"))
		return File{}
	}
	doc.reportUnknown(meta, keysOf[fileLayout]())
	doc.checkRoles(layout.Roles)
	f := File{
		Roles: layout.Roles, hiddenIDs: anyOf(layout.Hide), hiddenTypes: anyOf(layout.HideTypes),
		byID: map[string]*recipe.Recipe{}, byOutput: map[string][]*recipe.Recipe{},
	}
	headers := recipeHeader.FindAllStringIndex(content, -1)
	for i, written := range layout.Recipes {
		if i < len(headers) {
			doc.from = headers[i][0]
		}
		r := doc.recipe(written)
		if r != nil && r.ID != "" && f.byID[r.ID] != nil {
			doc.fail(written.ID, "give each its own id, or none", "two recipes have the id %s", diag.Quote(r.ID))
		} else if r != nil {
			f.add(r)
		}
	}
	return f
}

var recipeHeader = regexp.MustCompile(`(?m)^[ \t]*\[\[[ \t]*recipe[ \t]*\]\]`)

func (f *File) add(r *recipe.Recipe) {
	if f.Recipes = append(f.Recipes, r); r.ID != "" {
		f.byID[r.ID] = r
	}
	for _, output := range r.Outputs {
		if known := f.byOutput[output.Stack.Name]; len(known) == 0 || known[len(known)-1] != r {
			f.byOutput[output.Stack.Name] = append(known, r)
		}
	}
}

// anyOf matches ids in which * stands for anything. It returns nil for none.
func anyOf(patterns []string) *regexp.Regexp {
	if len(patterns) == 0 {
		return nil
	}
	var parts []string
	for _, pattern := range patterns {
		if !strings.HasPrefix(pattern, "*") {
			pattern = decode.WithNamespace(pattern)
		}
		parts = append(parts, strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*"))
	}
	return regexp.MustCompile("^(" + strings.Join(parts, "|") + ")$")
}

// ByID returns the author's recipe with this id, or nil.
func (f *File) ByID(id string) *recipe.Recipe { return f.byID[id] }

// Making returns the author's recipes that have an output of this name.
func (f *File) Making(name string) []*recipe.Recipe { return f.byOutput[name] }

// Hides reports whether a mod's recipe is to be left out.
func (f *File) Hides(id string) bool { return f.hiddenIDs != nil && f.hiddenIDs.MatchString(id) }

// HidesType reports whether all mods' recipes of a type are to be left out.
func (f *File) HidesType(id string) bool {
	return f.hiddenTypes != nil && f.hiddenTypes.MatchString(id)
}

// document places mistakes. The TOML library keeps no positions, so it looks for the words.
type document struct {
	file, content string
	from          int // where the recipe in hand starts
	report        *diag.Report
	failed        bool
}

func (d *document) find(words string) diag.Pos {
	if at := strings.Index(d.content[d.from:], words); at >= 0 {
		return diag.Offset(d.file, d.content, d.from+at, len(words))
	}
	return diag.Offset(d.file, d.content, d.from, 0)
}

func (d *document) fail(at, hint, format string, values ...any) {
	d.failed = true
	d.report.Add(diag.Errorf(d.find(at), "bad-recipe", format, values...).WithHint(hint))
}

func (d *document) reportUnknown(meta toml.MetaData, topKeys []string) {
	undecoded := meta.Undecoded()
	for _, key := range undecoded {
		name, known := key[len(key)-1], topKeys
		if len(key) == 2 && key[0] == "recipe" {
			known = keysOf[entry]()
		} else if len(key) > 1 { // its table is unknown too
			continue
		}
		hint := suggest.Hint(name, slices.Values(known), "the keys here are "+strings.Join(known, ", "))
		if len(key) > 1 && slices.Contains(topKeys, name) {
			hint = "move this line above the first line in [brackets]"
		}
		d.fail(name, hint, "no key %s", diag.Quote(name))
	}
}

func keysOf[T any]() []string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		keys = append(keys, field.Tag.Get("toml"))
	}
	return keys
}

func (d *document) checkRoles(roles map[string]map[string]decode.Role) {
	for _, recipeType := range slices.Sorted(maps.Keys(roles)) {
		for _, key := range slices.Sorted(maps.Keys(roles[recipeType])) {
			if role := roles[recipeType][key]; !slices.Contains([]decode.Role{decode.Input, decode.Output, decode.Fact, decode.Ignored}, role) {
				d.fail(key, `it takes "input", "output", "fact" or "ignore"`, "%s is no role", diag.Quote(string(role)))
			}
		}
	}
}
