// Package figure loads and draws the pictures, structures and screens that a book shows on its pages.
package figure

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"maps"
	"path"
	"slices"

	"packbook/generator/internal/base/cache"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/game/structure/isometric"
	"packbook/generator/internal/game/structure/machine"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Figure is a picture, a structure or a screen, ready to be shown.
type Figure interface {
	// Kind names the theme's css/<kind>.css and js/<kind>.js, which pages that show it load. A picture has none.
	Kind() string
	// Pictures are the files to publish with it.
	Pictures() []*Picture
	// Items are those whose icons it shows.
	Items() []item.ID
}

// Places are the folders that figures may come from. No other file is ever read.
type Places struct {
	Books []*source.Tree
	Site  *source.Tree // the folder of site.toml; may be nil
	// The game's folders of structures; either may be nil.
	Blueprints, Machines *source.Tree

	// What structures and screens are drawn with.
	Icons  *icon.Library
	Assets *resources.Game

	Memo  *source.Memo  // keeps drawings from one build to the next; may be nil
	Cache *cache.Folder // keeps their pictures from one run to the next; may be nil
}

// Set holds the figures of one book.
type Set struct {
	places  Places
	report  *diag.Report
	byFile  map[string]Figure  // by source.Tree.Path; nil for a file that could not be drawn
	located map[mention]string // which file each mention means
	held    map[text.Held]Figure
	studio  *isometric.Studio
	drawn   *source.Memo
	folders map[string]*machine.Folder // by source.Tree.Path

	illustrations once.Map[*text.Picture, illustrated]
	cuts          once.Map[cut, cropped]
}

// mention is a file's name as some page's text has it.
type mention struct{ page, written string }

// Load reads every figure that the book shows. If ctx ends, it leaves the rest out.
func Load(ctx context.Context, b *book.Book, places Places, report *diag.Report) *Set {
	s := &Set{
		places: places, report: report, byFile: map[string]Figure{}, located: map[mention]string{},
		held: map[text.Held]Figure{}, studio: isometric.NewStudio(places.Icons),
		drawn: cmp.Or(places.Memo, &source.Memo{}), folders: map[string]*machine.Folder{},
	}
	ignored := map[string]bool{} // editions share files
	for _, edition := range b.Editions {
		s.holdBackdrops(edition)
		for _, entry := range edition.Entries {
			for _, file := range entry.Figures {
				if ctx.Err() == nil && !ignored[file] && !s.load(file) {
					ignored[file] = true
					s.explainIgnored(file)
				}
			}
		}
	}
	var all, inline []text.Figure
	for page := range b.Contents() {
		for named, isInline := range mentions(page) {
			all = append(all, named)
			if isInline {
				inline = append(inline, named)
			}
		}
	}
	s.illustrateAhead(ctx, all)
	for _, named := range all {
		switch {
		case ctx.Err() != nil:
			return s
		case named.Held != nil:
			s.hold(named)
		default:
			s.locate(named)
		}
	}
	for _, named := range inline {
		s.checkInline(named)
	}
	return s
}

// mentions yields the figures that a page's text names, and whether each stands within a line.
func mentions(page *book.Content) iter.Seq2[text.Figure, bool] {
	return func(yield func(text.Figure, bool) bool) {
		if page.SelfContained {
			return
		}
		for block := range text.All(page.Body) {
			if named, ok := block.(text.Figure); ok && !yield(named, false) {
				return
			}
		}
		for inline := range text.Inlines(page.Body) {
			if named, ok := inline.(text.Image); ok && !yield(text.Figure(named), true) {
				return
			}
		}
	}
}

// locate looks beside the page, then one folder up, where a translated page's original lies, then among the static files.
func (s *Set) locate(named text.Figure) {
	dir := path.Dir(named.At.File)
	candidates := []string{path.Join(dir, named.File), path.Join(dir, "..", named.File)}
	if s.places.Site != nil {
		candidates = append(candidates, s.places.Site.Path(path.Join("static", named.File)))
	}
	for _, file := range candidates {
		if tree, name := s.treeOf(file); tree != nil && tree.Has(name) {
			s.located[mention{named.At.File, named.File}] = file
			if !s.load(file) {
				s.report.Add(diag.Warnf(named.At, "unknown-figure", "packbook cannot show a file like %s", diag.Quote(named.File)).WithHint("to offer it for download, link to it without the \"!\""))
			}
			return
		}
	}
	s.report.Add(diag.Errorf(named.At, "missing-image", "no file %s", diag.Quote(named.File)).
		WithHint("put it beside this page or in the site's static folder; mind the letter case"))
}

func (s *Set) treeOf(file string) (*source.Tree, string) {
	for _, tree := range append(slices.Clip(s.places.Books), s.places.Blueprints, s.places.Machines, s.places.Site) {
		if tree != nil {
			if name, within := tree.Name(file); within {
				return tree, name
			}
		}
	}
	return nil, ""
}

// load reports whether the file is of a kind that can be shown.
func (s *Set) load(file string) bool {
	if _, done := s.byFile[file]; done {
		return true
	}
	tree, name := s.treeOf(file)
	for _, load := range []loader{s.loadPicture, s.loadStructure, s.loadScreen} {
		loaded, err := load(tree, name)
		if errors.Is(err, errOtherKind) {
			continue
		}
		if err != nil {
			problem := tree.Unreadable(name, err)
			problem.Severity, loaded = diag.Warning, nil
			s.report.Add(problem)
		}
		s.byFile[file] = loaded
		return true
	}
	return false
}

// loader reads one kind of figure. It may return neither figure nor error, after it has reported why.
type loader func(tree *source.Tree, name string) (Figure, error)

// errOtherKind is a loader's answer to a file name that is not of its kind.
var errOtherKind = errors.New("another kind of file")

// On returns every figure that a page shows. entry may be nil.
func (s *Set) On(page *book.Content, entry *book.Entry) (figures []Figure) {
	if len(s.byFile)+len(s.held) == 0 {
		return nil
	}
	for named := range mentions(page) {
		if shown := s.Named(named); shown != nil {
			figures = append(figures, shown)
		}
	}
	if entry != nil {
		figures = append(figures, s.Beside(entry)...)
	}
	return figures
}

// Beside returns the figures from an entry's own files, less those that its text places itself.
func (s *Set) Beside(entry *book.Entry) []Figure {
	var figures []Figure
	for _, file := range entry.Figures {
		if shown := s.byFile[file]; shown != nil {
			figures = append(figures, shown)
		}
	}
	if figures = withoutCompanions(figures); len(figures) > 0 {
		for named := range mentions(entry.Content) {
			figures = slices.DeleteFunc(figures, func(f Figure) bool { return f == s.Named(named) })
		}
	}
	return figures
}

// Named returns the figure that a page's text names, or nil.
func (s *Set) Named(named text.Figure) Figure {
	if named.Held != nil {
		return s.held[named.Held]
	}
	return s.byFile[s.located[mention{named.At.File, named.File}]]
}

// All lists each figure once.
func (s *Set) All() []Figure {
	return slices.DeleteFunc(slices.AppendSeq(slices.Collect(maps.Values(s.byFile)), maps.Values(s.held)), func(f Figure) bool { return f == nil })
}

// ItemUses lists, for each item that a figure shows, the files of those that do.
func (s *Set) ItemUses() map[item.ID][]string {
	uses := map[item.ID][]string{}
	for _, shown := range s.All() {
		if built, ok := shown.(*Structure); ok {
			for _, id := range built.Items() {
				uses[id] = append(uses[id], built.file)
			}
		}
	}
	return uses
}
