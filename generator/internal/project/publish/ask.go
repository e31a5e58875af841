package publish

import (
	"cmp"
	"context"

	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/render"
)

// AskEverything renders the whole site, unmasked, into nothing. The game's journal then holds every
// question that a build can ask, without anyone having to list them.
func (p *Publisher) AskEverything(ctx context.Context, g *load.Guide) (*render.Site, error) {
	site := render.New(p.Prepare(ctx, g, config.Show, p.Report))
	if err := site.DrawIcons(ctx, p.Options.Meter("Drawing icons")); err != nil {
		return nil, err
	}
	files := append(site.Pages(), site.Assets()...)
	if err := p.TryTheme(ctx, site, files); err != nil || p.Report.HasErrors() {
		return site, err
	}
	return site, output.Each(ctx, files, p.Options.Meter("Reading pages"), func(output.File, []byte) error { return nil })
}

// Try finds what would go wrong in a build, and what the site needs that its export has not tried.
func (p *Publisher) Try(ctx context.Context, g *load.Guide) error {
	if asked := p.Icons.Journal(); asked.HasExport() {
		_, err := p.AskEverything(ctx, g)
		asked.WarnOfUntried()
		return err
	}
	site := render.New(p.Prepare(ctx, g, config.Show, p.Report))
	return cmp.Or(site.DrawIcons(ctx, p.Options.Meter("Drawing icons")), p.TryTheme(ctx, site, site.Pages()))
}
