package generator

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/scaffold"
)

// InitOptions says where to set a project up. Every field is optional.
type InitOptions struct {
	// Dir is the project's folder, which is made if need be. It defaults to the working folder.
	Dir string
	// Config is the settings file to write, within Dir. It defaults to site/site.toml there.
	Config string
	// PackbookRepo is where hosts fetch packbook from: "owner/name" on GitHub, or "owner/name@version".
	PackbookRepo string
}

// InitResult describes a project. Its paths start from InitOptions.Dir.
type InitResult struct {
	Outcome
	Source   string   // the guide's folder
	Written  []string // the files that are new
	Kept     []string // the files that were there already
	ToFillIn []string // "file:line" of each written line that needs packbook's repository
}

// Init writes settings, a GitHub Pages workflow, a netlify.toml and, unless the folder holds a guide, a starter guide.
// It overwrites nothing.
func Init(options InitOptions) (InitResult, error) {
	dir := cmp.Or(options.Dir, ".")
	project, err := newProject(dir, options)
	if err != nil {
		return InitResult{}, err
	}
	report, result := &diag.Report{}, InitResult{}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		report.Add(unwritable(dir, err))
	} else {
		chooseBook(dir, &project, report)
	}
	if !report.HasErrors() {
		if result, err = writeProject(dir, project, report); err != nil {
			return result, err
		}
		result.Settings = project.Settings
	}
	result.Diagnostics, err = judge(report, diag.Warning, false)
	return result, err
}

func newProject(dir string, options InitOptions) (scaffold.Project, error) {
	top, err := filepath.Abs(dir)
	if err != nil {
		return scaffold.Project{}, err
	}
	project := scaffold.Project{ID: scaffold.ID(top), Settings: load.DefaultSettings}
	if project.Packbook, err = scaffold.ParseRepository(options.PackbookRepo); err != nil {
		return project, load.OptionError("packbook's repository", options.PackbookRepo, err)
	}
	if options.Config != "" {
		file, _ := filepath.Abs(options.Config) // if this fails, so does Rel
		within, err := filepath.Rel(top, file)
		project.Settings = filepath.ToSlash(within)
		// The hosts' files name it in a command.
		if err != nil || !filepath.IsLocal(within) || within == "." || strings.ContainsFunc(project.Settings, needsEscaping) {
			return project, load.OptionError("the settings file", options.Config, errors.New("it must lie within the project's folder, and have a plain name"))
		}
	}
	if project.Settings != load.DefaultSettings {
		project.Config = project.Settings
	}
	return project, nil
}

func needsEscaping(r rune) bool { return strings.ContainsRune(`"'\$`, r) || unicode.IsControl(r) }

// chooseBook points the project at the guide that its settings name, else at one that is there, else at a new one.
func chooseBook(dir string, project *scaffold.Project, report *diag.Report) {
	tree, err := source.Open(dir)
	if err != nil {
		report.Add(source.Unreadable(dir, err))
		return
	}
	defer tree.Close()
	data, err := tree.Read(project.Settings, limit.TextFile)
	hasSettings := err == nil
	if named := config.Parse(tree.Path(project.Settings), data, report).Source; named != "" {
		project.Book = named
		if within, err := filepath.Rel(dir, named); err == nil {
			project.Book = filepath.ToSlash(within)
		}
		return
	}

	found := findBook(tree)
	project.Book = cmp.Or(found.source, load.DefaultSource)
	switch {
	case hasSettings && !isBlank(tree, load.DefaultSource):
		project.Book = load.DefaultSource
	case found.isTheTop:
		report.Add(diag.Errorf(diag.File(tree.Path(".")), "bad-project", "this folder is the guide itself, and the site cannot lie inside it").
			WithHint(`run "packbook init" in the modpack's folder, or move the guide's files into a new one named content`))
	case hasSettings && project.Book != load.DefaultSource:
		setting, _ := project.Source() // both paths are relative
		report.Add(diag.Warnf(diag.File(tree.Path(project.Settings)), "no-source-setting", "these settings do not point at the guide in %s", project.Book).
			WithHint(fmt.Sprintf("add source = %q at the top", setting)))
	default:
		project.IsNew = found.isEmpty || found.source == "" && isBlank(tree, project.Book)
	}
}

// foundBook is the guide that a project's folder holds. The zero value is none.
type foundBook struct {
	source   string // what the settings should name
	isTheTop bool   // its own folder is the project's
	isEmpty  bool   // it is only the files that a mod leaves when it finds no guide
}

// findBook looks in the tree as a build would, then in each of its folders, and last in its mods.
func findBook(tree *source.Tree) foundBook {
	places := []string{".", load.DefaultSource}
	children, _ := tree.List(".") // writing there will report the obstacle
	for _, child := range children {
		if child.IsDir {
			places = append(places, child.Name)
		}
	}
	for _, place := range places {
		books := load.BooksIn(tree.Sub(place), false)
		if len(books) == 0 {
			continue
		}
		found := foundBook{source: place}
		if own := books[0].Files; own != nil {
			dir, _ := tree.Name(own.Path("."))
			dir = cmp.Or(dir, ".")
			if found.isTheTop = dir == "."; books[0].IsWhole {
				found.source, found.isEmpty = dir, isEmpty(own)
			}
		}
		return found
	}
	if len(load.BooksIn(tree, true)) > 0 {
		return foundBook{source: "."}
	}
	return foundBook{}
}

func isEmpty(tree *source.Tree) bool {
	names, err := tree.Walk(".")
	return err == nil && !slices.ContainsFunc(names, func(name string) bool { return tree.Check(name, 0) != nil })
}

// isBlank reports whether no locale's folder in dir has any text.
func isBlank(tree *source.Tree, dir string) bool {
	names, _ := tree.Walk(dir) // a missing folder is blank
	return !slices.ContainsFunc(names, func(name string) bool {
		top, _, _ := strings.Cut(strings.TrimPrefix(name, dir+"/"), "/")
		_, err := config.ParseLocale(top)
		return err == nil && tree.Check(name, 0) != nil
	})
}

func writeProject(dir string, project scaffold.Project, report *diag.Report) (InitResult, error) {
	result := InitResult{Source: project.Book}
	files, err := scaffold.Files(project)
	if err != nil {
		return result, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return result, err
	}
	defer root.Close()
	for _, file := range files {
		switch created, err := file.Create(root); {
		case err != nil:
			report.Add(unwritable(filepath.Join(dir, file.Path), err))
		case !created:
			result.Kept = append(result.Kept, file.Path)
		default:
			result.Written = append(result.Written, file.Path)
			if line := file.LineToFillIn(); line > 0 {
				result.ToFillIn = append(result.ToFillIn, fmt.Sprintf("%s:%d", file.Path, line))
			}
		}
	}
	return result, nil
}

func unwritable(name string, cause error) diag.Diagnostic {
	return diag.Errorf(diag.File(filepath.ToSlash(name)), "unwritable", "cannot create this: %v", source.Cause(cause)).
		WithHint(`check that you may write there and that no file or link has a folder's place, then run "packbook init" again`)
}
