package load

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
)

// noGuide tells an author what was looked for, and what was there instead.
func noGuide(readers []format.Format, places format.Places) diag.Diagnostic {
	given := places.Source
	at := diag.File(given.Path(places.File))
	problem := diag.Errorf(at, "no-book", "found no guide here")
	if _, isLocale := locale.Parse(path.Base(at.File)); isLocale {
		return problem.WithHint("this is one locale; name the folder above: " + given.Path(".."))
	}
	if seen := unreadMods(given); len(seen) > 0 && places.File == "" {
		problem.Message += ", only " + strings.Join(seen, " and ") + ", which packbook cannot read"
	}
	var sought []string
	for _, reader := range readers {
		sought = append(sought, reader.Title+" ("+reader.Sought+")")
	}
	return problem.WithHint("it looked for " + strings.Join(sought, ", "))
}

// unreadMods names the quest and guide mods that have no reader, and whose jar or configuration is there.
func unreadMods(given *source.Tree) (titles []string) {
	names := modNames(given)
	for _, mod := range []struct {
		title    string
		prefixes []string
	}{
		{"Hardcore Questing Mode", []string{"hqm", "hardcorequesting"}},
		{"Heracles", []string{"heracles", "odysseyquests"}},
		{"Questlog", []string{"questlog"}},
		{"Simple Quests", []string{"simplequests"}},
		{"Simple Achievements", []string{"simpleachievements"}},
		{"Enchiridion", []string{"enchiridion"}},
		{"Modonomicon", []string{"modonomicon"}},
		{"GuideME", []string{"guideme"}},
	} {
		for _, name := range names {
			if slices.ContainsFunc(mod.prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
				titles = append(titles, mod.title)
				break
			}
		}
	}
	return titles
}

// modNames lists what is in a pack's config and mods folders, in lower case and without separators.
// Launchers and archives put those up to two folders down.
func modNames(given *source.Tree) (names []string) {
	plain := strings.NewReplacer("-", "", "_", "", " ", "")
	var visit func(dir string, depth int)
	visit = func(dir string, depth int) {
		children, _ := given.List(dir) // it is only for a hint
		holdsMods := slices.Contains([]string{"config", "mods"}, strings.ToLower(path.Base(given.Path(dir))))
		for _, child := range children {
			if holdsMods {
				names = append(names, plain.Replace(strings.ToLower(child.Name)))
			} else if child.IsDir && depth > 0 && !source.IsClutter(child.Name) {
				visit(path.Join(dir, child.Name), depth-1)
			}
		}
	}
	visit(".", 3)
	return names
}
