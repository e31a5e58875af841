package generator

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/publish"
)

// BuildResult describes a finished site.
type BuildResult struct {
	Outcome
	Pages   int
	Locales []string
	// Open is the file to open: the folder's index.html, the zip or the one page.
	Open  string
	Icons IconCounts
	// Size is the site's, or the bundle's, in bytes. It is 0 if nothing was written.
	Size int64
}

// Build writes the site. If the input has errors, it writes nothing.
func Build(ctx context.Context, options Options) (result BuildResult, err error) {
	project, err := load.Open(load.Options(options))
	defer project.Close()
	if err != nil {
		return result, err
	}
	if publish.ShapeOf(project.Settings.Out) == publish.OneFile && len(options.Locales) > 1 {
		return result, load.OptionError("the locales", strings.Join(options.Locales, ", "), errors.New("one page holds one locale"))
	}
	publisher := publish.New(project)
	publisher.CheckDestination()

	guide := project.Read(project.Report)
	plan, err := publisher.Plan(ctx, guide)
	if err != nil {
		return result, err
	}
	result = BuildResult{Pages: plan.Pages, Locales: plan.Locales, Icons: countIcons(project.Icons, plan.Items)}
	if result.Outcome, err = verdict(project, diag.Warning); err != nil {
		return result, err
	}

	written, writeErr := publisher.Write(ctx, plan)
	result.Open, result.Size = written.Open, written.Size
	if asked := project.Icons.Journal(); asked.StandsIn() && writeErr == nil {
		asked.WarnOfUntried()
	}
	result.Outcome, err = verdict(project, diag.Warning)
	return result, cmp.Or(writeErr, err)
}
