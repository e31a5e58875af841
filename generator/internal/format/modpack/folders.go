// Package modpack finds the way through what authors give as SOURCE: a game folder, a launcher's
// instance, a pack's repository, or a zip of any of them. It is for the readers beside it.
package modpack

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/source"
)

// Place says where a mod's files are. Both folders are relative to what was searched.
type Place struct {
	Game string // the game folder; the same as Dir where the mod's files were given alone
	Dir  string
}

// Find looks for the folder that the game keeps at inGame, such as "config/ftbquests/quests". The
// user may also have given that folder itself, under any name, or one on the way to it. holds tells
// the right folder by its content.
func Find(given *source.Tree, inGame string, holds func(dir *source.Tree) bool) (Place, bool) {
	for _, game := range Games(given) {
		if dir, found := Descend(given, game, inGame); found && holds(given.Sub(dir)) {
			return Place{game, dir}, true
		}
	}
	for _, top := range Tops(given) {
		for rest := inGame; rest != ""; {
			_, rest, _ = strings.Cut(rest, "/")
			if dir, found := Descend(given, top, rest); found && holds(given.Sub(dir)) {
				return Place{dir, dir}, true
			}
		}
	}
	return Place{}, false
}

// Games returns the folders that may be the game's, likeliest first.
func Games(given *source.Tree) []string {
	var games []string
	for _, top := range Tops(given) {
		for _, inner := range []string{"", "overrides", ".minecraft", "minecraft", "client-overrides"} {
			if dir, found := Descend(given, top, inner); found && !slices.Contains(games, dir) {
				games = append(games, dir)
			}
		}
	}
	return games
}

// Tops is the tree's root and, as in most zips, the one folder that wraps everything.
func Tops(given *source.Tree) []string {
	if inner := Folders(given, "."); len(inner) == 1 {
		return []string{".", inner[0]}
	}
	return []string{"."}
}

// Descend follows a path of folders from dir, in any letter case, as Windows would.
func Descend(given *source.Tree, dir, below string) (string, bool) {
	for name := range strings.FieldsFuncSeq(below, func(r rune) bool { return r == '/' }) {
		inner := Folders(given, dir)
		i := slices.IndexFunc(inner, func(found string) bool { return strings.EqualFold(path.Base(found), name) })
		if i < 0 {
			return "", false
		}
		dir = inner[i]
	}
	return dir, true
}

// Folders returns the paths of the folders in dir, sorted. One that cannot be listed has none.
func Folders(given *source.Tree, dir string) []string {
	children, _ := given.List(dir)
	var found []string
	for _, child := range children {
		if child.IsDir && !source.IsClutter(child.Name) {
			found = append(found, path.Join(dir, child.Name))
		}
	}
	return found
}

// Files returns the paths of the files in dir that end in one of extensions, in any letter case, sorted.
func Files(given *source.Tree, dir string, extensions ...string) ([]string, error) {
	children, err := given.List(dir)
	var found []string
	for _, child := range children {
		if !child.IsDir && !source.IsClutter(child.Name) && slices.Contains(extensions, strings.ToLower(path.Ext(child.Name))) {
			found = append(found, path.Join(dir, child.Name))
		}
	}
	return found, err
}
