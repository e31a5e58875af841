// Package publish turns a guide that was read into a site's files, and writes them.
package publish

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/render"
	"packbook/generator/internal/site/theme"
)

// Publisher makes the sites of one project. It keeps the icons that it has drawn.
type Publisher struct {
	*load.Project
	icons         *render.Icons
	keepsVersions bool
}

// New returns a project's publisher.
func New(project *load.Project) *Publisher {
	return &Publisher{Project: project, icons: &render.Icons{Library: project.Icons}}
}

// Prepare masks the book as the spoiler mode asks, and gathers what its pages show.
func (p *Publisher) Prepare(ctx context.Context, g *load.Guide, spoilers string, report *diag.Report) render.Input {
	in := render.Input{Book: g.Book, Start: g.Save, Settings: &p.Settings, Theme: p.Theme(), Icons: p.icons, Recipes: p.Recipes, EditURL: p.editLinks(g), History: g.Timeline()}
	in.KeepsVersions = p.keepsVersions
	in.Logo = p.picture("logo", p.Settings.Logo, report)
	in.Banner, in.Background = p.picture("banner", p.Settings.Banner, report), p.picture("background", p.Settings.Background, report)
	if spoilers != config.Show {
		in.States = progress.ComputeAll(g.Book, g.Save)
	}
	if spoilers == config.Omit {
		in.Book, in.States = progress.Mask(g.Book, in.States)
	}
	in.Figures = figure.Load(ctx, in.Book, p.FigurePlaces(), report)
	return in
}

// picture reads the file that a setting names, if it names any.
func (p *Publisher) picture(setting, file string, report *diag.Report) *figure.Picture {
	if file == "" {
		return nil
	}
	data, err := p.SiteFiles.Read(strings.TrimPrefix(file, "./"), limit.DataFile)
	var picture *figure.Picture
	if err == nil {
		picture, err = figure.NewPicture(file, data)
	}
	if err != nil {
		report.Add(diag.Errorf(p.Settings.Where(setting), "bad-setting", "cannot use the %s %s: %v", setting, diag.Quote(file), err).
			WithHint(fmt.Sprintf(`put the picture beside the settings file, and write %s = "%[1]s.png"`, setting)))
	}
	return picture
}

// WithStatic adds the static files. One that has a generated file's path takes its place.
func (p *Publisher) WithStatic(files []output.File, names []string) []output.File {
	if len(names) == 0 {
		return files
	}
	files = slices.DeleteFunc(files, func(file output.File) bool {
		_, replaced := slices.BinarySearch(names, file.Path)
		return replaced
	})
	for _, name := range names {
		files = append(files, output.File{Path: name, Render: func(into *bytes.Buffer) error {
			data, err := p.SiteFiles.Read(load.StaticDir+"/"+name, limit.StaticFile)
			if err != nil {
				return fmt.Errorf("cannot read %s: %w", p.SiteFiles.Path(load.StaticDir+"/"+name), err)
			}
			into.Write(data)
			return nil
		}})
	}
	return files
}

// TryTheme renders an author's own theme into nothing, so that a mistake in it is found before any file is touched.
func (p *Publisher) TryTheme(ctx context.Context, site *render.Site, files []output.File) error {
	if !p.Theme().IsCustom() {
		return nil
	}
	err := output.Each(ctx, site.Trial(files), nil, func(output.File, []byte) error { return nil })
	if mistake, ok := errors.AsType[theme.Error](err); ok {
		p.Report.Add(mistake.Diagnostic)
		return nil
	}
	return err
}
