package generator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/figure"
	"packbook/generator/internal/site/render"
	"packbook/generator/internal/site/theme"
)

// prepare masks the book as the spoiler mode asks, and gathers what its pages show.
func (w *workspace) prepare(g *guide, spoilers string, report *diag.Report) render.Input {
	in := render.Input{Book: g.Book, Start: g.save, Settings: &w.settings, Theme: w.theme(), Icons: w.icons, Logo: w.logo(report), EditURL: w.editURL()}
	if spoilers != config.Show {
		in.States = progress.ComputeAll(g.Book, g.save)
	}
	if spoilers == config.Omit {
		in.Book, in.States = progress.Mask(g.Book, in.States)
	}
	in.Figures = figure.Load(in.Book, w.figurePlaces(), report)
	return in
}

func (w *workspace) logo(report *diag.Report) *figure.Picture {
	if w.settings.Logo == "" {
		return nil
	}
	data, err := w.site.Read(strings.TrimPrefix(w.settings.Logo, "./"), limit.DataFile)
	var logo *figure.Picture
	if err == nil {
		logo, err = figure.NewPicture(w.settings.Logo, data)
	}
	if err != nil {
		report.Add(diag.Errorf(w.settings.Where("logo"), "bad-setting", "cannot use the logo %s: %v", diag.Quote(w.settings.Logo), err).
			WithHint(`put the picture beside the settings file, and write logo = "logo.png"`))
	}
	return logo
}

// editURL links a file by its path from the project's top, which is the folder above the site's.
func (w *workspace) editURL() func(file string) string {
	top, err := filepath.Abs(filepath.Join(w.siteDir, ".."))
	here, hereErr := filepath.Abs(".")
	if w.settings.EditURL == "" || err != nil || hereErr != nil || !w.files.OnDisk() {
		return func(string) string { return "" }
	}
	pattern := w.settings.EditURL
	if !strings.Contains(pattern, "{path}") {
		pattern = strings.TrimSuffix(pattern, "/") + "/{path}"
	}
	return func(file string) string {
		if !filepath.IsAbs(file) {
			file = filepath.Join(here, file)
		}
		within, err := filepath.Rel(top, file)
		if err != nil || !filepath.IsLocal(within) {
			return ""
		}
		return strings.ReplaceAll(pattern, "{path}", route.Escape(filepath.ToSlash(within)))
	}
}

// withStatic adds the static files. One that has a generated file's path takes its place.
func (w *workspace) withStatic(files []output.File, names []string) []output.File {
	if len(names) == 0 {
		return files
	}
	files = slices.DeleteFunc(files, func(file output.File) bool {
		_, replaced := slices.BinarySearch(names, file.Path)
		return replaced
	})
	for _, name := range names {
		files = append(files, output.File{Path: name, Render: func(into *bytes.Buffer) error {
			data, err := w.site.Read(staticDir+"/"+name, limit.StaticFile)
			if err != nil {
				return fmt.Errorf("cannot read %s: %w", w.site.Path(staticDir+"/"+name), err)
			}
			into.Write(data)
			return nil
		}})
	}
	return files
}

// tryTheme renders an author's own theme into nothing, so that a mistake in it is found before any file is touched.
func (w *workspace) tryTheme(ctx context.Context, files []output.File) error {
	if !w.theme().IsCustom() {
		return nil
	}
	err := output.Each(ctx, files, nil, func(output.File, []byte) error { return nil })
	if mistake, ok := errors.AsType[theme.Error](err); ok {
		w.report.Add(mistake.Diagnostic)
		return nil
	}
	return err
}
