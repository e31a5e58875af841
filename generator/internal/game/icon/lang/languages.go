// Package lang works out which language key names an item.
package lang

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/langfile"
)

// Languages is the language files of a stack. The game merges them all, whatever their namespace.
// To read less, a key is sought in its own mod's files and in the packs that are no mod's, and only then everywhere.
type Languages struct {
	All    *langfile.Set
	shared *langfile.Set // of the packs that are no mod's

	stack  *assets.Stack
	report *diag.Report
	mods   once.Map[string, *Mod]
}

// Open lists the language files. Only a mod that the book uses has its bad ones reported.
func Open(stack *assets.Stack, report *diag.Report) *Languages {
	all, quiet := stack.List("assets/*/lang"), &diag.Report{}
	shared := slices.DeleteFunc(slices.Clone(all), func(file assets.File) bool {
		return strings.EqualFold(path.Ext(file.Pack().Path()), ".jar")
	})
	return &Languages{All: langfile.Merge(all, quiet), shared: langfile.Merge(shared, quiet), stack: stack, report: report}
}

// Mod returns the part of the mod with this id.
func (l *Languages) Mod(id string) *Mod { return l.mods.Get(id, l.openMod) }

// Plain takes the colour codes out of a name. It returns "" for a pattern that code fills in.
func Plain(name string) string {
	if strings.Contains(name, "§") {
		name = formatCode.ReplaceAllString(name, "")
	}
	if strings.Contains(name, "%") {
		if placeholder.MatchString(name) {
			return ""
		}
		name = strings.ReplaceAll(name, "%%", "%")
	}
	return strings.TrimSpace(strings.ReplaceAll(strings.ReplaceAll(name, "\n", " "), "\t", " "))
}

var (
	formatCode  = regexp.MustCompile(`§.?`)
	placeholder = regexp.MustCompile(`%(s|d|1\$|material)`)
)
