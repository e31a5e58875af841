package assets

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/source"
)

const assetsRoot, dataRoot = "assets/", "data/"

// store is a folder or an archive. It may hold several packs.
type store struct {
	shown   string
	folder  *source.Tree
	archive *source.Archive
}

func folderStore(tree *source.Tree) *store { return &store{shown: tree.Path("."), folder: tree} }

func (s *store) close() {
	if s.folder != nil {
		s.folder.Close()
	} else {
		_ = s.archive.Close() // nothing was written, so nothing can be lost
	}
}

// Pack is one layer of the stack: a jar, a resource pack, or a folder that the game or a mod loads.
type Pack struct {
	// ID tells the pack from the others, on any machine and in any of its versions.
	ID string
	// IsArchive is set for a whole jar or zip, which a pack's repository seldom holds.
	IsArchive bool
	// Rank is its place in the stack, the lowest being 0.
	Rank int
	// Mods returns the mods that it is.
	Mods func() []Mod

	*store
	resources map[string][]File // by lower-case "assets/<namespace>" or "data/<namespace>"
	loose     []File
	about     map[string]File // those of aboutFiles that it has
	isNested  bool            // within another jar
	overlays  []overlay
}

// Path is the folder or archive that holds the pack, for messages.
func (p *Pack) Path() string { return p.shown }

// HasResources reports whether it has anything below assets/ or data/.
func (p *Pack) HasResources() bool { return len(p.resources) > 0 }

// Loose returns its pictures and tables that are not resources.
func (p *Pack) Loose() []File { return p.loose }

var aboutFiles = []string{"pack.mcmeta", "version.json", "mcmod.info", "fabric.mod.json", "quilt.mod.json", "META-INF/mods.toml", "META-INF/neoforge.mods.toml"}

var versionSuffix = regexp.MustCompile(`(^|[-_ +]+)(mc|v)?\d+\..*|\.(jar|zip|litemod)$`)

// newPack files the useful ones among files, and drops the rest, such as a jar's classes.
func newPack(name string, in *store, files []File) *Pack {
	p := &Pack{ID: versionSuffix.ReplaceAllString(strings.ToLower(name), ""), store: in, resources: map[string][]File{}, about: map[string]File{}}
	if p.ID == "" {
		p.ID = "minecraft" // its jar is named for the version alone
	}
	p.Mods = sync.OnceValue(p.readMods)
	var others []File
	for _, file := range files {
		if file.pack = p; slices.Contains(aboutFiles, file.Name) {
			p.about[file.Name] = file
		} else if isUseful(file.Name) && !p.addResource(file) {
			others = append(others, file)
		}
	}
	// A pack zipped with its folder has its resources one level down, and so has a folder of
	// unpacked packs. Beside resources at the top, though, those are overlays or optional extras.
	isWrapper := len(p.resources) == 0
	var below []File
	for _, file := range others {
		inner := file
		inner.Name = fromRoot(file.Name)
		switch {
		case isWrapper && p.addResource(inner):
		case !isWrapper && spaceOf(inner.Name) != "":
			below = append(below, file)
		case slices.Contains([]string{".png", ".json", ".csv", ".lang", ".txt"}, strings.ToLower(path.Ext(file.Name))):
			p.loose = append(p.loose, file)
		}
	}
	p.readOverlays(below)
	return p
}

func isUseful(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case "", ".class", ".java", ".ogg", ".jar", ".zip":
		return false
	}
	return !strings.HasPrefix(name, "__MACOSX/")
}

// fromRoot returns name from the resource root that lies somewhere within it, or "".
func fromRoot(name string) string {
	if at := strings.Index(name, "/"+assetsRoot); at >= 0 {
		return name[at+1:]
	}
	// Folders of this name are everywhere, and pictures in one are not the game's data.
	if at := strings.Index(name, "/"+dataRoot); at >= 0 && path.Ext(name) != ".png" && strings.Count(name[at:], "/") > 3 {
		return name[at+1:]
	}
	return ""
}

// spaceOf returns the lower-case "assets/<namespace>" or "data/<namespace>" that name lies below, or "".
func spaceOf(name string) string {
	root, rest, _ := strings.Cut(name, "/")
	space, _, hasMore := strings.Cut(rest, "/")
	if !hasMore || root+"/" != assetsRoot && root+"/" != dataRoot {
		return ""
	}
	return strings.ToLower(name[:len(root)+1+len(space)])
}

func (p *Pack) addResource(file File) bool {
	space := spaceOf(file.Name)
	if space == "" {
		return false
	}
	p.resources[space] = append(p.resources[space], file)
	if strings.Count(file.Name, "/") == 2 && path.Ext(file.Name) == ".png" {
		// A mod's logo; or one of an author's pictures, in a folder that happens to have a root's name.
		p.loose = append(p.loose, file)
	}
	return true
}

// under returns the files below dir, which ends in a slash, named from there with root in front.
func under(files []File, dir, root string) []File {
	var found []File
	for _, file := range files {
		if rest, isBelow := strings.CutPrefix(file.Name, dir); isBelow {
			file.Name = root + rest
			found = append(found, file)
		}
	}
	return found
}
