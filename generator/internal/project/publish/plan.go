package publish

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/render"
)

// Plan is a site that is ready to be written.
type Plan struct {
	Files   []output.File
	Pages   int
	Locales []string
	Items   []item.ID // all that it shows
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
	plan := Plan{Files: p.WithStatic(append(site.Pages(), site.Assets()...), g.Static), Items: site.Items()}
	if isOneFile {
		var whole *render.Site
		if spoilers != p.Settings.Spoilers {
			whole = render.New(p.Prepare(ctx, g, config.Show, p.Report))
			if err := whole.Figures.Draw(ctx, p.Options.Meter("Drawing structures")); err != nil {
				return Plan{}, err
			}
		}
		plan.Files, plan.Pages, plan.Locales = []output.File{site.OneFile(whole)}, 1, []string{string(site.Book.Default.Locale)}
	} else {
		plan.Pages = countPages(plan.Files)
		for _, edition := range site.Book.Editions {
			plan.Locales = append(plan.Locales, string(edition.Locale))
		}
	}
	return plan, p.TryTheme(ctx, site, plan.Files)
}

// Write renders the files into the output, and returns the one to open. Files that are in the way are in the report.
func (p *Publisher) Write(ctx context.Context, plan Plan) (open string, err error) {
	out := p.Settings.Out
	how := output.Options{Force: p.Options.Force, Progress: p.Options.Meter("Writing files")}
	switch open = out; ShapeOf(out) {
	case OneFile:
		err = output.WritePage(ctx, out, plan.Files[0], how)
	case Zip:
		err = output.WriteZip(ctx, out, plan.Files, how)
	case Folder:
		open = filepath.Join(out, route.Front)
		err = output.WriteFolder(ctx, out, plan.Files, how)
	}
	if foreign, ok := errors.AsType[*output.ForeignError](err); ok {
		for _, path := range foreign.Paths {
			p.Report.Add(diag.Errorf(diag.File(filepath.ToSlash(path)), "not-ours", "packbook did not write this file, and will not overwrite it").
				WithHint("choose another place with --out, or overwrite it with --force"))
		}
		return open, nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write to %s: %w (at %s). Check the free space and your permissions, then build again", out, failed.Err, filepath.Base(failed.Path))
	}
	return open, err
}
