package techtree

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
)

const (
	extension = ".txt"
	indexName = "index"
)

// folder is one locale's files.
type folder struct {
	code  locale.Code
	shown string
	files []*file // the index and the categories, then the entries
}

type kind uint8

const (
	indexFile kind = iota
	categoryFile
	entryFile
)

// file is one page's text file.
type file struct {
	kind     kind
	category string
	name     string // an entry's, without the extension
	dir      string // within the book
	fileName string
	shown    string
	code     locale.Code
	figures  []string
	*page
}

// ignoredByGame reports whether the extension is in the wrong letter case.
func (f *file) ignoredByGame() bool { return !strings.HasSuffix(f.fileName, extension) }

// scanner lists a book's files without opening them.
type scanner struct {
	format.Input
	categories map[string]bool // those that have a file in any locale
}

func scan(in format.Input) []*folder {
	s := scanner{in, map[string]bool{}}
	folders, names := s.localeFolders()
	children := make([][]source.Child, len(folders))
	for i, folder := range folders {
		children[i] = s.list(names[i])
		s.addCategories(folder, names[i], children[i])
	}
	parallel.EachIndex(len(folders), func(i int) { s.addEntries(folders[i], names[i], children[i]) })
	return folders
}

func (s scanner) list(dir string) []source.Child {
	children, err := s.Files.List(dir)
	if err != nil {
		s.Report.Add(s.Files.Unreadable(dir, err))
	}
	return slices.DeleteFunc(children, func(child source.Child) bool {
		if strings.HasPrefix(child.Name, "._") && strings.HasSuffix(child.Name, extension) && dir != "." {
			s.Report.Add(diag.Gamef(s.at(dir, child.Name), "resource-fork", "the game takes this macOS file for a page, and fails to load the book").WithHint("delete it"))
		}
		return source.IsClutter(child.Name)
	})
}

func (s scanner) at(dir, name string) diag.Pos { return diag.File(s.Files.Path(path.Join(dir, name))) }

func (s scanner) localeFolders() (folders []*folder, names []string) {
	for _, child := range s.list(".") {
		code, isLocale := locale.Parse(child.Name)
		at := s.at(".", child.Name)
		twin := slices.IndexFunc(folders, func(f *folder) bool { return f.code == code })
		switch {
		case !isLocale:
			if child.IsDir && s.Files.IsFile(path.Join(child.Name, indexName+extension)) {
				s.Report.Add(diag.Warnf(at, "not-a-locale", "this folder is ignored, since its name is not a locale").WithHint("a locale's folder is named like de_DE or zh_CN"))
			}
		case twin >= 0:
			s.Report.Add(diag.Errorf(at, "duplicate-locale", "%s is the same locale as %s", child.Name, names[twin]).WithHint("move both into one folder, " + string(code)))
			if child.Name == string(code) { // the likelier book, whose other mistakes are worth knowing
				folders[twin].shown, names[twin] = at.File, child.Name
			}
		case len(folders) == limit.Locales:
			s.Report.Add(s.Files.Unreadable(child.Name, limit.Count(limit.Locales, "locales")))
			return folders, names
		default:
			folders, names = append(folders, &folder{code: code, shown: at.File}), append(names, child.Name)
		}
	}
	return folders, names
}

// pages picks out the text files. Of wood.txt and wood.TXT, the one that the game reads wins.
func (s scanner) pages(code locale.Code, dir string, children []source.Child) []*file {
	var files []*file
	named, shownDir := make(map[string]*file, len(children)), s.Files.Path(dir)+"/"
	for _, child := range slices.Backward(children) { // lower case sorts last
		suffix := path.Ext(child.Name)
		if child.IsDir || !strings.EqualFold(suffix, extension) || child.Name == suffix {
			continue
		}
		found := &file{name: strings.TrimSuffix(child.Name, suffix), dir: dir, fileName: child.Name, shown: shownDir + child.Name, code: code}
		if twin := named[found.name]; twin != nil {
			s.Report.Add(diag.Warnf(diag.File(found.shown), "duplicate-file", "this file is ignored in favour of %s", twin.fileName).WithHint("rename or delete it"))
			continue
		}
		files, named[found.name] = append(files, found), found
	}
	slices.Reverse(files)
	return files
}

