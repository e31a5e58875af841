// Package versions records a project's releases, compares them, and warns of what has fallen behind since.
package versions

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/project/load"
)

// A version is part of a file's name on every system.
var versionName = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM._+() -]*$`)

// longestName stands apart, since a counted repeat of those classes is slow to compile at every start.
const longestName = 60

// CheckName accepts a version.
func CheckName(version string) error {
	if !versionName.MatchString(version) || utf8.RuneCountInString(version) > longestName {
		return errors.New(`write it with letters, digits, dots and dashes, like "1.4.2"`)
	}
	return nil
}

// Place numbers a new release, and returns its file and the release before it, if any. What speaks against it is in the report.
func Place(p *load.Project, release *history.Release) (file string, previous *history.Release) {
	earlier := p.Releases()
	if i := slices.IndexFunc(earlier, func(r *history.Release) bool { return strings.EqualFold(r.Version, release.Version) }); i >= 0 {
		release.Version, release.Number, earlier = earlier[i].Version, earlier[i].Number, earlier[:i]
		if !p.Options.Force {
			p.Report.Add(diag.Errorf(diag.File(fileOf(p, release)), "release-exists", "version %s is recorded already", release.Version).
				WithHint("name a new version, or replace this one with --force"))
		}
	} else if release.Number = 1; len(earlier) > 0 {
		release.Number += earlier[len(earlier)-1].Number
	}
	if p.SiteDir == "" {
		p.Report.Add(diag.Errorf(diag.File(p.Settings.Source), "other-book", "the site in this folder is for another book, so this one's release does not belong there").
			WithHint("if it is a version of the same book, add --config " + load.DefaultSettings))
	}
	if len(earlier) > 0 {
		previous = earlier[len(earlier)-1]
	}
	return fileOf(p, release), previous
}

func fileOf(p *load.Project, release *history.Release) string {
	return filepath.ToSlash(filepath.Join(p.InSite(load.ReleasesDir), release.Version+history.Extension))
}

// Write stores a release.
func Write(file string, release *history.Release) error {
	data, err := release.Encode()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(file), 0o777)
	}
	if err == nil {
		err = output.WriteFile(file, data)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	return nil
}
