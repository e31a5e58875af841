package load

import (
	"cmp"
	"os"
	"slices"

	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/recipes/written"
)

// BookPaths lists the books' own folders on disk, or the source if it is one file.
func (p *Project) BookPaths() (paths []string) {
	if info, err := os.Stat(p.Settings.Source); err == nil && !info.IsDir() {
		return []string{p.Settings.Source}
	}
	for _, folder := range p.bookFolders() {
		if folder.OnDisk() {
			paths = append(paths, folder.Path("."))
		}
	}
	return paths
}

// TextPaths lists what Read reads afresh each time.
func (p *Project) TextPaths() []string {
	paths := p.BookPaths()
	for _, b := range p.Books {
		if b.Files != nil && b.Files.OnDisk() {
			paths = append(paths, b.Beside...)
		}
	}
	if p.SiteDir != "" {
		paths = append(paths, p.InSite(PagesDir), p.InSite(StaticDir))
	}
	return paths
}

// InputPaths lists every file and folder in which a change may change the site.
func (p *Project) InputPaths() []string {
	s := &p.Settings
	paths := slices.Concat([]string{cmp.Or(p.Options.Config, p.InSite("site.toml")), s.Theme, s.Progress}, s.Assets, p.TextPaths(), p.Assets.Folders())
	if p.SiteDir != "" {
		paths = append(paths, p.InSite(IconsDir), p.InSite(written.FileName), p.InSite(ReleasesDir))
	}
	places := p.FigurePlaces()
	for _, structures := range []*source.Tree{places.Blueprints, places.Machines} {
		if structures != nil && structures.OnDisk() {
			paths = append(paths, structures.Path("."))
		}
	}
	for _, picture := range []string{s.Logo, s.Banner, s.Background} {
		if picture != "" {
			paths = append(paths, p.InSite(picture))
		}
	}
	if len(p.Books) == 0 {
		paths = append(paths, s.Source)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}
