package publish

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/render"
)

// previewSite finds the files of one reading.
type previewSite struct {
	*render.Site
	publisher *Publisher
	static    []string
	folders   once.Map[string, []output.File] // by a path's first part
}

// newPreviewSite returns nil if there is no book.
func (p *Publisher) newPreviewSite(ctx context.Context, g *load.Guide, debug bool, report *diag.Report) *previewSite {
	if g.Book == nil {
		return nil
	}
	in := p.Prepare(ctx, g, p.Settings.Spoilers, report)
	in.Debug = debug
	return &previewSite{Site: render.New(in), publisher: p, static: g.Static}
}

func (s *previewSite) find(name string) (output.File, bool) {
	top, _, _ := strings.Cut(name, "/")
	files := s.folders.Get(top, func(top string) []output.File { return s.publisher.WithStatic(s.Near(top+"/"), s.static) })
	if i := slices.IndexFunc(files, func(file output.File) bool { return file.Path == name }); i >= 0 {
		return files[i], true
	}
	return output.File{}, false
}

// translationOf returns the locale whose folder holds a file, unless that is the default one.
func (s *previewSite) translationOf(name string) (code locale.Code, found bool) {
	for _, edition := range s.Book.Editions {
		if edition != s.Book.Default && strings.HasPrefix(name, edition.Locale.Slug()+"/") {
			return edition.Locale, true
		}
	}
	return "", false
}

func (p *Preview) buildAll(ctx context.Context, report *diag.Report) FileFinder {
	site := p.newPreviewSite(ctx, p.Read(report), p.debug, report)
	if site == nil {
		return nil
	}
	if p.isFresh {
		// These report what is wrong with icons and templates. Any other error shows when its page is asked for.
		_, _, _ = site.DrawIcons(ctx, nil), site.Figures.Draw(ctx, p.Options.Meter("Drawing structures")), p.TryTheme(ctx, site.Site, site.Pages())
		p.isFresh = false
	}
	p.whole = site
	return func(name string) (output.File, bool) {
		if code, found := site.translationOf(name); found {
			p.visited.Store(&code)
		}
		return site.find(name)
	}
}

// buildFocused reads only the translations that are being edited or looked at, since a real pack has up to 16.
// The others are read if a browser asks for them.
func (p *Preview) buildFocused(ctx context.Context, changed []string, report *diag.Report) FileFinder {
	earlier, publisher := p.whole, p.Publisher
	focus := load.Focus{Shown: append(localesNamedIn(changed), earlier.Book.Default.Locale)}
	for _, edition := range earlier.Book.Editions {
		focus.Published = append(focus.Published, edition.Locale)
	}
	if visited := p.visited.Load(); visited != nil {
		focus.Shown = append(focus.Shown, *visited)
	}
	focused := publisher.newPreviewSite(ctx, publisher.ReadFocused(focus, report), p.debug, report)
	if focused == nil {
		return nil
	}
	whole := sync.OnceValue(func() *previewSite {
		var found diag.Report // if the files have broken since, the next build says so
		return cmp.Or(publisher.newPreviewSite(ctx, publisher.Read(&found), p.debug, &found), earlier)
	})
	return func(name string) (output.File, bool) {
		code, isTranslation := focused.translationOf(name)
		if isTranslation {
			p.visited.Store(&code)
		}
		if isTranslation && !slices.Contains(focus.Shown, code) || path.Base(name) == route.Translators {
			return whole().find(name)
		}
		file, found := focused.find(name)
		if !found && render.IsAsset(name) {
			return whole().find(name)
		}
		return file, found
	}
}

// localesNamedIn finds the locales in paths such as lang/de_de.json and de_de/entries/ore.json.
func localesNamedIn(paths []string) (codes []locale.Code) {
	for _, name := range paths {
		for part := range strings.SplitSeq(filepath.ToSlash(name), "/") {
			if code, isLocale := locale.Parse(strings.TrimSuffix(part, path.Ext(part))); isLocale {
				codes = append(codes, code)
			}
		}
	}
	return codes
}
