// Package resources is the one way in which a site reads the game's files: jars, resource packs,
// dumps and the folders that mods load.
//
// Every question goes through a journal, which `packbook icons` exports. So whatever a reader or a
// renderer learns here, it learns again from the export alone.
package resources

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// Game answers questions about the game's files. It is safe for concurrent use.
type Game struct {
	Icons *icon.Library

	stack   *assets.Stack
	journal *journal.Journal // nil in live
	live    *Game            // the same, without a record
	report  *diag.Report
}

// Options say where the game's files are. Each may be left out.
type Options struct {
	Source    string       // the book, which may be or lie in a game, a modpack or a mod
	Locations []string     // jars, folders and exports that go on top
	Own       *source.Tree // the author's site/icons
	ExportTo  string       // the folder whose export is about to be written anew
}

// Open reads the lists of files. The caller closes the game.
func Open(options Options, report *diag.Report) *Game {
	assets.WarnOfEmpty(options.Locations, report)
	stack := assets.OpenAround(options.Source, options.Locations, report)
	icons := icon.Open(options.Own, stack, options.ExportTo, report)
	live := &Game{Icons: icons.Unrecorded(), stack: stack, report: report}
	live.live = live
	return &Game{icons, stack, icons.Journal(), live, report}
}

// None is a game without any files.
func None() *Game { return Open(Options{}, &diag.Report{}) }

// Close releases the archives and folders.
func (g *Game) Close() {
	g.stack.Close()
	g.Icons.Close()
}

// Folders lists the folders of resources that lie unpacked on disk, where an author may edit them.
func (g *Game) Folders() (dirs []string) {
	for _, pack := range g.stack.Packs() {
		for _, inner := range []string{"assets", "data"} {
			dir := filepath.Join(pack.Path(), inner)
			if info, err := os.Stat(dir); err == nil && info.IsDir() && pack.HasResources() {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}

// Derive answers a question that takes many files, and records the answer alone. The question is
// a noun phrase that names all that the answer depends on. T must survive encoding/json, and the
// caller must not change it. Live is the same for every call.
func Derive[T any](g *Game, question string, compute func(live *Game) T) T {
	return journal.Derive(g.journal, question, func() T { return compute(g.live) })
}

// Text returns what the language files of all namespaces have for a key in exactly this locale.
func (g *Game) Text(key string, in locale.Code) (string, bool) {
	return journal.Top(g.journal, "the text "+key+" in "+string(in), func() []journal.Part[string] {
		if value, found := g.Icons.Languages().All.In(in)[key]; found {
			return []journal.Part[string]{{Pack: value.Pack.ID, Value: value.Text}}
		}
		return nil
	})
}

// ItemName returns an item's display name, which is never empty.
func (g *Game) ItemName(id item.ID, in locale.Code) string { return g.Icons.Name(id, in) }

// KnowsItem reports whether some source has an item called "modid:name".
func (g *Game) KnowsItem(name string) bool { return g.Icons.KnowsItem(name) }

// HasIcon reports whether an item has more than a placeholder.
func (g *Game) HasIcon(id item.ID) bool { return g.Icons.Icon(id).Image != nil }

// HasMod reports whether a mod is installed.
func (g *Game) HasMod(id string) bool {
	_, found := g.Icons.Mod(id)
	return found || strings.EqualFold(id, "minecraft")
}

// ModName returns the name that a mod's jar gives it, or "".
func (g *Game) ModName(id string) string {
	name, _ := g.Icons.Mod(id)
	return name
}

// HasMods reports whether any mod is known. If none is, HasMod says nothing about the pack.
func (g *Game) HasMods() bool {
	return Derive(g, "whether there are mods", func(*Game) bool {
		return slices.ContainsFunc(g.stack.Packs(), func(p *assets.Pack) bool { return len(p.Mods()) > 0 })
	})
}

// HasScripts reports whether the pack has scripts that may add and change items, recipes and tags.
func (g *Game) HasScripts() bool {
	return Derive(g, "whether there are scripts", func(*Game) bool { return len(g.stack.Scripts()) > 0 })
}
