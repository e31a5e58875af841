package assets

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
)

// layout says how a folder holds its resources.
type layout int

const (
	anyLayout  layout = iota // archives, unpacked packs or dumps
	namespaces               // as a pack's assets/ does
	roots                    // in assets/ and data/, beside much else
)

// gameFolders are where the game and its mods load from, lowest priority first.
func gameFolders() []place {
	return []place{
		{"mods", anyLayout}, {"resources", namespaces}, {"config/betterquesting/resources", namespaces},
		{"openloader", anyLayout}, {"config/openloader", anyLayout}, {"config/paxi", anyLayout},
		{"global_packs/required_resources", anyLayout}, {"global_packs/required_data", anyLayout},
		{"config/txloader/load", namespaces}, {"kubejs", roots}, {"config/txloader/forceload", namespaces},
		{"dumps", anyLayout},
	}
}

// planAround plans the resources that belong with the book at source.
func (o *opener) planAround(source string) {
	if source == "" {
		return
	}
	if game := GameOf(source); game != "" {
		o.planAll(placesIn(game))
		o.findScripts(game)
	}
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		o.planAll(unpackedMod(source))
	} else if err == nil {
		o.add(func() []*Pack { return o.ownResources(source) })
	}
}

// ownResources opens a book's own archive. Its loose pictures are the book's, and whoever reads the
// book says what is wrong with the file.
func (o *opener) ownResources(source string) []*Pack {
	quiet := &opener{report: &diag.Report{}}
	packs := quiet.archiveStep(source)()
	for _, opened := range quiet.stores {
		o.keep(opened)
		o.keepScripts(opened, quiet.scripts)
		o.report.Add(quiet.report.Sorted()...)
	}
	for _, p := range packs {
		if p.IsArchive {
			p.loose = nil
		}
	}
	return packs
}

var withinBook = regexp.MustCompile(`/(assets|data)/[^/]+/patchouli_books(/.*)?$`)

// unpackedMod returns the resources of the mod whose repository or unpacked jar dir is, or lies in.
func unpackedMod(dir string) []place {
	full, _ := filepath.Abs(dir) // without it, dir counts only for what it holds
	if inside := withinBook.FindString(filepath.ToSlash(full)); inside != "" {
		dir = filepath.Join(dir, strings.Repeat("../", strings.Count(inside, "/")))
	}
	if places := repositoryRoots(dir); places != nil {
		return places
	}
	for _, pattern := range []string{"assets/*/lang", "assets/*/patchouli_books", "data/*/patchouli_books"} {
		if matches, _ := fs.Glob(os.DirFS(dir), pattern); matches != nil {
			return []place{{dir, roots}}
		}
	}
	return nil
}

// GameOf returns the game folder that source is, holds or lies in, or "".
func GameOf(source string) string {
	if game := cmp.Or(GameAround(source), gameWithin(source)); game != "" {
		return game
	}
	// A project may be the game folder itself, with its book beside mods.
	for _, dir := range []string{source, filepath.Join(source, "..")} {
		if jars, _ := fs.Glob(os.DirFS(dir), "mods/*.jar"); jars != nil {
			return dir
		}
	}
	return ""
}

// GameAround returns the game folder in whose config or patchouli_books source lies, or "".
func GameAround(source string) string {
	const deepest = 4 // config/betterquesting/DefaultQuests/QuestSettings.json is three below config
	full, err := filepath.Abs(source)
	if _, missing := os.Stat(source); err != nil || missing != nil {
		return ""
	}
	for up := range deepest {
		name := strings.ToLower(filepath.Base(full))
		if name == "config" && up > 0 || name == "patchouli_books" && !withinBook.MatchString(filepath.ToSlash(full)) {
			return filepath.Join(source, strings.Repeat("../", up+1))
		}
		full = filepath.Dir(full)
	}
	return ""
}

// gameWithin returns the game folder that dir is or holds, or "".
func gameWithin(dir string) string {
	for _, inner := range []string{".", ".minecraft", "minecraft", "overrides"} {
		game := filepath.Join(dir, inner)
		if len(existing(game, "config", "mods")) == 2 || existing(game,
			"config/TechTree", "config/ftbquests", "config/betterquesting", "patchouli_books", "kubejs/assets", "versions", "options.txt") != nil {
			return game
		}
	}
	return ""
}

// placesIn returns the client jar, mods, resources and dumps of a game folder, lowest priority first.
func placesIn(game string) (places []place) {
	if game == "" {
		return nil
	}
	add := func(how layout, locations []string) {
		for _, location := range locations {
			places = append(places, place{location, how})
		}
	}
	add(anyLayout, client(game))
	for _, folder := range gameFolders() {
		if folder.location == "config/txloader/forceload" { // the one that is loaded over the player's choice
			add(anyLayout, existing(game, enabledPacks(game)...))
		}
		add(folder.layout, existing(game, folder.location))
	}
	add(anyLayout, existing(game, exportsIn(game)...))
	return places
}

// exportsIn returns what mods have written of their items, other than NEI's dumps.
func exportsIn(game string) []string {
	files := os.DirFS(game)
	names, _ := fs.Glob(files, "GregTech*.lang") // the patterns are sound
	for _, pattern := range []string{"nesql/image.zip", "nesql/*/image.zip"} {
		archives, _ := fs.Glob(files, pattern)
		names = append(names, archives...)
	}
	exports, _ := fs.Glob(files, "icon-exports*")
	exports = slices.DeleteFunc(exports, func(name string) bool { return filepath.Ext(name) != ".json" && !isDir(filepath.Join(game, name)) })
	// The largest icons go last: x128 after x32.
	slices.SortStableFunc(exports, func(a, b string) int { return len(a) - len(b) })
	return append(names, exports...)
}

var packsOption = regexp.MustCompile(`(?m)^resourcePacks:(.*)$`)

// enabledPacks returns the resource packs that are switched on in the game's options.
func enabledPacks(game string) []string {
	match := packsOption.FindStringSubmatch(readText(filepath.Join(game, "options.txt")))
	var names, packs []string
	if match == nil || json.Unmarshal([]byte(match[1]), &names) != nil {
		return nil
	}
	for _, name := range names {
		if name = strings.TrimPrefix(name, "file/"); filepath.IsLocal(name) {
			packs = append(packs, "resourcepacks/"+name)
		}
	}
	return packs
}

// existing returns the paths of those names that exist in dir.
func existing(dir string, names ...string) []string {
	var found []string
	for _, name := range names {
		location := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := os.Stat(location); err == nil {
			found = append(found, location)
		}
	}
	return found
}

func isDir(location string) bool {
	info, err := os.Stat(location)
	return err == nil && info.IsDir()
}
