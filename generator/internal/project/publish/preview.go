package publish

import (
	"context"
	"path/filepath"
	"slices"
	"sync/atomic"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/project/load"
)

// Preview builds again and again. Pages are rendered only when they are asked for.
type Preview struct {
	*Publisher
	debug   bool
	isFresh bool
	// isSound says that the last build had no error, and so none lies in a translation that the next may pass over.
	isSound bool
	whole   *previewSite                // from the last build that read everything
	visited atomic.Pointer[locale.Code] // the translation that was looked at last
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
	if p.isFresh || !p.isSound {
		files = p.buildAll(ctx, report)
	} else {
		files = p.buildFocused(ctx, changed, report)
	}
	report.Add(p.Report.Sorted()...)
	if p.isSound = !report.HasErrors(); p.isSound {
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
