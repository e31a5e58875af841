// Package betterquesting reads the quest books of BetterQuesting and its forks, for Minecraft 1.7.10 to 1.12.
package betterquesting

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/modpack"
	"packbook/generator/internal/game/langfile"
	"packbook/generator/internal/model/book"
)

const modFolder = "config/betterquesting"

// databaseFiles hold a whole book: a pack's, and a world's copy of it.
var databaseFiles = []string{"DefaultQuests.json", "QuestDatabase.json"}

// Format describes the reader.
func Format() format.Format {
	return format.Format{Name: "betterquesting", Title: "BetterQuesting", Sought: modFolder + "/DefaultQuests", Find: find, ReadSave: readSave}
}

// pack is where one book's files are.
type pack struct {
	files    *source.Tree
	database string       // a file or a folder of files
	langs    *source.Tree // the folder below which its language files lie
	config   *source.Tree // the folder of the mod's settings, or nil
}

func find(in format.Places) []format.Found {
	p, game := pack{files: in.Source, database: in.File}, in.Game
	if in.File != "" {
		if !isDatabaseFile(in.File) {
			return nil
		}
	} else {
		place, found := modpack.Find(in.Source, modFolder, func(dir *source.Tree) bool { return databaseIn(dir) != "" })
		if !found {
			return nil
		}
		p.files = in.Source.Sub(place.Dir)
		if p.database = databaseIn(p.files); place.Game != place.Dir {
			game = in.Source.Sub(place.Game)
		}
	}

	var beside []string
	if game == nil {
		p.langs = p.files
	} else {
		p.langs = game
		if dir, found := modpack.Descend(game, ".", "config"); found {
			p.config = game.Sub(dir)
			beside = append(beside, p.config.Path(settingsFile))
		}
	}
	for _, file := range modpack.LangFiles(p.langs) {
		beside = append(beside, path.Dir(file.Path()))
	}
	return []format.Found{{Files: p.files, Beside: slices.Compact(beside), Read: p.read}}
}

// isDatabaseFile also takes a renamed copy, such as "DefaultQuests (1).json".
func isDatabaseFile(name string) bool {
	name = strings.ToLower(name)
	return path.Ext(name) == ".json" && strings.Contains(name, "quest")
}

// databaseIn names the book's folder or file. As in the game, a folder wins.
func databaseIn(dir *source.Tree) string {
	if folder, found := modpack.Descend(dir, ".", "DefaultQuests"); found && isDatabaseFolder(dir, folder) {
		return folder
	}
	files, _ := modpack.Files(dir, ".", ".json")
	for _, wanted := range databaseFiles {
		if i := slices.IndexFunc(files, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
			return files[i]
		}
	}
	if isDatabaseFolder(dir, ".") {
		return "."
	}
	return ""
}

func isDatabaseFolder(files *source.Tree, dir string) bool {
	_, hasLines := modpack.Descend(files, dir, linesFolder)
	_, hasQuests := modpack.Descend(files, dir, questsFolder)
	return hasLines && hasQuests
}

func (p pack) read(in format.Input) *book.Draft {
	db := load(p.files, p.database, in)
	if db == nil {
		return nil
	}
	b := arrange(db, readSettings(p.config), in.Report)
	w := newWording(b, langfile.Merge(modpack.LangFiles(p.langs), in.Report), in)
	b.check(w, in.Report)
	return b.draft(w)
}
