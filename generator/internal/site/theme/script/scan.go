package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"packbook/generator/internal/base/diag"
)

// graph is a theme's modules and what they import.
type graph struct {
	source Source

	lock     sync.Mutex // esbuild calls back from many goroutines
	files    map[string]file
	imports  map[string][]string // by importer, without those of import()
	onDemand map[string]bool
}

type file struct{ content, shown string }

// scan bundles the modules as they are written, to learn the graph and to find every mistake.
func scan(source Source, entries []string, report *diag.Report) (*graph, bool) {
	g := &graph{source: source, files: map[string]file{}, imports: map[string][]string{}, onDemand: map[string]bool{}}
	options := baseOptions(g.resolve, func(args api.OnLoadArgs) string { return g.code(args.Path) })
	var all strings.Builder
	for _, name := range entries {
		fmt.Fprintf(&all, "import %q;", name)
	}
	options.Stdin = &api.StdinOptions{Contents: all.String()}
	options.LogOverride = map[string]api.LogLevel{"import-is-undefined": api.LogLevelError}
	mistakes := api.Build(options).Errors
	g.report(mistakes, report)
	return g, len(mistakes) == 0
}

func (g *graph) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if isOnTheWeb(args) {
		return api.OnResolveResult{External: true}, nil
	}
	g.lock.Lock()
	defer g.lock.Unlock()
	name := target(args)
	if _, known := g.files[name]; !known {
		content, shown, found := g.source(name)
		if !found {
			return api.OnResolveResult{Errors: []api.Message{{Text: noSuchFile + diag.Quote(name)}}}, nil
		}
		g.files[name] = file{content, shown}
	}
	if args.Kind == api.ResolveJSDynamicImport {
		g.onDemand[name] = true
	} else {
		g.imports[args.Importer] = append(g.imports[args.Importer], name)
	}
	return api.OnResolveResult{Path: name, Namespace: spaceModule}, nil
}

// code is a module's text. A style sheet is loaded beside the script, and adds nothing to it.
func (g *graph) code(name string) string {
	if isStyle(name) {
		return ""
	}
	g.lock.Lock()
	defer g.lock.Unlock()
	return g.files[name].content
}

// reach lists the starts and all that they import without import(), sorted. It does not go on from a file of the border.
func (g *graph) reach(border []string, starts ...string) []string {
	seen := map[string]bool{}
	var visit func(names []string)
	visit = func(names []string) {
		for _, name := range names {
			if !seen[name] {
				seen[name] = true
				if !slices.Contains(border, name) {
					visit(g.imports[name])
				}
			}
		}
	}
	visit(starts)
	return slices.Sorted(maps.Keys(seen))
}

const noSuchFile = "the theme has no file "

func (g *graph) report(mistakes []api.Message, report *diag.Report) {
	for _, mistake := range mistakes {
		var at diag.Pos
		if place := mistake.Location; place != nil {
			_, name, _ := strings.Cut(place.File, ":")
			at = diag.Pos{File: g.files[name].shown, Line: place.Line, Column: place.Column + 1, Length: place.Length, Source: place.LineText}
		}
		code := "theme-syntax"
		if strings.HasPrefix(mistake.Text, noSuchFile) {
			code = "theme-file"
		} else if strings.Contains(mistake.Text, "matching export") {
			code = "theme-script"
		}
		report.Add(diag.Errorf(at, code, "%s", diag.Clip(strings.ReplaceAll(mistake.Text, `"`+spaceModule+":", `"`), 200)))
	}
}
