package publish

import (
	"context"
	"strings"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/render"
)

// Plan is a site that is ready to be written.
type Plan struct {
	Files   []output.File
	Pages   int
	Locales []string
	Items   []item.ID // all that it shows

	draft    *book.Draft
	pictures render.Embedded // of a one-file edition
}

func countPages(files []output.File) (count int) {
	for _, file := range files {
		if strings.HasSuffix(file.Path, ".html") {
			count++
		}
	}
	return count
}

// Plan masks the book, draws its icons and figures, and lists the files to write. Without a book, there are none.
func (p *Publisher) Plan(ctx context.Context, g *load.Guide) (Plan, error) {
	if g.Book == nil {
		return Plan{}, nil
	}
	spoilers, isOneFile := p.Settings.Spoilers, ShapeOf(p.Settings.Out) == OneFile
	if isOneFile && spoilers == config.Hide {
		// One page has no scripts to mask with. It shows the snapshot, and folds the whole book away below.
		spoilers = config.Omit
	}
	site := render.New(p.Prepare(ctx, g, spoilers, p.Report))
	if err := site.DrawIcons(ctx, p.Options.Meter("Drawing icons")); err != nil {
		return Plan{}, err
	}
	if err := site.Figures.Draw(ctx, p.Options.Meter("Drawing structures")); err != nil {
		return Plan{}, err
	}
	plan := Plan{Files: p.WithStatic(append(site.Pages(), site.Assets()...), g.Static), Items: site.Items(), draft: g.Draft}
	if isOneFile {
		var whole *render.Site
		if spoilers != p.Settings.Spoilers {
			whole = render.New(p.Prepare(ctx, g, config.Show, p.Report))
			if err := whole.Figures.Draw(ctx, p.Options.Meter("Drawing structures")); err != nil {
				return Plan{}, err
			}
		}
		plan.pictures = render.Embedded{}
		plan.Files, plan.Pages, plan.Locales = []output.File{site.OneFile(whole, plan.pictures)}, 1, []string{string(site.Book.Default.Locale)}
	} else {
		plan.Pages = countPages(plan.Files)
		for _, edition := range site.Book.Editions {
			plan.Locales = append(plan.Locales, string(edition.Locale))
		}
	}
	return plan, p.TryTheme(ctx, site, plan.Files)
}
