package assets

import (
	"archive/zip"
	"path"
	"regexp"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
)

const resourceRoot = "assets/"

// File is one file of a pack, not yet read.
type File struct {
	// Name is "assets/<namespace>/..." for a resource, and the path within its pack for a loose file.
	Name string

	pack   *pack
	stored string    // the path within a folder
	member *zip.File // or the member of an archive
}

// InTree makes a File of one in an author's folder, so that it can be read like any other.
func InTree(tree *source.Tree, name string) File {
	return File{Name: name, stored: name, pack: folderPack(tree)}
}

// Path is the file as the user would look for it, for messages.
func (f File) Path() string { return f.pack.shown + "/" + f.stored }

// Read returns the file's content, or warns that it cannot.
func (f File) Read(maxSize int64, report *diag.Report) ([]byte, bool) {
	data, err := f.pack.read(f, maxSize)
	if err != nil {
		report.Add(skipped(f.Path(), err))
	}
	return data, err == nil
}

func skipped(shown string, cause error) diag.Diagnostic {
	warning := source.Unreadable(shown, cause)
	warning.Severity = diag.Warning
	return warning
}

// pack is one archive or folder.
type pack struct {
	shown     string
	read      func(file File, maxSize int64) ([]byte, error)
	close     func()
	resources map[string][]File // by lower-case namespace
	loose     []File
	modInfo   *File
}

func folderPack(tree *source.Tree) *pack {
	read := func(file File, maxSize int64) ([]byte, error) { return tree.Read(file.stored, maxSize) }
	return &pack{shown: tree.Path("."), read: read, close: tree.Close}
}

// sort files the useful ones among files, and drops the rest, such as a jar's classes.
func (p *pack) sort(files []File) {
	p.resources = map[string][]File{}
	var others []File
	for _, file := range files {
		if file.Name == "mcmod.info" {
			info := file
			p.modInfo = &info
		} else if isUseful(file.Name) && !p.addResource(file) {
			others = append(others, file)
		}
	}
	// A pack zipped with its folder has its resources one level down, and so has a folder of
	// unpacked packs. Beside resources at the top, though, those are a mod's optional extras.
	isWrapper := len(p.resources) == 0
	for _, file := range others {
		_, inner, isNested := strings.Cut(file.Name, "/"+resourceRoot)
		nested := file
		nested.Name = resourceRoot + inner
		if isNested && (!isWrapper || p.addResource(nested)) {
			continue
		}
		p.loose = append(p.loose, file)
	}
}

func isUseful(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".png", ".json", ".mcmeta", ".lang", ".csv":
		return !strings.HasPrefix(name, "__MACOSX/")
	}
	return false
}

func (p *pack) addResource(file File) bool {
	rest, inRoot := strings.CutPrefix(file.Name, resourceRoot)
	space, below, _ := strings.Cut(rest, "/")
	if !inRoot || !strings.Contains(below, "/") {
		return false
	}
	space = strings.ToLower(space)
	p.resources[space] = append(p.resources[space], file)
	return true
}

// Many a mcmod.info is not valid JSON, so the ids are picked out of the text.
var modID = regexp.MustCompile(`"modid"\s*:\s*"([^"]+)"`)

// declaredMods returns the lower-case ids in the pack's mcmod.info.
func (p *pack) declaredMods() []string {
	if p.modInfo == nil {
		return nil
	}
	info, _ := p.read(*p.modInfo, limit.TextFile) // without it, a mod is found by its own id alone
	var mods []string
	for _, match := range modID.FindAllSubmatch(info, 100) {
		mods = append(mods, strings.ToLower(string(match[1])))
	}
	return mods
}

// BadPicture is the warning for a file that should have been a PNG within the limits.
func BadPicture(file File, cause error) diag.Diagnostic {
	return diag.Warnf(diag.File(file.Path()), "bad-picture", "cannot use this picture: %v", cause).
		WithHint("save it again as a PNG of at most 4096 by 4096 pixels")
}
