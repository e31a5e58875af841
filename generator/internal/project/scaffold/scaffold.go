// Package scaffold makes the files that a new project starts with.
package scaffold

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"text/template"
	"unicode"
)

//go:embed files
var embedded embed.FS

const (
	starterGuide = "files/guide"
	fillInMark   = "# FILL IN"
)

// Project says what the files are for. Its paths have forward slashes, and start from the project's folder.
type Project struct {
	ID       string
	Settings string // the settings file
	Config   string // Settings if commands must be told of it, else ""
	Book     string // the guide's folder
	IsNew    bool   // there is no guide yet, so the starter goes into Book
	Packbook Repository
}

// Source is Book as the settings file names it.
func (p Project) Source() (string, error) {
	source, err := filepath.Rel(path.Dir(p.Settings), p.Book)
	return filepath.ToSlash(source), err
}

// File is one file of a project.
type File struct {
	Path    string
	Content []byte
}

// LineToFillIn is the number of the line that the author must complete, or 0.
func (f File) LineToFillIn() int {
	before, _, found := bytes.Cut(f.Content, []byte(fillInMark))
	if !found {
		return 0
	}
	return bytes.Count(before, []byte("\n")) + 1
}

// Files returns all of a project's files, the guide first.
func Files(p Project) ([]File, error) {
	var files []File
	for _, part := range p.parts() {
		parsed, err := template.New(path.Base(part.template)).Funcs(template.FuncMap{"quote": quote}).ParseFS(embedded, part.template)
		if err != nil {
			return nil, err
		}
		var content bytes.Buffer
		if err := parsed.Execute(&content, p); err != nil {
			return nil, err
		}
		files = append(files, File{part.path, content.Bytes()})
	}
	return files, nil
}

type part struct{ template, path string }

func (p Project) parts() []part {
	var parts []part
	site := path.Dir(p.Settings)
	if p.IsNew {
		_ = fs.WalkDir(embedded, starterGuide, func(name string, child fs.DirEntry, _ error) error { // embedded files are always readable
			if !child.IsDir() {
				parts = append(parts, part{name, path.Join(p.Book, strings.TrimPrefix(name, starterGuide))})
			}
			return nil
		})
		parts = append(parts, part{"files/about.md", path.Join(site, "pages/about.md")})
	}
	return append(parts,
		part{"files/site.toml", p.Settings},
		part{"files/gitignore", path.Join(site, ".gitignore")}, // not the top folder's, which a modpack has already
		part{"files/workflow.yml", ".github/workflows/guide.yml"},
		part{"files/netlify.toml", "netlify.toml"},
	)
}

// quote writes a string as both TOML and YAML read it.
func quote(s string) string {
	var quoted strings.Builder
	for _, r := range s {
		if r == '"' || r == '\\' || unicode.IsControl(r) {
			fmt.Fprintf(&quoted, `\u%04X`, r)
		} else {
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}

// ID names a project after its folder, which is an absolute path.
func ID(dir string) string {
	name := strings.ToLower(filepath.Base(dir))
	if strings.TrimPrefix(name, ".") == "minecraft" { // a launcher calls every pack's game folder that
		name = strings.ToLower(filepath.Base(filepath.Dir(dir)))
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) })
	return cmp.Or(strings.Join(words, "-"), "guide")
}
