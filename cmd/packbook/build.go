package main

import (
	"errors"
	"fmt"
	"time"

	"packbook/generator"
)

type buildCommand struct {
	sourceArgument
	Out string `short:"o" placeholder:"DIR|FILE.zip|FILE.html" help:"Where to write: a folder, an offline bundle, or one locale as a single page. Default: site/public."`
	siteFlags
}

// siteFlags are shared by the commands that publish a site.
type siteFlags struct {
	Spoilers string `placeholder:"show|hide|omit" help:"show: the whole wiki (the default). hide: it opens spoiler-free. omit: what is masked is in no file."`
	Progress string `placeholder:"FILE" help:"A player's save, for hide to start at or for omit to stop at."`
	playerFlag
	assetsFlag
	Locale  []string `placeholder:"CODE" help:"Publish only this locale, such as de_DE. Repeat it for several."`
	BaseURL string   `name:"base-url" placeholder:"URL" help:"The site's address, for link previews and a sitemap."`
	Theme   string   `placeholder:"DIR" help:"A folder whose files replace the default theme's."`
	Strict  bool     `help:"Treat warnings as errors."`
	Force   bool     `help:"Overwrite files that packbook did not write."`
}

func (f *siteFlags) options(s *invocation, source sourceArgument) generator.Options {
	return generator.Options{
		Source: source.Source, Books: source.Book, Config: s.config, Spoilers: f.Spoilers, Progress: f.Progress, Player: f.Player, Assets: f.Assets,
		Locales: f.Locale, BaseURL: f.BaseURL, Theme: f.Theme, Strict: f.Strict, Force: f.Force, OnProgress: s.meter.update,
	}
}

func (*buildCommand) Help() string {
	return `Examples:

  packbook build "C:\Games\My Pack"
  packbook build --out guide.zip --spoilers hide`
}

func (c *buildCommand) Run(s *invocation) error {
	start, options := time.Now(), c.options(s, c.sourceArgument)
	options.Out = c.Out
	result, err := generator.Build(s.ctx, options)
	s.report(result.Outcome)
	if errors.Is(err, generator.ErrInput) && result.Size == 0 {
		s.log.printf("Nothing was written: %s.\n", tally(result.Diagnostics))
	} else if errors.Is(err, generator.ErrInput) { // these show only once it is written
		s.log.printf("The site was written, but --strict allows no warning.\n")
	}
	if err != nil {
		return err
	}
	s.reportInputs(result.Settings, result.Icons)
	s.out.printf("Built %s in %s in %.2f s, %s. Open %s\n",
		counted(result.Pages, "page"), counted(len(result.Locales), "locale"), time.Since(start).Seconds(), inBytes(result.Size), result.Open)
	return nil
}

func (s *invocation) reportInputs(settings string, icons generator.IconCounts) {
	if settings != "" {
		s.log.printf("Settings: %s\n", settings)
	}
	if line := iconSummary(icons); line != "" {
		s.log.printf("%s\n", line)
	}
	if icons.NeedsDump {
		s.log.printf(dumpAdvice)
	}
}

// inBytes counts by thousands, as hosts state their limits.
func inBytes(size int64) string {
	switch {
	case size < 999_500:
		return fmt.Sprintf("%.0f KB", float64(size)/1e3)
	case size < 999_950_000:
		return fmt.Sprintf("%.1f MB", float64(size)/1e6)
	}
	return fmt.Sprintf("%.2f GB", float64(size)/1e9)
}
