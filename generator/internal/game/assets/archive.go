package assets

import (
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
)

// deepestJar is how many archives may lie one within the other: a modpack, a mod, its library and that one's.
const deepestJar = 4

func (o *opener) archiveStep(location string) step {
	return func() []*Pack {
		shown := filepath.ToSlash(filepath.Clean(location))
		archive, err := source.OpenArchive(location)
		if err != nil {
			o.leaveOut(shown, err)
			return nil
		}
		return o.packsIn(o.keep(&store{shown: shown, archive: archive}), 1)
	}
}

func (o *opener) leaveOut(shown string, cause error) {
	if errors.Is(cause, source.ErrNotArchive) {
		o.report.Add(diag.Warnf(diag.File(shown), "bad-archive", "this is not a whole jar or zip, so it is left out").
			WithHint("it may have been cut short; download or copy it again"))
	} else {
		o.report.Add(skipped(shown, cause))
	}
}

// packsIn returns the packs of a jar, a resource pack, a zipped modpack or a mod's zipped repository.
func (o *opener) packsIn(in *store, depth int) []*Pack {
	files := make([]File, 0, len(in.archive.File))
	isPack := false
	for _, member := range in.archive.File {
		if !strings.HasSuffix(member.Name, ".class") && !strings.HasSuffix(member.Name, "/") {
			files = append(files, File{Name: member.Name, stored: member.Name, member: member})
			isPack = isPack || strings.HasPrefix(member.Name, assetsRoot) || strings.HasPrefix(member.Name, "META-INF/")
		}
	}
	if !isPack {
		if packs := o.packsOfModpack(in, files, depth); packs != nil {
			return packs
		} else if packs := packsOfRepository(in, files); packs != nil {
			return packs
		}
	}
	var packs []*Pack
	for _, file := range files {
		if dir := path.Dir(file.Name); (dir == "META-INF/jars" || dir == "META-INF/jarjar") && isArchive(file.Name) {
			packs = append(packs, o.innerPacks(in, file, depth)...)
		}
	}
	for _, inner := range packs {
		inner.isNested = true
	}
	own := newPack(path.Base(in.shown), in, files)
	own.IsArchive = true
	return append(packs, own)
}

func (o *opener) innerPacks(in *store, file File, depth int) []*Pack {
	if depth == deepestJar {
		return nil
	}
	shown := in.shown + "/" + file.stored
	inner, err := in.archive.Inner(file.member)
	if err != nil {
		o.leaveOut(shown, err)
		return nil
	}
	return o.packsIn(&store{shown: shown, archive: inner}, depth+1)
}

var inModpack = regexp.MustCompile(`^((?:[^/]+/){0,2}?)(?:config|kubejs|mods|patchouli_books)/`)

// packsOfModpack returns nil unless the files are those of a game folder, and it has resources.
func (o *opener) packsOfModpack(in *store, files []File, depth int) (packs []*Pack) {
	game, found := "", false
	for _, file := range files {
		match := inModpack.FindStringSubmatch(file.Name)
		if match != nil && !strings.Contains("/"+match[1], "/"+assetsRoot) && !strings.Contains("/"+match[1], "/"+dataRoot) && (!found || len(match[1]) < len(game)) {
			game, found = match[1], true
		}
	}
	if !found {
		return nil
	}
	o.keepScripts(in, under(files, game, ""))
	for _, folder := range gameFolders() {
		root := ""
		if folder.layout == namespaces {
			root = assetsRoot
		}
		var inFolder []*Pack
		inside := under(files, game+folder.location+"/", root)
		for _, file := range inside {
			if isArchive(file.Name) && !isParked(file.stored) {
				inFolder = append(inFolder, o.innerPacks(in, file, depth)...)
			}
		}
		packs = append(append(packs, innerFirst(inFolder)...), newPack(path.Base(folder.location), in, inside))
	}
	if packs = slices.DeleteFunc(packs, (*Pack).isEmpty); len(packs) == 0 {
		return nil
	}
	for _, p := range packs {
		p.isNested = false // they are in order
	}
	return packs
}
