package publish

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/render"
)

// Preview builds again and again. Pages are rendered only when they are asked for.
type Preview struct {
	*Publisher
	debug   bool
	isFresh bool
	// retired projects stay open for as long as the last good site may read from them.
	retired []*load.Project
}

// FileFinder returns the file of a site that has this path.
type FileFinder = func(path string) (output.File, bool)

// NewPreview opens a project. The caller closes the preview, even after an error.
func NewPreview(options load.Options, debug bool) (*Preview, error) {
	p := &Preview{debug: debug}
	return p, p.open(options)
}

func (p *Preview) open(options load.Options) error {
	project, err := load.Open(options)
	project.Memo, project.Settings.BaseURL = &source.Memo{}, ""
	if p.debug {
		project.Settings.Spoilers = config.Show
	}
	p.Publisher, p.isFresh = New(project), true
	return err
}

// Close releases every project that was opened.
func (p *Preview) Close() {
	p.closeRetired()
	p.Project.Close()
}

func (p *Preview) closeRetired() {
	for _, project := range p.retired {
		project.Close()
	}
	p.retired = nil
}

// Build reads what has changed. The finder is nil if there is no book.
func (p *Preview) Build(ctx context.Context, changed []string) (files FileFinder, report *diag.Report) {
	report = &diag.Report{}
	if slices.ContainsFunc(changed, func(path string) bool { return !p.isText(path) }) {
		p.retired = append(p.retired, p.Project)
		if err := p.open(p.Options); err != nil { // such as a --book that is gone
			p.Report.Add(diag.Errorf(diag.File(p.Settings.Source), "no-book", "%v", err))
		}
	}
	for _, path := range changed {
		p.Memo.Forget(filepath.ToSlash(path))
	}
	if g := p.Read(report); g.Book != nil {
		files = p.fileFinder(ctx, g, report)
	}
	if report.Add(p.Report.Sorted()...); !report.HasErrors() {
		p.closeRetired()
	}
	return files, report
}

// isText reports whether a change leaves the project as it is.
func (p *Preview) isText(changed string) bool {
	holdsIt := func(dir string) bool {
		within, err := filepath.Rel(dir, changed)
		return err == nil && within != "." && filepath.IsLocal(within)
	}
	return !p.Report.HasErrors() && slices.ContainsFunc(p.TextPaths(), holdsIt)
}

func (p *Preview) fileFinder(ctx context.Context, g *load.Guide, report *diag.Report) FileFinder {
	in := p.Prepare(ctx, g, p.Settings.Spoilers, report)
	in.Debug = p.debug
	site, publisher := render.New(in), p.Publisher
	if p.isFresh {
		// These report what is wrong with icons and templates. Any other error shows when its page is asked for.
		_, _, _ = site.DrawIcons(ctx, nil), site.Figures.Draw(ctx, p.Options.Meter("Drawing structures")), p.TryTheme(ctx, site, site.Pages())
		p.isFresh = false
	}
	var folders once.Map[string, []output.File] // by a path's first part
	return func(path string) (output.File, bool) {
		top, _, _ := strings.Cut(path, "/")
		files := folders.Get(top, func(top string) []output.File { return publisher.WithStatic(site.Near(top+"/"), g.Static) })
		if i := slices.IndexFunc(files, func(file output.File) bool { return file.Path == path }); i >= 0 {
			return files[i], true
		}
		return output.File{}, false
	}
}
