// Package dump reads the lists and pictures of items that NEI, NESQL and IconExporter write from within the game.
package dump

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// Index is what all dumps say, a later one overriding an earlier one.
type Index struct {
	icons      map[string]assets.File // by IconExporter's stem; see stem
	names      map[item.ID]string
	tagged     map[string][]tagged // by stem: the stacks that differ by NBT or components
	variants   map[string]variants // by listed "modid:name"
	mods       map[string][]string // the listed names, by lower-case mod id
	imageNames map[string]string   // IconExporter's display names, by picture
}

// variants sums up the metas that are listed of one name.
type variants struct{ count, lowest int }

// Read finds the dumps among the loose files of each pack. It opens their tables but no picture.
func Read(packs [][]assets.File, report *diag.Report) *Index {
	x := &Index{
		icons: map[string]assets.File{}, names: map[item.ID]string{}, tagged: map[string][]tagged{},
		variants: map[string]variants{}, mods: map[string][]string{}, imageNames: map[string]string{},
	}
	// A folder of pictures may come in one pack, and its table in another.
	shownFolders, joined := map[string]bool{}, map[string]bool{}
	for _, files := range packs {
		folders := map[string][]assets.File{}
		for _, file := range files {
			folders[path.Dir(file.Name)] = append(folders[path.Dir(file.Name)], file)
		}
		for _, inFolder := range folders {
			shownFolders[path.Dir(inFolder[0].Path())] = true
		}
		x.addExportedPictures(files, report)
		x.addNESQLPictures(files)
		for _, file := range files {
			dir, base := path.Split(file.Name)
			switch strings.ToLower(base) {
			case "itempanel.csv":
				x.addPanel(file, folders[path.Join(dir, panelIcons)], panelTags(folders[path.Clean(dir)], report), report)
				joined[path.Join(path.Dir(file.Path()), panelIcons)] = true
			case "item.csv":
				x.addRegistry(file, report)
			case "icon-exports-metadata.json":
				x.addMetadata(file, report)
			}
		}
	}
	warnOfLoneIcons(shownFolders, joined, report)
	return x
}

func (x *Index) list(name string) {
	if _, listed := x.variants[name]; !listed {
		mod := strings.ToLower(item.ID{Name: name}.Mod())
		x.variants[name], x.mods[mod] = variants{}, append(x.mods[mod], name)
	}
}

func (x *Index) name(id item.ID, shown string) {
	x.list(id.Name)
	if _, named := x.names[id]; !named {
		v := x.variants[id.Name]
		if v.count++; v.count == 1 || id.Meta < v.lowest {
			v.lowest = id.Meta
		}
		x.variants[id.Name] = v
	}
	x.names[id] = cmp.Or(shown, x.names[id])
}

// First returns the lowest listed variant of "modid:name", or else its meta 0.
func (x *Index) First(name string) item.ID { return item.ID{Name: name, Meta: x.variants[name].lowest} }

// Icon returns the picture of an item.
func (x *Index) Icon(id item.ID) (assets.File, bool) {
	if stack, found := x.stack(id); found {
		return stack.picture, true
	}
	file, found := x.icons[stem(id)]
	if !found {
		file, found = x.icons[nesqlKey(id)]
	}
	return file, found
}

// Name returns an item's name, in whatever language the game ran in, or "".
func (x *Index) Name(id item.ID) string {
	if stack, found := x.stack(id); found {
		return cmp.Or(stack.name, x.imageNames[path.Base(stack.picture.Name)])
	}
	return x.names[id.Plain()]
}

// Lists reports whether a dump lists "modid:name".
func (x *Index) Lists(name string) bool {
	_, listed := x.variants[name]
	return listed
}

// HasVariants reports whether a dump lists several metas of "modid:name".
func (x *Index) HasVariants(name string) bool { return x.variants[name].count > 1 }

// Items returns the listed names of a mod, whose id may be in the wrong case.
func (x *Index) Items(mod string) []string { return slices.Clip(x.mods[strings.ToLower(mod)]) }

// InOtherMods returns the listed names that differ from this one only in their mod.
func (x *Index) InOtherMods(id item.ID) (names []string) {
	for _, listed := range x.mods {
		if name := (item.ID{Name: listed[0]}).Mod() + ":" + id.Path(); x.Lists(name) {
			names = append(names, name)
		}
	}
	return names
}
