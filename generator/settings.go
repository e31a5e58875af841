package generator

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
	defaultSource   = "content"
	defaultSiteDir  = "site"
	defaultSettings = defaultSiteDir + "/site.toml"
	publicDir       = "public"
	staticDir       = "static"
	pagesDir        = "pages"
	iconsDir        = "icons"
)

// loadSettings decides which site folder applies, if any, and reads its settings.
func (w *workspace) loadSettings() {
	file := filepath.ToSlash(cmp.Or(w.options.Config, defaultSettings))
	var found diag.Report
	exists := true
	if data, err := source.ReadFile(file, limit.TextFile); err == nil {
		w.settings = config.Parse(file, data, &found)
	} else if _, statErr := os.Stat(file); statErr == nil || w.options.Config != "" {
		found.Add(source.Unreadable(file, err))
	} else {
		exists = false
	}

	ownBook := cmp.Or(w.settings.Source, defaultSource)
	_, ownBookErr := os.Stat(ownBook)
	hasNoBook := !exists && ownBookErr != nil
	isForThisBook := w.options.Config != "" || w.options.Source == "" || hasNoBook || sameFile(bookIn(w.options.Source), bookIn(ownBook))
	switch {
	case isForThisBook:
		w.report.Add(found.Sorted()...)
		if w.siteDir = filepath.Dir(file); exists {
			w.settingsFile = file
		}
	case exists:
		w.settings, w.ignoredSettings = config.Settings{}, file
	}
}

// bookIn is the book's own folder within a source, so that a modpack and its guide count as the same.
func bookIn(location string) string {
	given, err := source.Open(location)
	if err != nil {
		return location
	}
	defer given.Close()
	for _, candidate := range formats() {
		if dir, found := candidate.Find(given); found && given.OnDisk() {
			return given.Path(dir)
		}
	}
	return location
}

func sameFile(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	return aErr == nil && bErr == nil && os.SameFile(aInfo, bInfo)
}

// applyOptions lays the options over the settings.
func (w *workspace) applyOptions() error {
	o, s := w.options, &w.settings
	if err := config.CheckSpoilers(o.Spoilers); o.Spoilers != "" && err != nil {
		return optionError("the spoiler mode", o.Spoilers, err)
	}
	if err := config.CheckAddress(o.BaseURL); o.BaseURL != "" && err != nil {
		return optionError("the base URL", o.BaseURL, err)
	}
	if len(o.Locales) > 0 {
		s.Locales = nil
	}
	for _, written := range o.Locales {
		code, err := config.ParseLocale(written)
		if err != nil {
			return optionError("a locale", written, err)
		}
		s.Locales = append(s.Locales, code)
	}
	if len(o.Assets) > 0 {
		s.Assets = o.Assets
	}
	s.Source = cmp.Or(o.Source, s.Source, defaultSource)
	s.Out = cmp.Or(o.Out, s.Out, w.inSite(publicDir))
	s.Spoilers = cmp.Or(o.Spoilers, s.Spoilers, config.Show)
	s.Progress, s.BaseURL, s.Theme = cmp.Or(o.Progress, s.Progress), cmp.Or(o.BaseURL, s.BaseURL), cmp.Or(o.Theme, s.Theme)
	return nil
}

// inSite is a path in the site's folder or, where none applies, in the one that could be made.
func (w *workspace) inSite(name string) string {
	return filepath.Join(cmp.Or(w.siteDir, defaultSiteDir), name)
}

// noSourceHint tells an author who is in one of their project's folders from one who has no project yet.
func (w *workspace) noSourceHint() string {
	if here, err := os.Getwd(); err == nil && w.settingsFile == "" && w.options.Source == "" {
		for dir := here; dir != filepath.Dir(dir); {
			dir = filepath.Dir(dir)
			if _, err := os.Stat(filepath.Join(dir, defaultSettings)); err == nil {
				return "run packbook in your project's top folder: " + dir
			}
		}
	}
	return `name your guide's folder, as in "packbook build config/TechTree", or start one with "packbook init"`
}
