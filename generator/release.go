package generator

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/project/versions"
)

// ReleaseOptions says what to record. With Options.Force, a version that is recorded already is replaced.
type ReleaseOptions struct {
	Options
	Version string
	Date    string // such as "2026-03-14"; today by default
	// Reviewed are the locales, or "all", whose translations count as up to date from here on.
	Reviewed []string
}

// ReleaseResult describes a recorded release.
type ReleaseResult struct {
	Outcome
	File     string
	Previous string   // the version before it, or ""
	Changes  []Change // since that version
}

// Release records the book as it is now in the site's releases folder, from which builds make "What's new".
func Release(ctx context.Context, options ReleaseOptions) (result ReleaseResult, err error) {
	if err := versions.CheckName(options.Version); err != nil {
		return result, load.OptionError("the version", options.Version, err)
	}
	date := cmp.Or(options.Date, time.Now().Format(time.DateOnly))
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return result, load.OptionError("the date", date, errors.New("write the year, month and day, like 2026-03-14"))
	}
	project, err := load.Open(load.Options(options.Options))
	defer project.Close()
	if err != nil {
		return result, err
	}
	guide := project.Read(project.Report)
	if guide.Book == nil {
		result.Outcome, err = verdict(project, diag.Warning)
		return result, err
	}
	release := *guide.Record()
	release.Version, release.Date = options.Version, date
	for _, written := range options.Reviewed {
		if code, _ := config.ParseLocale(written); slices.Contains(guide.Draft.Locales, code) {
			release.Reviewed = append(release.Reviewed, code)
		} else if release.Reviewed = slices.Sorted(slices.Values(guide.Draft.Locales)); written != "all" {
			return result, load.OptionError("a reviewed locale", written, errors.New(`name one that the book has, or "all"`))
		}
	}
	file, previous := versions.Place(project, &release)
	if result.Outcome, err = verdict(project, diag.Warning); cmp.Or(err, ctx.Err()) != nil {
		return result, cmp.Or(err, ctx.Err())
	}
	if result.File = file; previous != nil {
		result.Previous, result.Changes = previous.Version, compare(project, history.Renamed(previous, &release, project.Settings.Redirects), &release)
	}
	return result, versions.Write(file, &release)
}
