package modpack

import (
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
)

// resourceFolders hold namespaces that a game loads without a resource pack, lowest priority first.
// The first is that of a jar or a resource pack that was itself given as SOURCE.
var resourceFolders = []string{
	"assets", "resources", "config/betterquesting/resources", "config/txloader/load", "config/txloader/forceload", "kubejs/assets",
}

// LangFiles returns the language files that lie loose in a game folder, lowest priority first, for langfile.Merge.
func LangFiles(game *source.Tree) []assets.File {
	var files []assets.File
	for _, resources := range resourceFolders {
		dir, found := Descend(game, ".", resources)
		if !found {
			continue
		}
		for _, namespace := range Folders(game, dir) {
			if lang, found := Descend(game, namespace, "lang"); found {
				names, _ := Files(game, lang, ".lang", ".json")
				for _, name := range names {
					files = append(files, assets.InTree(game, name))
				}
			}
		}
	}
	return files
}
