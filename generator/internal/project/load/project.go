// Package load finds a project's books and reads them into the model.
//
// Open gathers what seldom changes: settings, folders, the game's files and the theme. Project.Read reads the text.
package load

import (
	"cmp"
	"path/filepath"
	"sync"

	"packbook/generator/internal/base/cache"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/game/structure/file"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/project/catalogue"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/theme"
)

// Project is everything around a book's text. A preview keeps one for as long as only the text changes.
type Project struct {
	Site
	Options Options
	// Report has what is wrong with all this, also where that shows only when it is used.
	Report *diag.Report

	Books  []Book // to publish, the first at the top of the site; empty after an error
	Others []Book // found, and not asked for

	Assets   *resources.Game
	Icons    *icon.Library
	Recipes  *recipes.Library
	Theme    func() *theme.Theme
	Releases func() []*history.Release // oldest first
	Memo     *source.Memo              // nil unless the book is read more than once

	game   *source.Tree // the game folder around the source; nil if there is none
	opened []*source.Tree
}

// Open locates the books. If that fails, the report says why; the error is for options alone.
// The caller closes the project, even after an error.
func Open(options Options) (*Project, error) { return open(options, false) }

// OpenToExport is Open for a run that writes the export in ExportDir anew.
func OpenToExport(options Options) (*Project, error) { return open(options, true) }

// ExportDir is Options.Out, or else where builds look for an export by themselves.
func (p *Project) ExportDir() string {
	return cmp.Or(p.Options.Out, p.InSite(filepath.Join(IconsDir, "exported")))
}

func open(options Options, isExport bool) (*Project, error) {
	p, err := openSite(options, isExport)
	if err != nil {
		return p, err
	}
	return p, p.locate()
}

// OpenSite is Open without the books.
func OpenSite(options Options) (*Project, error) { return openSite(options, false) }

func openSite(options Options, isExport bool) (*Project, error) {
	p := &Project{Options: options, Report: &diag.Report{}}
	p.Site = readSettings(options, p.Report)
	if err := p.applyOptions(options); err != nil {
		return p, err
	}
	s := &p.Settings
	p.SiteFiles, p.game = p.openIfThere(p.SiteDir), p.openIfThere(assets.GameAround(s.Source))
	p.Theme, p.Releases = sync.OnceValue(p.loadTheme), sync.OnceValue(p.readReleases)
	where := resources.Options{Source: s.Source, Locations: s.Assets, Own: p.siteFolder(IconsDir, p.Report)}
	if isExport {
		where.ExportTo = p.ExportDir()
	}
	options.Announce("Opening the game's files")
	p.Assets = resources.Open(where, p.Report)
	p.Icons, p.Recipes = p.Assets.Icons, p.openRecipes()
	return p, nil
}

// Close releases the folders and archives.
func (p *Project) Close() {
	for _, tree := range p.opened {
		tree.Close()
	}
	if p.Assets != nil {
		p.Assets.Close()
	}
}

func (p *Project) openIfThere(dir string) *source.Tree {
	tree, err := source.Open(dir)
	if err != nil {
		return nil
	}
	p.opened = append(p.opened, tree)
	return tree
}

func (p *Project) loadTheme() *theme.Theme {
	var own *source.Tree
	if p.Settings.Theme != "" {
		if tree, err := source.Open(p.Settings.Theme); err != nil {
			p.Report.Add(source.Unreadable(p.Settings.Theme, err))
		} else {
			own, p.opened = tree, append(p.opened, tree)
		}
	}
	return theme.Load(own, theme.Look{Accent: p.Settings.Accent, Palette: p.Settings.Palette, PaletteAt: p.Settings.Where("palette")}, p.Report)
}

// bookFolders lists the own folders of the books that have one.
func (p *Project) bookFolders() (folders []*source.Tree) {
	for _, b := range p.Books {
		if b.Files != nil {
			folders = append(folders, b.Files)
		}
	}
	return folders
}

// FigurePlaces says where pictures, structures and screens may come from.
func (p *Project) FigurePlaces() figure.Places {
	folders := p.bookFolders()
	within := cmp.Or(p.game, cmp.Or(folders...))
	return figure.Places{
		Books: folders, Site: p.SiteFiles,
		Blueprints: configFolder(within, catalogue.BlueprintsDir), Machines: configFolder(within, file.MachinesDir),
		Icons: p.Icons, Assets: p.Assets, Memo: p.Memo, Cache: cache.Open(),
	}
}

// configFolder is one folder of the game's config, or nil if within is in no game folder or that lacks it.
func configFolder(within *source.Tree, dir string) *source.Tree {
	for above := within; above != nil && above.IsDir("."); above = above.Sub("..") {
		if above.IsDir("config/" + dir) {
			return above.Sub("config/" + dir)
		}
	}
	return nil
}
