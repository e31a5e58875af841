package model

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/model/item"
)

// itemFolders are those with a file for each item or block.
func itemFolders() []string { return []string{"items", "models/item", "blockstates"} }

// HasItem reports whether some model file, usable or not, is named after "modid:name".
func (l *Loader) HasItem(name string) bool {
	return slices.ContainsFunc(itemFolders(), func(kind string) bool { return l.has(name, kind, ".json") })
}

// Items returns what a mod's model files are named after, without the mod's id. Some are only parts of items.
func (l *Loader) Items(mod string) (paths []string) {
	for _, kind := range itemFolders() {
		dir := "assets/" + mod + "/" + kind + "/"
		for _, file := range l.stack.List(dir) {
			if name, isModel := strings.CutSuffix(file.Name[len(dir):], ".json"); isModel {
				paths = append(paths, name)
			}
		}
	}
	return paths
}

// Item builds an item from its JSON files. Up to 1.12 only a mod's code knows which model a meta
// has, so the answer may be no more than likely.
func (l *Loader) Item(id item.ID) (figure *Figure, sure bool, err error) {
	figure, sure, err = l.item(id)
	if figure == nil && err == nil {
		err = ErrInvisible
	}
	return figure, sure, err
}

func (l *Loader) item(id item.ID) (figure *Figure, sure bool, err error) {
	if file, found := l.stack.Find(resourceName(id.Name, "items", ".json")); found {
		figure, err = l.fromItemDefinition(file)
		return figure, true, err
	}
	states := l.blockstate(id.Name)
	if chosen, found := states.named("inventory"); found {
		figure, err = l.fromVariant(chosen)
		return figure, id.Meta == 0, err
	}
	if model := id.Mod() + ":item/" + id.Path(); l.has(model, "models", ".json") {
		figure, err = l.figure(model, styling{name: id.Name})
		return figure, id.Meta == 0, err
	}
	if chosen, only := states.first(); id.Meta == 0 && len(states.Variants) > 0 {
		figure, err = l.fromVariant(chosen)
		return figure, only, err
	}
	if figure = l.scripted(id); figure != nil {
		return figure, true, nil
	}
	return nil, false, ErrNoModel
}

// scripted is an item or a block of KubeJS, which makes the model of the texture with its name.
// A script may name another texture, so one in a subfolder is a guess.
func (l *Loader) scripted(id item.ID) *Figure {
	for _, kind := range []string{"item", "block"} {
		dir := "assets/" + id.Mod() + "/textures/" + kind + "/"
		name := l.scriptedTexture(dir, id.Path()+".png")
		if name == "" {
			continue
		}
		paint := l.Texture(id.Mod() + ":" + kind + "/" + strings.TrimSuffix(name, ".png")).Plain()
		figure := Layered(paint)
		if kind == "block" {
			figure = Shaped("cube", Skin{Side: paint})
		}
		if figure != nil {
			figure.IsGuess = name != id.Path()+".png"
			return figure
		}
	}
	return nil
}

// scriptedTexture returns the file of KubeJS below dir that has this name, or the only one in a subfolder, or "".
func (l *Loader) scriptedTexture(dir, name string) string {
	found := l.scriptedIn.Get(dir, l.indexScripted)[path.Base(name)]
	if slices.Contains(found, name) {
		return name
	}
	if len(found) != 1 || path.Base(name) != name {
		return ""
	}
	return found[0]
}

// indexScripted lists the files of KubeJS below dir by their base names.
func (l *Loader) indexScripted(dir string) map[string][]string {
	byName := map[string][]string{}
	for _, file := range l.stack.List(dir) {
		if strings.HasPrefix(file.Pack().ID, "kubejs") || strings.HasPrefix(dir, "assets/kubejs/") {
			below := file.Name[len(dir):]
			byName[path.Base(below)] = slices.Compact(append(byName[path.Base(below)], below))
		}
	}
	return byName
}
