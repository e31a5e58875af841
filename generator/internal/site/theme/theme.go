// Package theme turns a theme's files into what a site needs: templates, one style sheet and one
// script for each purpose, and interface strings. docs/themes.md describes the files.
package theme

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tdewolff/minify/v2"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/source"
	"packbook/themes"
)

// Theme is the default theme with an author's files laid over it. It is safe for concurrent use.
type Theme struct {
	layers   []*source.Tree // the author's first
	minifier *minify.M
	report   *diag.Report

	styles, scripts map[string]Asset
	onDemand        map[string]Asset // the scripts and sheets that import() loads
	referenced      map[string]Asset // the files that style sheets name and do not embed
	bundled         map[string]bool  // the sheets and modules that some bundle holds
	templates       map[string]templateFile
	ids             map[string]bool // that the templates use
	locales         once.Map[locale.Code, *Locale]
}

// Asset is a finished file, named by its content.
type Asset struct {
	Name    string
	Content []byte
}

func newAsset(file string, content []byte) Asset {
	extension := path.Ext(file)
	return Asset{strings.TrimSuffix(path.Base(file), extension) + "." + output.ContentName(content, extension), content}
}

// Load reads the theme. own may be nil.
func Load(own *source.Tree, look Look, report *diag.Report) *Theme {
	t := newTheme(own, report)
	t.loadTemplates()
	t.findIDs()
	t.loadStyles(look)
	t.loadScripts()
	if own != nil {
		t.checkOwn(own)
	}
	return t
}

func newTheme(own *source.Tree, report *diag.Report) *Theme {
	t := &Theme{
		layers:   []*source.Tree{source.FromFS(themes.Default(), "themes/default")},
		minifier: newMinifier(), report: report,
		styles: map[string]Asset{}, scripts: map[string]Asset{}, onDemand: map[string]Asset{}, referenced: map[string]Asset{}, bundled: map[string]bool{},
	}
	if own != nil {
		t.layers = slices.Insert(t.layers, 0, own)
	}
	return t
}

// entryPoints are the files at the top of a folder. What they import lies in folders below.
func (t *Theme) entryPoints(dir string) []string {
	var names []string
	children, _ := t.layers[len(t.layers)-1].List(dir)
	for _, child := range children {
		if name, ok := strings.CutSuffix(child.Name, "."+dir); ok {
			names = append(names, name)
		}
	}
	return names
}

// IsCustom reports whether an author's files are part of the theme.
func (t *Theme) IsCustom() bool { return len(t.layers) > 1 }

// Style returns the sheet made from css/<name>.css.
func (t *Theme) Style(name string) Asset { return t.styles[name] }

// Script returns the script made from js/<name>.js.
func (t *Theme) Script(name string) Asset { return t.scripts[name] }

// OnDemand returns the files that scripts may load, which go beside them.
func (t *Theme) OnDemand() map[string]Asset { return t.onDemand }

// Referenced returns the files that the style sheets need beside them.
func (t *Theme) Referenced() map[string]Asset { return t.referenced }

// File returns one of the theme's files as it is.
func (t *Theme) File(name string) Asset {
	content, _, _ := t.read(name)
	return newAsset(name, content)
}

func (t *Theme) read(name string) (content []byte, shown string, found bool) {
	for _, layer := range t.layers {
		if content, found := t.readFrom(layer, name); found {
			return content, layer.Path(name), true
		}
	}
	return nil, "", false
}

func (t *Theme) readFrom(layer *source.Tree, name string) ([]byte, bool) {
	content, err := layer.Read(name, limit.TextFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.report.Add(layer.Unreadable(name, err))
	}
	return content, err == nil
}

func (t *Theme) readText(name string) (content, shown string, found bool) {
	data, shown, found := t.read(name)
	content, _ = charset.Decode(data, locale.English)
	return content, shown, found
}
