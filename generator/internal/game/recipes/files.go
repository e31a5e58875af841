package recipes

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/item"
)

// files knows where every recipe lies, from the packs' lists of files alone.
type files struct {
	live  *resources.Game
	roles map[string]map[string]decode.Role
	names map[string]string // by id
	ids   []string          // sorted

	byFileName func() map[string][]string // ids, by "namespace:file name"
	byOutput   func() map[string][]string
	candidates once.Map[string, []candidate] // by the name of an output
}

func listFiles(live *resources.Game, roles map[string]map[string]decode.Role) *files {
	f := &files{live: live, roles: roles, names: map[string]string{}}
	for _, folder := range []string{"assets/*/recipes", "data/*/recipes", "data/*/recipe"} { // oldest first, so the newest wins
		for _, name := range live.List(folder) {
			parts := strings.SplitN(name, "/", 4)
			if below, isJSON := strings.CutSuffix(parts[3], ".json"); isJSON && !strings.HasPrefix(path.Base(below), "_") {
				f.names[parts[1]+":"+below] = name
			}
		}
	}
	f.ids = slices.Sorted(maps.Keys(f.names))
	f.byFileName, f.byOutput = sync.OnceValue(f.indexFileNames), sync.OnceValue(f.indexOutputs)
	return f
}

func withoutFolders(id string) string {
	namespace, below, _ := strings.Cut(id, ":")
	return namespace + ":" + path.Base(below)
}

func (f *files) indexFileNames() map[string][]string {
	index := map[string][]string{}
	for _, id := range f.ids {
		short := withoutFolders(id)
		index[short] = append(index[short], id)
	}
	return index
}

// resolve returns the id that is meant, or "".
func (f *files) resolve(w wanted) string {
	_, below, _ := strings.Cut(w.id, ":")
	for _, id := range []string{w.id, "crafttweaker:" + below} {
		if f.names[id] != "" {
			return id
		}
	}
	// Folders may be left out in front. Another folder's file of the same name is another recipe.
	namesakes := slices.DeleteFunc(slices.Clone(f.byFileName()[withoutFolders(w.id)]), func(id string) bool { return !strings.HasSuffix(id, "/"+below) })
	if len(namesakes) > 1 {
		_, preferred, _ := strings.Cut(decode.WithNamespace(w.preferredType), ":")
		namesakes = slices.DeleteFunc(namesakes, func(id string) bool {
			file, _ := f.parse(id)
			_, actual, _ := strings.Cut(decode.TypeOf(file), ":")
			return preferred == "" || actual == "" || !strings.Contains(actual, preferred) && !strings.Contains(preferred, actual)
		})
	}
	if len(namesakes) != 1 {
		return ""
	}
	return namesakes[0]
}

// near returns what an author may have meant by an id: a file of that name, a recipe for the item so called, or a slip of the pen.
func (f *files) near(id string) []string {
	const most = 3
	ids := f.byFileName()[withoutFolders(id)]
	if len(ids) == 0 {
		ids = f.making(item.ID{Name: id})
	}
	if len(ids) == 0 {
		ids = f.byFileName()[suggest.Nearest(withoutFolders(id), slices.Values(slices.Sorted(maps.Keys(f.byFileName()))))]
	}
	return ids[:min(len(ids), most)]
}

func (f *files) parse(id string) (*jsontree.Value, *diag.Diagnostic) {
	file, found := f.live.File(f.names[id])
	if !found {
		return nil, nil
	}
	return jsontree.ParseLenient(file.Path, file.Data)
}

// source is a recipe as the game would load it. Exports store it, so its fields keep their names.
type source struct {
	ID       string `json:"id,omitempty"`
	JSON     string `json:"json,omitempty"`
	IsOff    bool   `json:"off,omitempty"`
	IsLegacy bool   `json:"legacy,omitempty"` // it is for Minecraft 1.12
	// NeedsMods are those that its conditions ask for, where it is not known whether the pack has them.
	NeedsMods []string `json:"needs,omitempty"`
}

// read returns the zero source for an id that has no readable file.
func (f *files) read(id string, report *diag.Report) source {
	if id == "" {
		return source{}
	}
	file, mistake := f.parse(id)
	if mistake != nil {
		mistake.Severity = diag.Warning
		report.Add(*mistake)
		return source{}
	}
	judge := conditions{live: f.live}
	if file = judge.choose(file); file == nil {
		return source{ID: id, IsOff: true}
	}
	return source{ID: id, JSON: file.Source(), IsLegacy: strings.HasPrefix(f.names[id], "assets/"), NeedsMods: judge.unsureMods}
}
