package assets

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Discover returns the client jar, mods, resources, dumps and icon exports of the game that source
// belongs to, lowest priority first. Source is a game or instance folder, or config/TechTree in
// one; for anything else the result is nil.
func Discover(source string) []string {
	return resourcesOf(cmp.Or(GameAround(source), gameWithin(source)))
}

// GameAround returns the game folder whose config/TechTree is source, or "".
func GameAround(source string) string {
	if full, err := filepath.Abs(source); err == nil && isDir(source) &&
		strings.EqualFold(filepath.Base(full), "TechTree") && strings.EqualFold(filepath.Base(filepath.Dir(full)), "config") {
		return filepath.Join(source, "..", "..")
	}
	return ""
}

// gameWithin returns the game folder that dir is or holds, or "".
func gameWithin(dir string) string {
	for _, inner := range []string{".", ".minecraft", "minecraft", "overrides"} {
		game := filepath.Join(dir, inner)
		if existing(game, "config/TechTree", "versions", "options.txt") != nil || len(existing(game, "config", "mods")) == 2 {
			return game
		}
	}
	return ""
}

func resourcesOf(game string) []string {
	if game == "" {
		return nil
	}
	var exports []string
	children, _ := os.ReadDir(game) // whoever reads the book reports an unreadable folder
	for _, child := range children {
		if strings.HasPrefix(child.Name(), "icon-exports") && child.IsDir() {
			exports = append(exports, child.Name())
		}
	}
	// The largest icons go last: x128 after x32.
	slices.SortStableFunc(exports, func(a, b string) int { return len(a) - len(b) })
	return slices.Concat(client(game), existing(game, "mods", "resources"), existing(game, enabledPacks(game)...),
		existing(game, "dumps"), existing(game, exports...))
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
