// Package script bundles a theme's modules into classic scripts, because a page opened from disk cannot load modules.
//
// esbuild can split code only into modules, so the splitting is done here. Each module that is named
// by an import() becomes a part: a script of its own, which js/lib/load.js fetches when it is asked
// for. A part borrows the modules that the host already holds, and has a copy of the others.
package script

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"packbook/generator/internal/base/diag"
)

const (
	// Host is the script that every page runs first.
	Host   = "js/site.js"
	loader = "js/lib/load.js"
)

// Source reads one of a theme's files. shown is its name in messages. It must be safe for concurrent use.
type Source func(name string) (content, shown string, found bool)

// Bundle is a theme's scripts, minified.
type Bundle struct {
	Scripts map[string][]byte // by the file that each starts from; the Host's needs Manifest before it
	Parts   map[string]Part   // by the module that import() names
	Modules []string          // every file that was taken in
}

// Part is a script that loads on demand.
type Part struct {
	Code   []byte
	Styles []string // the sheets that its modules import
}

// Manifest is the code that tells the host which files to load for each part.
func Manifest(files map[string][]string) []byte {
	encoded, _ := json.Marshal(files) // strings always encode
	return fmt.Appendf(nil, "window.packbook={files:%s};", encoded)
}

// Build bundles the entries, of which Host is one. After a mistake, which it reports, the bundle has no code.
func Build(source Source, entries []string, report *diag.Report) Bundle {
	found, ok := scan(source, append(slices.Clone(entries), loader), report)
	bundle := Bundle{Scripts: map[string][]byte{}, Parts: map[string]Part{}, Modules: slices.Sorted(maps.Keys(found.files))}
	if !ok {
		return bundle
	}
	l := newLinker(found)
	var points []api.EntryPoint
	for _, name := range entries {
		points = append(points, api.EntryPoint{InputPath: spaceEntry + ":" + name, OutputPath: strconv.Itoa(len(points))})
	}
	for _, name := range l.parts {
		points = append(points, api.EntryPoint{InputPath: spacePart + ":" + name, OutputPath: strconv.Itoa(len(points))})
	}
	options := baseOptions(l.resolve, l.load)
	options.EntryPointsAdvanced = points
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	result := api.Build(options)
	found.report(result.Errors, report)
	for _, file := range result.OutputFiles {
		_, name := path.Split(strings.ReplaceAll(file.Path, `\`, "/"))
		if i, _ := strconv.Atoi(strings.TrimSuffix(name, ".js")); i < len(entries) {
			bundle.Scripts[entries[i]] = file.Contents
		} else {
			part := l.parts[i-len(entries)]
			bundle.Parts[part] = Part{file.Contents, l.stylesOf(part)}
		}
	}
	return bundle
}

// baseOptions keeps esbuild away from the disk: every file comes through resolve and load.
func baseOptions(resolve func(api.OnResolveArgs) (api.OnResolveResult, error), load func(api.OnLoadArgs) string) api.BuildOptions {
	return api.BuildOptions{
		Bundle: true, Format: api.FormatIIFE, Outdir: "out", LogLevel: api.LogLevelSilent, Charset: api.CharsetUTF8,
		Banner: map[string]string{"js": `"use strict";`}, TsconfigRaw: "{}",
		Plugins: []api.Plugin{{Name: "theme", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "^"}, resolve)
			build.OnLoad(api.OnLoadOptions{Filter: "^"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
				return api.OnLoadResult{Contents: new(load(args)), Loader: api.LoaderJS}, nil
			})
		}}},
	}
}

// target is the theme's file that an import names.
func target(args api.OnResolveArgs) string { return path.Join(path.Dir(args.Importer), args.Path) }

// isOnTheWeb reports whether an import() is left to the browser.
func isOnTheWeb(args api.OnResolveArgs) bool {
	return args.Kind == api.ResolveJSDynamicImport && strings.Contains(args.Path, "://")
}

func isStyle(name string) bool { return path.Ext(name) == ".css" }
