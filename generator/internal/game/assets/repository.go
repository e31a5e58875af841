package assets

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// repositoryRoot is a folder of a mod's repository that its build puts into the jar.
var repositoryRoot = regexp.MustCompile(`^((?:[^/]+/){0,2})src/(?:main|generated)/(?:resources|generated|templates)/`)

// repositoryRoots returns nil unless dir is a mod's repository.
func repositoryRoots(dir string) (places []place) {
	var found []string
	for _, pattern := range []string{"src/*/*", "*/src/*/*"} {
		matches, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are sound
		for _, match := range matches {
			if repositoryRoot.FindString(match+"/") == match+"/" {
				found = append(found, match+"/")
			}
		}
	}
	for _, root := range oneLoader(found) {
		places = append(places, place{filepath.Join(dir, filepath.FromSlash(root)), roots})
	}
	return places
}

// packsOfRepository returns nil unless the files are those of a mod's repository.
func packsOfRepository(in *store, files []File) (packs []*Pack) {
	found := map[string]bool{}
	for _, file := range files {
		if root := repositoryRoot.FindString(file.Name); root != "" {
			found[root] = true
		}
	}
	for _, root := range oneLoader(slices.Collect(maps.Keys(found))) {
		packs = append(packs, newPack(path.Base(root), in, under(files, root, "")))
	}
	return packs
}

// oneLoader keeps the roots that all loaders share, and over them those of one loader.
func oneLoader(all []string) []string {
	byLoader := map[string][]string{}
	for _, root := range slices.Sorted(slices.Values(all)) {
		module := strings.ToLower(path.Base(repositoryRoot.FindStringSubmatch(root)[1]))
		if !slices.Contains([]string{"neoforge", "forge", "fabric", "quilt"}, module) {
			module = ""
		}
		byLoader[module] = append(byLoader[module], root)
	}
	for _, loader := range []string{"neoforge", "forge", "fabric", "quilt"} {
		if byLoader[loader] != nil {
			return append(byLoader[""], byLoader[loader]...)
		}
	}
	return byLoader[""]
}
