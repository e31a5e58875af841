// Package dump reads the lists and pictures of items that NEI and IconExporter write from within the game.
package dump

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/assets"
	"packbook/generator/internal/diag"
	"packbook/generator/internal/item"
)

// Index is what all dumps say, a later one overriding an earlier one.
type Index struct {
	icons    map[string]assets.File // by IconExporter's stem; see stem
	names    map[item.ID]string
	variants map[string]int      // how many metas each listed "modid:name" has
	mods     map[string][]string // the listed names, by lower-case mod id
}

// Read finds the dumps among the loose files of each pack. It opens their tables but no picture.
func Read(packs [][]assets.File, report *diag.Report) *Index {
	x := &Index{map[string]assets.File{}, map[item.ID]string{}, map[string]int{}, map[string][]string{}}
	for _, files := range packs {
		folders := map[string][]assets.File{}
		for _, file := range files {
			folders[path.Dir(file.Name)] = append(folders[path.Dir(file.Name)], file)
		}
		x.addExportedPictures(files)
		for _, file := range files {
			dir, base := path.Split(file.Name)
			switch strings.ToLower(base) {
			case "itempanel.csv":
				x.addPanel(file, folders[path.Join(dir, panelIcons)], report)
			case "item.csv":
				x.addRegistry(file, report)
			case "icon-exports-metadata.json":
				x.addMetadata(file, report)
			}
		}
		warnOfLoneIcons(folders, report)
	}
	return x
}

func (x *Index) list(name string) {
	if _, listed := x.variants[name]; !listed {
		mod := strings.ToLower(item.ID{Name: name}.Mod())
		x.variants[name], x.mods[mod] = 0, append(x.mods[mod], name)
	}
}

func (x *Index) name(id item.ID, shown string) {
	x.list(id.Name)
	if _, named := x.names[id]; !named {
		x.variants[id.Name]++
	}
	x.names[id] = shown
}

// Icon returns the picture of an item.
func (x *Index) Icon(id item.ID) (assets.File, bool) {
	file, found := x.icons[stem(id)]
	return file, found
}

// Name returns an item's name, in whatever language the game ran in, or "".
func (x *Index) Name(id item.ID) string { return x.names[id] }

// Lists reports whether a dump lists "modid:name".
func (x *Index) Lists(name string) bool {
	_, listed := x.variants[name]
	return listed
}

// HasVariants reports whether a dump lists several metas of "modid:name".
func (x *Index) HasVariants(name string) bool { return x.variants[name] > 1 }

// Items returns the listed names of a mod, whose id may be in the wrong case.
func (x *Index) Items(mod string) []string { return slices.Clip(x.mods[strings.ToLower(mod)]) }
