// Package outerspace reads the technology trees of the game Outer Space. docs/technologies.md describes the files.
package outerspace

import (
	"regexp"
	"slices"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/ladder"
	"packbook/generator/internal/format/modpack"
	"packbook/generator/internal/model/book"
)

// Format describes the reader.
func Format() format.Format {
	return format.Format{Name: "technologies", Title: "Outer Space", Sought: "*.xml with a <techtree>", Find: format.InFolder(find, read)}
}

// find allows for one folder around everything, as in the zip of a repository.
func find(given *source.Tree) (string, bool) {
	for _, top := range append([]string{"."}, modpack.Folders(given, ".")...) {
		if rulesFolder(given.Sub(top)) != "" {
			return top, true
		}
	}
	return "", false
}

var telltale = regexp.MustCompile(`(?i)<(techtree|technology)\b`)

// rulesFolder is the folder that holds the technologies, or "".
func rulesFolder(files *source.Tree) string {
	for _, dir := range []string{"server/lib/ige/ospace/Rules", ".", "xml", "Rules"} {
		if slices.ContainsFunc(xmlFiles(files, dir), func(name string) bool {
			data, _ := files.Read(name, limit.DataFile)
			content, _ := charset.Decode(data, "")
			return telltale.MatchString(content)
		}) {
			return dir
		}
	}
	return ""
}

func xmlFiles(files *source.Tree, dir string) []string {
	names, _ := modpack.Files(files, dir, ".xml")
	return names
}

// reader holds all that has been read of one tree.
type reader struct {
	format.Input
	rules    string        // the folder of the XML files
	all      []*technology // as the files list them, developer items too
	byID     map[int]*technology
	bySymbol map[string]*technology
}

func read(in format.Input) *book.Draft {
	r := &reader{Input: in, rules: rulesFolder(in.Files), byID: map[int]*technology{}, bySymbol: map[string]*technology{}}
	complete := true
	for _, name := range xmlFiles(in.Files, r.rules) {
		complete = r.readFile(name) && complete
	}
	if !complete { // every link into a malformed file would be a false alarm
		return nil
	}
	r.link()
	published := slices.DeleteFunc(slices.Clone(r.all), (*technology).isForDevelopers)
	if len(published) == 0 {
		r.Report.Add(diag.Errorf(diag.File(in.Files.Path(r.rules)), "no-technology", "there is no technology that can be published").
			WithHint(`add a <technology> whose researchRaces is not "#"`))
		return nil
	}
	return ladder.Finish(r.assemble(published), in.Drafts, in.Report)
}

// readFile reports whether the file could be parsed.
func (r *reader) readFile(name string) bool {
	data, err := r.Files.Read(name, limit.DataFile)
	if err != nil {
		r.Report.Add(r.Files.Unreadable(name, err))
		return false
	}
	document := parseXML(r.Files.Path(name), data, r.Report)
	if document == nil {
		return false
	}
	if document.children == nil {
		r.warnIgnored(diag.File(r.Files.Path(name)))
	}
	for _, root := range document.children {
		r.readRoot(root)
	}
	return true
}

func (r *reader) warnIgnored(at diag.Pos) {
	r.Report.Add(diag.Warnf(at, "not-a-techtree", "this file holds no technology, so it is ignored").
		WithHint("the game reads every XML file of this folder, so move it elsewhere"))
}

func (r *reader) readRoot(root *element) {
	if root.is("technology") {
		root = &element{name: "techtree", children: []*element{root}}
	}
	if !root.is("techtree") && !slices.ContainsFunc(root.children, func(e *element) bool { return e.is("technology") }) {
		r.warnIgnored(root.at)
		return
	}
	for _, child := range root.children {
		if child.is("technology") {
			r.readTechnology(child)
		} else {
			r.warnUnknown("element", child.name, child.at, []string{"technology"})
		}
	}
}
