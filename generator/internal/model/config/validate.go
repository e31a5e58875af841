package config

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/base/tomlfile"
)

var hexColour = regexp.MustCompile(`^#([0-9a-fA-F]{3}){1,2}$`)

func (s *Settings) validate(report *diag.Report) {
	check := func(key, value string, err error) {
		if value != "" && err != nil {
			report.Add(diag.Errorf(s.WhereValue(key, value), "bad-setting", "%s cannot be %s", key, diag.Quote(value)).WithHint(err.Error()))
		}
	}
	check("spoilers", s.Spoilers, CheckSpoilers(s.Spoilers))
	check("line_breaks", s.LineBreaks, OneOf(s.LineBreaks, "join", "keep"))
	check("recipes", s.Recipes, OneOf(s.Recipes, AllRecipes, NamedRecipes))
	check("base_url", s.BaseURL, CheckAddress(s.BaseURL))
	check("edit_url", s.EditURL, CheckAddress(s.EditURL))
	if !hexColour.MatchString(s.Accent) {
		check("accent", s.Accent, errors.New(`write a colour like "#3a7d44"`))
		s.Accent = ""
	}
	if !(s.MinTranslated >= 0 && s.MinTranslated <= 100) { // TOML has a nan
		report.Add(diag.Errorf(s.Where("min_translated"), "bad-setting", "min_translated cannot be %v", s.MinTranslated).WithHint("write a percentage from 0 to 100, such as 50"))
	}
	if s.MaxSize < 0 {
		report.Add(diag.Errorf(s.Where("max_size"), "bad-setting", "max_size cannot be %d", s.MaxSize).WithHint("write the megabytes that your host allows, such as 5000"))
	}
	tidyLocale := func(key string, code *locale.Code) {
		tidy, err := ParseLocale(string(*code))
		check(key, string(*code), err)
		*code = tidy
	}
	tidyLocale("default_locale", &s.DefaultLocale)
	for i := range s.Locales {
		tidyLocale("locales", &s.Locales[i])
	}
	s.Locales = slices.DeleteFunc(s.Locales, func(code locale.Code) bool { return code == "" })
	for _, link := range s.Links {
		if link.Title == "" || link.URL == "" {
			report.Add(diag.Errorf(s.Where("links"), "bad-setting", "a link needs both a title and a url"))
		} else if !strings.HasPrefix(link.URL, "mailto:") {
			check("url", link.URL, CheckAddress(link.URL))
		}
	}
}

// OneOf says what is allowed, unless value is.
func OneOf(value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return errors.New(suggest.Hint(value, slices.Values(allowed), fmt.Sprintf(`it is one of "%s"`, strings.Join(allowed, `", "`))))
}

// CheckSpoilers accepts a spoiler mode.
func CheckSpoilers(mode string) error { return OneOf(mode, Show, Hide, Omit) }

// CheckAddress accepts a whole web address.
func CheckAddress(address string) error {
	if parsed, err := url.Parse(address); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return errors.New(`write a whole address, like "https://example.org/guide/"`)
	}
	return nil
}

// ParseLocale accepts a locale in any of its spellings.
func ParseLocale(written string) (locale.Code, error) {
	code, ok := locale.Parse(written)
	if !ok {
		return "", errors.New(`write a locale as the game does, like "de_DE"`)
	}
	return code, nil
}

// anchorPaths makes paths that were relative to dir relative to the working folder.
func (s *Settings) anchorPaths(dir string, report *diag.Report) {
	anchor := func(key string, path *string) {
		// In "..\textures" TOML reads \t as a tab.
		if strings.ContainsFunc(*path, unicode.IsControl) {
			report.Add(diag.Errorf(s.Where(key), "bad-setting", "a backslash has a special meaning between quotation marks").WithHint(tomlfile.BackslashHint))
		}
		if *path = filepath.FromSlash(strings.ReplaceAll(*path, `\`, "/")); *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(dir, *path)
		}
	}
	anchor("source", &s.Source)
	anchor("out", &s.Out)
	anchor("theme", &s.Theme)
	anchor("progress", &s.Progress)
	for i := range s.Assets {
		anchor("assets", &s.Assets[i])
	}
	for _, picture := range []*string{&s.Logo, &s.Banner, &s.Background} {
		*picture = strings.ReplaceAll(*picture, `\`, "/")
	}
}
