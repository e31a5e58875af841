package load

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/history"
)

// ReleasesDir is the site's folder of recorded releases.
const ReleasesDir = "releases"

// readReleases returns the site's releases, oldest first.
func (p *Project) readReleases() []*history.Release {
	folder := p.siteFolder(ReleasesDir, p.Report)
	if folder == nil {
		return nil
	}
	type file struct {
		name    string
		release *history.Release
	}
	var files []*file
	children, _ := folder.List(".") // siteFolder has listed it
	for _, child := range children {
		if strings.HasSuffix(child.Name, history.Extension) && !source.IsClutter(child.Name) {
			files = append(files, &file{name: child.Name})
		}
	}
	var decoder history.Decoder
	parallel.Each(files, func(f *file) {
		if data, err := folder.Read(f.name, limit.DataFile); err != nil {
			p.Report.Add(folder.Unreadable(f.name, err))
		} else {
			f.release = DecodeRelease(&decoder, folder.Path(f.name), data, p.Report)
		}
	})
	var releases []*history.Release
	for _, f := range files {
		if f.release != nil {
			// So renaming the file renames the release, and no two have one version.
			f.release.Version = strings.TrimSuffix(f.name, history.Extension)
			releases = append(releases, f.release)
		}
	}
	slices.SortStableFunc(releases, func(a, b *history.Release) int { return cmp.Or(a.Number-b.Number, strings.Compare(a.Date, b.Date)) })
	return releases
}

// DecodeRelease reads a release's file, or reports why not and returns nil.
func DecodeRelease(decoder *history.Decoder, shown string, data []byte, report *diag.Report) *history.Release {
	release, err := decoder.Decode(data)
	if err != nil {
		hint := "get the file back from Git or a backup; or delete it, and the site forgets that release"
		if errors.Is(err, history.ErrNewer) {
			hint = "update packbook"
		}
		report.Add(diag.Errorf(diag.File(shown), "bad-release", "cannot read this release: %v", err).WithHint(hint))
	}
	return release
}
