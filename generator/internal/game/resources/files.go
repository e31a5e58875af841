package resources

import (
	"slices"

	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/journal"
)

// File is a resource that has been read. The caller must not change its Data.
type File = journal.File

// File returns the topmost resource called "assets/<namespace>/..." or "data/<namespace>/...".
func (g *Game) File(name string) (File, bool) { return g.journal.Resource(g.stack, name, g.report) }

// Layers returns every pack's copy of a resource, lowest first.
func (g *Game) Layers(name string) []File {
	return g.journal.Files("every copy of "+name, false, g.report, func() []assets.File { return g.stack.Layers(name) })
}

// Picture returns the PNG with this file name that lies loose in some folder or archive, or nil.
func (g *Game) Picture(fileName string) []byte {
	for _, file := range g.journal.Files("the picture "+fileName, true, g.report, func() []assets.File { return g.stack.Pictures(fileName) }) {
		return file.Data
	}
	return nil
}

// List returns the sorted names of the resources at any depth below a folder such as
// "data/create/recipes". The namespace may be "*".
func (g *Game) List(dir string) []string {
	var names []string
	for _, part := range journal.Gather(g.journal, "the list of "+dir, func() (parts []journal.Part[[]string]) {
		for _, file := range g.stack.List(dir) {
			if len(parts) == 0 || parts[len(parts)-1].Pack != file.Pack().ID {
				parts = append(parts, journal.Part[[]string]{Pack: file.Pack().ID})
			}
			last := &parts[len(parts)-1]
			last.Value = append(last.Value, file.Name)
		}
		return parts
	}) {
		names = append(names, part.Value...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
