package generator

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/site/render"
	"packbook/generator/internal/site/theme"
)

// workspace is everything around a book's text: settings, open folders, icon sources and the theme.
// A preview keeps one for as long as only the text changes.
type workspace struct {
	options Options
	report  *diag.Report

	settings                      config.Settings
	settingsFile, ignoredSettings string
	siteDir                       string       // "" if no site folder applies
	site                          *source.Tree // nil if it does not exist

	format format.Format
	files  *source.Tree // the book's own folder; nil if it was not found
	game   *source.Tree // the game folder around the source; nil if there is none
	memo   *source.Memo

	assets *assets.Stack
	icons  *render.Icons
	theme  func() *theme.Theme

	opened []*source.Tree
}

// open locates the book. If that fails, the report says why. The caller closes the workspace, even after an error.
func open(options Options) (*workspace, error) {
	w := &workspace{options: options, report: &diag.Report{}}
	w.loadSettings()
	if err := w.applyOptions(); err != nil {
		return w, err
	}
	w.site, w.game = w.openIfThere(w.siteDir), w.openIfThere(assets.GameAround(w.settings.Source))
	w.theme = sync.OnceValue(w.loadTheme)
	assets.WarnOfEmpty(w.settings.Assets, w.report)
	w.assets = assets.Open(slices.Concat(assets.Discover(w.settings.Source), w.settings.Assets), w.report)
	w.icons = &render.Icons{Library: icon.Open(w.siteFolder(iconsDir), w.assets, w.report)}
	w.locate()
	return w, nil
}

func (w *workspace) openIfThere(dir string) *source.Tree {
	tree, err := source.Open(dir)
	if err != nil {
		return nil
	}
	w.opened = append(w.opened, tree)
	return tree
}

func (w *workspace) close() {
	for _, tree := range w.opened {
		tree.Close()
	}
	if w.assets != nil {
		w.assets.Close()
	}
}

// siteFolder is one of the site's folders, or nil if there is none.
func (w *workspace) siteFolder(name string) *source.Tree {
	if w.site == nil || !w.site.Has(name) {
		return nil
	}
	if _, err := w.site.List(name); err != nil {
		w.report.Add(w.site.Unreadable(name, err))
		return nil
	}
	return w.site.Sub(name)
}

func (w *workspace) loadTheme() *theme.Theme {
	var own *source.Tree
	if w.settings.Theme != "" {
		if tree, err := source.Open(w.settings.Theme); err != nil {
			w.report.Add(source.Unreadable(w.settings.Theme, err))
		} else {
			own, w.opened = tree, append(w.opened, tree)
		}
	}
	return theme.Load(own, w.settings.Accent, w.report)
}

func (w *workspace) locate() {
	given, err := source.Open(w.settings.Source)
	if err != nil {
		problem := source.Unreadable(w.settings.Source, err)
		if errors.Is(err, fs.ErrNotExist) {
			problem = diag.Errorf(problem.Pos, "no-source", "there is no such folder or file").WithHint(w.noSourceHint())
		}
		w.report.Add(problem)
		return
	}
	w.opened = append(w.opened, given)

	var names, layouts []string
	for _, candidate := range formats() {
		names = append(names, candidate.Name)
		if w.settings.Format != "" && w.settings.Format != candidate.Name {
			continue
		}
		if dir, found := candidate.Find(given); found {
			w.format, w.files = candidate, given.Sub(dir)
			return
		}
		layouts = append(layouts, "a "+candidate.Name+" guide is laid out like this:\n  "+strings.ReplaceAll(strings.TrimSpace(candidate.Layout), "\n", "\n  "))
	}
	if len(layouts) == 0 {
		w.report.Add(diag.Errorf(w.settings.Where("format"), "bad-setting", "format cannot be %s", diag.Quote(w.settings.Format)).
			WithHint(config.OneOf(w.settings.Format, names...).Error()))
		return
	}
	hint := strings.Join(layouts, "\n")
	if _, isLocale := locale.Parse(filepath.Base(w.settings.Source)); isLocale {
		hint = "this is one locale; name the folder above: " + given.Path("..")
	}
	w.report.Add(diag.Errorf(diag.File(given.Path(".")), "no-book", "found no guide here").WithHint(hint))
}
