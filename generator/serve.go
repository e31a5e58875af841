package generator

import (
	"cmp"
	"context"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/project/serve"
	"packbook/generator/internal/site/render"
)

// ServeOptions says how to preview.
type ServeOptions struct {
	Options
	// Port is on the loopback address. With 0, any free one is taken.
	Port int
	// Debug makes every page readable and shows its id, state and file, like the game's debug book.
	Debug bool

	OnListen func(address string) // may be nil
	OnBuild  func(Outcome)        // may be nil
}

// Serve previews the site until ctx ends, and reloads the browser whenever a file changes. It writes nothing.
func Serve(ctx context.Context, options ServeOptions) error {
	if options.Port < 0 || options.Port > math.MaxUint16 {
		return optionError("the port", strconv.Itoa(options.Port), errors.New("take one like 3000"))
	}
	p := &preview{options: options}
	defer p.close()
	if err := p.reopen(); err != nil {
		return err
	}
	return serve.Run(ctx, options.Port, options.OnListen, func(changed []string) serve.Build { return p.build(ctx, changed) })
}

// preview builds again and again. Pages are rendered only when the browser asks for them.
type preview struct {
	options ServeOptions
	*workspace
	isFresh bool
	// retired workspaces stay open for as long as the last good site may read from them.
	retired []*workspace
}

func (p *preview) reopen() (err error) {
	if p.workspace != nil {
		p.retired = append(p.retired, p.workspace)
	}
	p.workspace, err = open(p.options.Options)
	p.memo, p.isFresh = &source.Memo{}, true
	return err
}

func (p *preview) close() {
	for _, w := range append(p.retired, p.workspace) {
		w.close()
	}
}

// isText reports whether a change leaves the workspace as it is.
func (p *preview) isText(changed string) bool {
	below := func(dir string) bool {
		within, err := filepath.Rel(dir, changed)
		return err == nil && within != "." && filepath.IsLocal(within)
	}
	return p.files != nil && !p.report.HasErrors() && (below(p.files.Path(".")) || below(p.inSite(pagesDir)) || below(p.inSite(staticDir)))
}

func (p *preview) build(ctx context.Context, changed []string) serve.Build {
	if slices.ContainsFunc(changed, func(path string) bool { return !p.isText(path) }) {
		_ = p.reopen() // only options can fail it, and they passed once
	}
	for _, path := range changed {
		p.memo.Forget(filepath.ToSlash(path))
	}
	build := serve.Build{Watch: p.watched(), Ignore: []string{p.settings.Out}}
	report := &diag.Report{}
	if g := p.read(report); g.Book != nil {
		build.File = p.fileFinder(ctx, g, report)
	}
	report.Add(p.report.Sorted()...)
	outcome := Outcome{Settings: p.settingsFile, IgnoredSettings: p.ignoredSettings}
	for _, d := range report.DownTo(diag.Warning) {
		shown := publicDiagnostic(d)
		if outcome.Diagnostics = append(outcome.Diagnostics, shown); d.Severity == diag.Error {
			build.Errors = append(build.Errors, serve.Problem{File: shown.File, Line: shown.Line, Message: shown.Message, Source: shown.Source, Hint: shown.Hint})
		}
	}
	if len(build.Errors) == 0 {
		for _, w := range p.retired {
			w.close()
		}
		p.retired = nil
	}
	if p.options.OnBuild != nil {
		p.options.OnBuild(outcome)
	}
	return build
}

func (p *preview) watched() []string {
	paths := slices.Concat([]string{cmp.Or(p.options.Config, p.inSite("site.toml")), p.settings.Theme, p.settings.Progress}, p.settings.Assets)
	if p.siteDir != "" {
		paths = append(paths, p.inSite(pagesDir), p.inSite(staticDir), p.inSite(iconsDir))
	}
	for _, structures := range []*source.Tree{p.figurePlaces().Blueprints, p.figurePlaces().Machines} {
		if structures != nil && structures.OnDisk() {
			paths = append(paths, structures.Path("."))
		}
	}
	if p.settings.Logo != "" {
		paths = append(paths, p.inSite(p.settings.Logo))
	}
	if p.files != nil && p.files.OnDisk() {
		paths = append(paths, p.files.Path("."))
	} else {
		paths = append(paths, p.settings.Source)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

func (p *preview) fileFinder(ctx context.Context, g *guide, report *diag.Report) func(path string) (output.File, bool) {
	if p.settings.BaseURL = ""; p.options.Debug {
		p.settings.Spoilers = config.Show
	}
	in := p.prepare(g, p.settings.Spoilers, report)
	in.Debug = p.options.Debug
	site, w := render.New(in), p.workspace
	if p.isFresh {
		// These report what is wrong with icons and templates. Any other error shows when its page is asked for.
		_, _ = site.DrawIcons(ctx, nil), w.tryTheme(ctx, site.Pages())
		p.isFresh = false
	}
	var folders once.Map[string, []output.File] // by a path's first part
	return func(path string) (output.File, bool) {
		top, _, _ := strings.Cut(path, "/")
		files := folders.Get(top, func(top string) []output.File { return w.withStatic(site.Near(top+"/"), g.static) })
		if i := slices.IndexFunc(files, func(file output.File) bool { return file.Path == path }); i >= 0 {
			return files[i], true
		}
		return output.File{}, false
	}
}
