// Package ftbquests reads the quest books of FTB Quests, from Minecraft 1.16 on. docs/ftbquests.md says what it makes of them.
package ftbquests

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/modpack"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/book"
)

const questFolder = "config/ftbquests/quests"

// Format describes the reader.
func Format() format.Format {
	return format.Format{Name: "ftbquests", Title: "FTB Quests", Sought: questFolder, Find: find, ReadSave: readSave}
}

func find(in format.Places) []format.Found {
	if in.File != "" {
		return nil
	}
	place, found := modpack.Find(in.Source, questFolder, func(dir *source.Tree) bool { return extensionOf(dir) != "" })
	if !found {
		return findOldLayout(in.Source)
	}
	game := in.Source.Sub(place.Game)
	if place.Game == place.Dir && in.Game != nil {
		game = in.Game
	}
	var beside []string
	for _, file := range modpack.LangFiles(game) {
		beside = append(beside, path.Dir(file.Path()))
	}
	return []format.Found{{
		Files: in.Source.Sub(place.Dir), Beside: slices.Compact(beside),
		Read: func(in format.Input) *book.Draft { return read(in, modpack.LangFiles(game)) },
	}}
}

// findOldLayout knows a book for Minecraft 1.12, only to say that it is not read.
func findOldLayout(given *source.Tree) []format.Found {
	place, found := modpack.Find(given, "config/ftbquests/normal", func(dir *source.Tree) bool { return dir.IsFile("file.snbt") || dir.IsFile("file.nbt") })
	if !found {
		return nil
	}
	return []format.Found{{Files: given.Sub(place.Dir), Read: func(in format.Input) *book.Draft {
		in.Report.Add(diag.Errorf(diag.File(in.Files.Path(".")), "old-format", "this is FTB Quests for Minecraft 1.12, which packbook does not read").
			WithHint("it reads " + questFolder + ", as the mod writes it from 1.16 on; --book chooses another guide of this pack"))
		return nil
	}}}
}

func read(in format.Input, langFiles []assets.File) *book.Draft {
	files := &folder{Input: in, extension: extensionOf(in.Files)}
	p := readPack(files)
	languages := readLanguages(files, p, langFiles)
	// What a broken file leaves dangling would bury its one error.
	if files.isBroken.Load() {
		return nil
	}
	p.connect()
	checkDoable(p, in.Assets)
	return assemble(in, p, languages)
}

// namespaced splits "mod:path", where "minecraft:" is implied.
func namespaced(name string) (mod, within string) {
	mod, within, _ = strings.Cut(withNamespace(name), ":")
	return mod, within
}
