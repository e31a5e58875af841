package theme

import (
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/cache"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/site/theme/script"
)

// defaultScripts are bundled once by each build of packbook, and then come from the cache.
var defaultScripts = sync.OnceValues(func() (script.Bundle, []diag.Diagnostic) {
	t := newTheme(nil, &diag.Report{})
	var sources []byte
	names, _ := t.layers[0].Walk("js")
	for _, name := range names {
		content, _, _ := t.read(name)
		sources = append(append(sources, name...), content...)
	}
	bundle, _ := cache.Keep(cache.Open(), sources, func() (script.Bundle, error) {
		bundle := t.buildScripts()
		if t.report.HasErrors() {
			return bundle, errors.New("not worth keeping") // the report says why
		}
		return bundle, nil
	})
	return bundle, t.report.Sorted()
})

func (t *Theme) buildScripts() script.Bundle {
	var entries []string
	for _, name := range t.entryPoints("js") {
		entries = append(entries, "js/"+name+".js")
	}
	return script.Build(t.readText, entries, t.report)
}

func (t *Theme) loadScripts() {
	var bundle script.Bundle
	if len(t.layers) > 1 && t.layers[0].IsDir("js") {
		bundle = t.buildScripts()
	} else {
		var mistakes []diag.Diagnostic
		bundle, mistakes = defaultScripts()
		t.report.Add(mistakes...)
	}
	for _, name := range bundle.Modules {
		t.bundled[name] = true
	}
	manifest := script.Manifest(t.addParts(bundle.Parts))
	for name, code := range bundle.Scripts {
		if name == script.Host {
			code = slices.Concat([]byte(`"use strict";`), manifest, code)
		}
		t.scripts[strings.TrimSuffix(path.Base(name), ".js")] = newAsset(name, code)
	}
}

// addParts makes the files that load on demand, and returns the names of each part's: its script, then its sheets.
func (t *Theme) addParts(parts map[string]script.Part) map[string][]string {
	files := map[string][]string{}
	for name, part := range parts {
		assets := []Asset{newAsset(name, part.Code)}
		for _, sheet := range part.Styles {
			// The author's rules come last in every sheet, so that one that arrives late does not undo them.
			assets = append(assets, t.bundleStyle("", sheet, customStyles))
		}
		for _, asset := range assets {
			t.onDemand[asset.Name] = asset
			files[name] = append(files[name], asset.Name)
		}
	}
	return files
}