func (s scanner) addCategories(owner *folder, dir string, children []source.Child) {
	for _, found := range s.pages(owner.code, dir, children) {
		if found.name != indexName {
			found.kind, found.category = categoryFile, found.name
			s.categories[found.category] = true
			if i, exists := slices.BinarySearchFunc(children, found.category, byName); !exists || !children[i].IsDir {
				s.Report.Add(diag.Gamef(diag.File(found.shown), "no-folder", "the game fails to load a category that has no folder").WithHint(noFolderHint(found.category, children)))
			}
			if strings.Contains(found.category, ".") {
				s.Report.Add(diag.Gamef(diag.File(found.shown), "dot-in-category", "a dot in a category's name crashes the game").WithHint("rename the file and its folder"))
			}
		}
		owner.files = append(owner.files, found)
	}
	s.attachFigures(dir, children, nil)
}

// noFolderHint looks for a slip in letter case, which Windows would not let the author mend by adding a file.
func noFolderHint(category string, siblings []source.Child) string {
	if strings.EqualFold(category, indexName) {
		return "if this is the book's front page, rename it to " + indexName + extension
	}
	if twin := namesake(category, siblings); twin != "" {
		return "rename the folder " + diag.Quote(twin) + " to " + diag.Quote(category)
	}
	return "make a folder named " + diag.Quote(category) + " beside it, with at least one entry"
}

// namesake finds a name that differs at most in letter case. In a huge folder it gives up, to stay linear.
func namesake(name string, children []source.Child) string {
	for _, child := range children[:min(len(children), 1000)] {
		if strings.EqualFold(child.Name, name) {
			return child.Name
		}
	}
	return ""
}

func byName(child source.Child, name string) int { return strings.Compare(child.Name, name) }

func (s scanner) addEntries(owner *folder, dir string, children []source.Child) {
	for _, child := range children {
		switch inner := dir + "/" + child.Name; {
		case s.categories[child.Name] && !child.IsDir:
			// Most likely a link that cannot be followed; listing it says why.
			s.list(inner)
		case !child.IsDir:
		case !s.categories[child.Name]:
			hint := "add " + child.Name + extension + " beside it, with a [title]"
			if twin := namesake(child.Name+extension, children); twin != "" {
				hint = "give it and " + twin + " the same letter case"
			}
			s.Report.Add(diag.Warnf(s.at(dir, child.Name), "no-category-file", "this folder is ignored, since it has no category file").WithHint(hint))
		default:
			listed := source.Remember(s.Memo, s.Files.Path(inner), func() listing { return s.listEntries(owner.code, inner, child.Name) })
			owner.files = append(owner.files, listed.files...)
			s.Report.Add(listed.found...)
		}
	}
}

// documentExtensions are those that an entry gets when it is saved the wrong way.
var documentExtensions = []string{"", ".md", ".text", ".rtf", ".doc", ".docx", ".odt"}

// listing is a category's folder.
type listing struct {
	files []*file
	found []diag.Diagnostic
}

func (s scanner) listEntries(code locale.Code, dir, category string) listing {
	s.Report = &diag.Report{}
	children := s.list(dir)
	for _, child := range children {
		if child.IsDir {
			s.Report.Add(diag.Warnf(s.at(dir, child.Name), "nested-folder", "a folder inside a category is ignored").WithHint("move its entries up into the category"))
		} else if slices.Contains(documentExtensions, strings.ToLower(path.Ext(child.Name))) {
			s.Report.Add(diag.Warnf(s.at(dir, child.Name), "not-a-page", "this file is ignored").WithHint("if it is an entry, save it as plain text with a name that ends in .txt"))
		}
	}
	files := s.pages(code, dir, children)
	for _, f := range files {
		f.kind, f.category = entryFile, category
	}
	s.attachFigures(dir, children, files)
	return listing{files, s.Report.Sorted()}
}
