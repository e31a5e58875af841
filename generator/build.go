package generator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/render"
)

// BuildResult describes a finished site.
type BuildResult struct {
	Outcome
	Pages   int
	Locales []string
	// Open is the file to open: the folder's index.html, the zip or the one page.
	Open  string
	Icons IconCounts
}

// Build writes the site. If the input has errors, it writes nothing.
func Build(ctx context.Context, options Options) (BuildResult, error) {
	w, err := open(options)
	defer w.close()
	if err != nil {
		return BuildResult{}, err
	}
	isOneFile := slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(w.settings.Out)))
	isZip := strings.EqualFold(filepath.Ext(w.settings.Out), ".zip")
	if isOneFile && len(options.Locales) > 1 {
		return BuildResult{}, optionError("the locales", strings.Join(options.Locales, ", "), errors.New("one page holds one locale"))
	}
	w.checkDestination(!isOneFile && !isZip)

	var result BuildResult
	var files []output.File
	if g := w.read(w.report); g.Book != nil {
		if files, result, err = w.plan(ctx, g, isOneFile); err == nil {
			err = w.tryTheme(ctx, files)
		}
		if err != nil {
			return result, err
		}
	}
	if result.Outcome, err = w.verdict(diag.Warning); err != nil {
		return result, err
	}

	how := output.Options{Force: options.Force, Progress: w.progress("Writing files")}
	switch result.Open = w.settings.Out; {
	case isOneFile:
		err = output.WritePage(ctx, w.settings.Out, files[0], how)
	case isZip:
		err = output.WriteZip(ctx, w.settings.Out, files, how)
	default:
		result.Open = filepath.Join(w.settings.Out, route.Front)
		err = output.WriteFolder(ctx, w.settings.Out, files, how)
	}
	if foreign, ok := errors.AsType[*output.ForeignError](err); ok {
		for _, path := range foreign.Paths {
			w.report.Add(diag.Errorf(diag.File(filepath.ToSlash(path)), "not-ours", "packbook did not write this file, and will not overwrite it").
				WithHint("choose another place with --out, or overwrite it with --force"))
		}
		result.Outcome, err = w.verdict(diag.Warning)
	} else if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write to %s: %w (at %s). Check the free space and your permissions, then build again",
			w.settings.Out, failed.Err, filepath.Base(failed.Path))
	}
	return result, err
}

// plan lists the files to write.
func (w *workspace) plan(ctx context.Context, g *guide, isOneFile bool) ([]output.File, BuildResult, error) {
	spoilers := w.settings.Spoilers
	if isOneFile && spoilers == config.Hide {
		// One page has no scripts to mask with. It shows the snapshot, and folds the whole book away below.
		spoilers = config.Omit
	}
	in := w.prepare(g, spoilers, w.report)
	site, result := render.New(in), BuildResult{}
	if err := site.DrawIcons(ctx, w.progress("Drawing icons")); err != nil {
		return nil, result, err
	}
	files := w.withStatic(append(site.Pages(), site.Assets()...), g.static)
	result.Icons = w.countIcons(site.Items())
	if isOneFile {
		var whole *render.Site
		if spoilers != w.settings.Spoilers {
			whole = render.New(w.prepare(g, config.Show, w.report))
		}
		result.Pages, result.Locales = 1, []string{string(in.Book.Default.Locale)}
		return []output.File{site.OneFile(whole)}, result, nil
	}
	for _, edition := range in.Book.Editions {
		result.Locales = append(result.Locales, string(edition.Locale))
	}
	for _, file := range files {
		if strings.HasSuffix(file.Path, ".html") {
			result.Pages++
		}
	}
	return files, result, nil
}

func (w *workspace) progress(stage string) func(done, total int) {
	if w.options.OnProgress == nil {
		return nil
	}
	return func(done, total int) { w.options.OnProgress(stage, done, total) }
}
