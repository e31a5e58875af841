// Package render makes a site's files from a book: typed views for the theme's templates, the
// markup of text, slots and tiles, and the data that the theme's scripts load.
package render

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/markup"
	"packbook/generator/internal/site/theme"
)

// Where the files that are named by their content go.
const (
	assetsDir   = "assets/"
	iconsDir    = assetsDir + "icons/"
	previewsDir = assetsDir + "previews/"
	figuresDir  = assetsDir + "figures/"
)

// Input is all that a site is made from.
type Input struct {
	Book *book.Book
	// States is the progress that pages are written at, or nil if they show everything.
	States   progress.Snapshots
	Start    progress.Save // where a reader's own progress begins
	Settings *config.Settings
	Theme    *theme.Theme
	Icons    *Icons
	Figures  *figure.Set
	Recipes  *recipes.Library
	History  *history.Timeline // nil if no release is recorded
	// The pictures that the settings name. Each may be nil.
	Logo, Banner, Background *figure.Picture
	// EditURL returns "" for no link. For a page that the locale lacks, it may lead to where its translation goes.
	EditURL func(page book.Page, code locale.Code) (address string, translates bool)
	Debug   bool
	// KeepsVersions says that the site is published beside copies of its earlier versions.
	KeepsVersions bool
}

// Site lists the files of one book. Each is rendered only when it is asked for.
type Site struct {
	Input
	routes       *route.Map
	editions     []*edition
	baseURL      string            // "" or ends in a slash
	id           string            // names the book in a reader's storage
	favicon      func() *shownIcon // nil if the book has no icon
	plainFavicon theme.Asset
	making       func() *making
	items        once.Map[item.ID, *shownItem]
	writers      markup.Pool
	rules        once.Map[*book.Logic, []byte]
	choices      once.Map[plainTag, choice]
	emblem       func() output.File // stands for the site in link previews
	steps        func() []history.Step
	formers      func() []history.Former
}

// New prepares a site.
func New(in Input) *Site {
	s := &Site{Input: in, routes: route.New(in.Book), plainFavicon: in.Theme.File("favicon.svg")}
	if in.Settings.BaseURL != "" {
		s.baseURL = strings.TrimSuffix(in.Settings.BaseURL, "/") + "/"
	}
	s.id = cmp.Or(in.Settings.ID, in.Book.Name)
	s.editions = make([]*edition, len(in.Book.Editions))
	parallel.EachIndex(len(s.editions), func(i int) { s.editions[i] = newEdition(s, i) })
	s.making = sync.OnceValue(s.gatherMaking)
	s.nameAlternates()
	s.emblem = sync.OnceValue(s.findEmblem)
	s.steps, s.formers = sync.OnceValue(in.History.Steps), sync.OnceValue(in.History.Formers)
	s.favicon = sync.OnceValue(s.findFavicon)
	return s
}

func (s *Site) icons() []book.Icon { return s.making().icons }

func (s *Site) main() *edition {
	return s.editions[slices.Index(s.Book.Editions, s.Book.Default)]
}

// findFavicon takes the index's icon, else that of the first category that is no secret.
func (s *Site) findFavicon() *shownIcon {
	candidates := []book.Icon{s.Book.Icon}
	for _, category := range s.Book.Default.Categories {
		if s.main().canOpenCategory(category) {
			candidates = append(candidates, category.Icon)
			break
		}
	}
	for _, candidate := range candidates {
		if shown := s.Icons.show(candidate); shown.image != nil {
			return shown
		}
	}
	return nil
}

// Pages lists the pages and the data files, whose names stay the same from build to build.
func (s *Site) Pages() []output.File {
	parts := make([][]output.File, len(s.editions))
	// The data files take longest. At the end, they would keep one core busy and the others idle.
	parallel.Each(s.editions, func(e *edition) { parts[e.index] = e.appendPages(e.appendOnDemand(e.appendData(nil))) })
	return slices.Concat(slices.Insert(parts, 0, s.topFiles())...)
}

func (s *Site) topFiles() []output.File {
	return append(s.sitemaps(), s.rootPage(), s.notFoundPage(), s.storagePage(), output.Fixed(".nojekyll", nil))
}

// Near lists the files that path may be among. That is less work than listing all.
func (s *Site) Near(path string) []output.File {
	if IsAsset(path) {
		return s.Assets()
	}
	for _, e := range s.editions {
		if e.isOnDemand(path) {
			return e.appendOnDemand(nil)
		}
		if strings.HasPrefix(path, e.dir) {
			return e.appendData(e.appendPages(nil))
		}
	}
	return s.topFiles()
}

// IsAsset reports whether a path would be among the Assets.
func IsAsset(path string) bool { return strings.HasPrefix(path, assetsDir) }

// Assets lists the files that are named by their content. It draws every icon that the book shows.
func (s *Site) Assets() []output.File {
	files := map[string]output.File{}
	add := func(file output.File) { files[file.Path] = file }
	needed := []theme.Asset{s.Theme.Style("site"), s.Theme.Style(treeStyle), s.Theme.Script("site"), s.Theme.Script("root"), s.Theme.File("fonts/OFL.txt")}
	if s.favicon() == nil {
		needed = append(needed, s.plainFavicon)
	}
	if s.hasMaps() {
		needed = append(needed, s.Theme.Style(mapStyle))
	}
	if s.making().isOnPages {
		needed = append(needed, s.Theme.Style(recipeStyle))
	}
	needed = slices.AppendSeq(needed, maps.Values(s.Theme.OnDemand()))
	for _, asset := range slices.AppendSeq(needed, maps.Values(s.Theme.Referenced())) {
		add(assetFile(asset))
	}
	if s.History != nil || s.hasTranslators() {
		add(assetFile(s.Theme.Style("history")))
	}
	s.addIcons(add)
	s.addPreviews(add)
	s.addFigures(add)
	s.addVersionPicker(add)
	return slices.SortedFunc(maps.Values(files), func(a, b output.File) int { return strings.Compare(a.Path, b.Path) })
}

func assetFile(asset theme.Asset) output.File {
	return output.Fixed(assetsDir+asset.Name, asset.Content)
}

// Items lists the items that the book shows, each once.
func (s *Site) Items() []item.ID {
	seen := map[item.ID]bool{}
	for _, shown := range s.icons() {
		seen[shown.Item] = true
	}
	delete(seen, item.ID{})
	return slices.Collect(maps.Keys(seen))
}

func plainTitle(coded string) string { return strings.TrimSpace(text.Strip(coded)) }
