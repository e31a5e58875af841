// Package questline reads the trails of the HangulQuest mod. docs/questlines.md describes the files.
package questline

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/ladder"
	"packbook/generator/internal/format/modpack"
	"packbook/generator/internal/model/book"
)

const (
	korean locale.Code = "ko_KR"
	german locale.Code = "de_DE"
	// mostSuggestions bounds the searches for a nearest name, each of which reads every name.
	mostSuggestions = 100
)

// Format describes the reader.
func Format() format.Format {
	return format.Format{Name: "questlines", Title: "HangulQuest", Sought: "questlines/*.json", Find: format.InFolder(find, read)}
}

// folders says where the parts of a guide are.
type folders struct {
	assets  string // holds data and lang
	shipped string // the mod's trails, or ""
	own     string // a player's trails, or ""
}

func (f folders) hasTrails() bool { return f.shipped != "" || f.own != "" }

// find looks in SOURCE and then one folder down, since a zip wraps everything in one.
func find(given *source.Tree) (string, bool) {
	for _, top := range append([]string{"."}, modpack.Folders(given, ".")...) {
		if locate(given.Sub(top)).hasTrails() {
			return top, true
		}
	}
	return "", false
}

func locate(files *source.Tree) folders {
	first := func(holds func(string) bool, dirs ...string) string {
		if i := slices.IndexFunc(dirs, holds); i >= 0 {
			return dirs[i]
		}
		return ""
	}
	at := folders{
		assets: first(func(dir string) bool { return files.IsDir(path.Join(dir, "data")) }, "src/main/resources/assets/hangulquest", "assets/hangulquest", "hangulquest"),
		own:    first(files.IsDir, "config/hangulquest/questlines", "questlines"),
	}
	at.assets = cmp.Or(at.assets, ".")
	at.shipped = first(files.IsDir, path.Join(at.assets, "data/questlines"))
	if !at.hasTrails() && holdsTrails(files) {
		at.own = "."
	}
	return at
}

// holdsTrails recognises a folder of trails under any name, even if they are malformed.
func holdsTrails(files *source.Tree) bool {
	names, _ := jsonFiles(files, ".")
	return slices.ContainsFunc(names, func(name string) bool {
		data, _ := files.Read(name, limit.TextFile)
		content, _ := charset.Decode(data, korean)
		return path.Base(files.Path(".")) == "questlines" || strings.Contains(content, `"koreanLevel"`) || strings.Contains(content, `"titleKo"`)
	})
}

func jsonFiles(files *source.Tree, dir string) ([]string, error) {
	names, err := modpack.Files(files, dir, ".json")
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(path.Base(name), "_") }), err
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// reader holds all that has been read of one guide.
type reader struct {
	format.Input
	folders
	vocabulary  vocabulary
	languages   map[locale.Code]map[string]string
	borrowed    map[locale.Code]map[string]string // from the mod's jar, where the guide has no languages
	trails      []*trail                          // in reading order
	trailByID   map[string]*trail
	skipped     map[string]bool // the ids of broken trails
	suggestions int
}

func read(in format.Input) *book.Draft {
	r := &reader{Input: in, folders: locate(in.Files), trailByID: map[string]*trail{}, skipped: map[string]bool{}}
	r.readVocabulary()
	r.readLanguages()
	r.readTrails()
	r.linkTrails()
	if len(r.trails) == 0 {
		r.Report.Add(diag.Errorf(diag.File(r.Files.Path(".")), "no-trail", "there is no trail that can be published").
			WithHint(`mend those that were skipped, or add one in a file whose name does not start with "_"`))
		return nil
	}
	return ladder.Finish(r.assemble(r.readChapters()), in.Drafts, in.Report)
}

func (r *reader) list(dir string) []string {
	names, err := jsonFiles(r.Files, dir)
	if err != nil {
		r.Report.Add(r.Files.Unreadable(dir, err))
	}
	return names
}

// parse reads a file that is written in the given language. Exactly one of the results is nil.
func (r *reader) parse(name string, writer locale.Code) (*jsontree.Value, *diag.Diagnostic) {
	data, err := r.Files.Read(name, limit.DataFile)
	if err != nil {
		return nil, new(r.Files.Unreadable(name, err))
	}
	return r.parseData(r.Files.Path(name), data, writer)
}

func (r *reader) parseData(shown string, data []byte, writer locale.Code) (*jsontree.Value, *diag.Diagnostic) {
	content, encoding := charset.Decode(data, writer)
	if encoding.IsGuess() {
		r.Report.Add(diag.Warnf(diag.File(shown), "not-utf-8", "this file is not UTF-8, so it was read as %s", encoding).
			WithHint("save it as UTF-8, which the game expects"))
	}
	return jsontree.Parse(shown, []byte(content))
}

// parseShared reads a file that all trails rely on, so a mistake in it is an error. It returns nil
// after one, and for a file that is absent.
func (r *reader) parseShared(name string, writer locale.Code, shape field) *jsontree.Value {
	if !r.Files.Has(name) {
		return nil
	}
	root, mistake := r.parse(name, writer)
	return r.checkShared(name, root, mistake, shape)
}

// parseBorrowed is parseShared for a file of the mod's jar, which a player's own trails rely on.
func (r *reader) parseBorrowed(name string, writer locale.Code, shape field) *jsontree.Value {
	file, found := r.Assets.File("assets/hangulquest/" + name)
	if !found {
		return nil
	}
	root, mistake := r.parseData(file.Path, file.Data, writer)
	return r.checkShared(name, root, mistake, shape)
}

func (r *reader) checkShared(name string, root *jsontree.Value, mistake *diag.Diagnostic, shape field) *jsontree.Value {
	if mistake != nil {
		r.Report.Add(*mistake)
		return nil
	}
	c := checker{reader: r, subject: path.Base(name), isShared: true}
	if c.value(root, shape); c.broken {
		return nil
	}
	return root
}

func (r *reader) hint(typed string, known iter.Seq[string], otherwise string) string {
	if r.suggestions++; r.suggestions > mostSuggestions {
		return otherwise
	}
	return suggest.Hint(typed, known, otherwise)
}

// textOf and its siblings read a value whose type has been checked. An absent one is zero.
func textOf(v *jsontree.Value) string {
	s, _ := v.Text()
	return s
}

func numberOf(v *jsontree.Value) int {
	n, _ := v.Int()
	return n
}

func isTrue(v *jsontree.Value) bool {
	b, _ := v.Bool()
	return b
}

func textsOf(list *jsontree.Value) []string {
	texts := make([]string, len(list.Items()))
	for i, v := range list.Items() {
		texts[i] = textOf(v)
	}
	return texts
}

// isSet treats null as absent.
func isSet(v *jsontree.Value) bool { return v.Kind() > jsontree.Null }
