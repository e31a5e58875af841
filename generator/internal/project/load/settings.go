package load

import (
	"cmp"
	"os"
	"path/filepath"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/config"
)

// The layout of a project that sets nothing.
const (
	DefaultSource   = "content"
	defaultSiteDir  = "site"
	DefaultSettings = defaultSiteDir + "/site.toml"
	publicDir       = "public"
	StaticDir       = "static"
	PagesDir        = "pages"
	IconsDir        = "icons"
)

// Site is the folder of an author's settings and pages.
type Site struct {
	// Settings are the file's, with the options laid over them.
	Settings config.Settings
	// SettingsFile was read, and IgnoredSettings was not, because it is for another book. Either may be "".
	SettingsFile, IgnoredSettings string

	SiteDir   string       // "" if no site folder applies
	SiteFiles *source.Tree // nil if it does not exist
}

// readSettings decides which site folder applies, if any, and reads its settings.
func readSettings(options Options, report *diag.Report) (site Site) {
	file := filepath.ToSlash(cmp.Or(options.Config, DefaultSettings))
	var found diag.Report
	exists := true
	if data, err := source.ReadFile(file, limit.TextFile); err == nil {
		site.Settings = config.Parse(file, data, &found)
	} else if _, statErr := os.Stat(file); statErr == nil || options.Config != "" {
		found.Add(source.Unreadable(file, err))
	} else {
		exists = false
	}

	ownBook := cmp.Or(site.Settings.Source, DefaultSource)
	_, ownBookErr := os.Stat(ownBook)
	hasNoBook := !exists && ownBookErr != nil
	isForThisBook := options.Config != "" || options.Source == "" || hasNoBook || SameFile(bookIn(options.Source), bookIn(ownBook))
	switch {
	case isForThisBook:
		report.Add(found.Sorted()...)
		if site.SiteDir = filepath.Dir(file); exists {
			site.SettingsFile = file
		}
	case exists:
		return Site{IgnoredSettings: file}
	}
	return site
}

// bookIn is the book's own folder within a source, so that a modpack and its guide count as the same.
func bookIn(location string) string {
	given, file, err := openSource(location)
	if err != nil {
		return location
	}
	defer given.Close()
	if files := FirstBook(given, file); files != nil && files.OnDisk() {
		return files.Path(".")
	}
	return location
}

// SameFile reports whether two paths name one file or folder, which exists.
func SameFile(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	return aErr == nil && bErr == nil && os.SameFile(aInfo, bInfo)
}

// applyOptions lays the options over the settings.
func (site *Site) applyOptions(o Options) error {
	s := &site.Settings
	if err := config.CheckSpoilers(o.Spoilers); o.Spoilers != "" && err != nil {
		return OptionError("the spoiler mode", o.Spoilers, err)
	}
	if err := config.CheckAddress(o.BaseURL); o.BaseURL != "" && err != nil {
		return OptionError("the base URL", o.BaseURL, err)
	}
	if len(o.Locales) > 0 {
		s.Locales = nil
	}
	for _, written := range o.Locales {
		code, err := config.ParseLocale(written)
		if err != nil {
			return OptionError("a locale", written, err)
		}
		s.Locales = append(s.Locales, code)
	}
	if len(o.Assets) > 0 {
		s.Assets = o.Assets
	}
	if len(o.Books) > 0 {
		s.Books = o.Books
	}
	s.Player = cmp.Or(o.Player, s.Player)
	s.Source = cmp.Or(o.Source, s.Source, DefaultSource)
	s.Out = cmp.Or(o.Out, s.Out, site.InSite(publicDir))
	s.Spoilers = cmp.Or(o.Spoilers, s.Spoilers, config.Show)
	s.Progress, s.BaseURL, s.Theme = cmp.Or(o.Progress, s.Progress), cmp.Or(o.BaseURL, s.BaseURL), cmp.Or(o.Theme, s.Theme)
	return nil
}

// InSite is a path in the site's folder or, where none applies, in the one that could be made.
func (site *Site) InSite(name string) string {
	return filepath.Join(cmp.Or(site.SiteDir, defaultSiteDir), name)
}

// siteFolder is one of the site's folders, or nil if there is none.
func (site *Site) siteFolder(name string, report *diag.Report) *source.Tree {
	if site.SiteFiles == nil || !site.SiteFiles.Has(name) {
		return nil
	}
	if _, err := site.SiteFiles.List(name); err != nil {
		report.Add(site.SiteFiles.Unreadable(name, err))
		return nil
	}
	return site.SiteFiles.Sub(name)
}

// noSourceHint tells an author who is in one of their project's folders from one who has no project yet.
func noSourceHint(isDefault bool) string {
	if here, err := os.Getwd(); err == nil && isDefault {
		for dir := here; dir != filepath.Dir(dir); {
			dir = filepath.Dir(dir)
			if _, err := os.Stat(filepath.Join(dir, DefaultSettings)); err == nil {
				return "run packbook in your project's top folder: " + dir
			}
		}
	}
	return `name your modpack's folder, as in "packbook build MyPack", or start one with "packbook init"`
}
