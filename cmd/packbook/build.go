package main

import (
	"errors"
	"sync"
	"time"

	"packbook/generator"
)

type buildCommand struct {
	sourceArgument
	Out      string `short:"o" placeholder:"DIR|FILE.zip|FILE.html" help:"Where to write: a folder, an offline bundle, or one locale as a single page. Default: site/public."`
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

func (*buildCommand) Help() string {
	return `Examples:

  packbook build "C:\Games\My Pack"
  packbook build --out guide.zip --spoilers hide`
}

func (c *buildCommand) Run(s *invocation) error {
	start, meter := time.Now(), progressMeter{console: s.log}
	meter.shown = start.Add(meterDelay)
	result, err := generator.Build(s.ctx, generator.Options{
		Source: c.Source, Books: c.Book, Config: s.config, Out: c.Out, Spoilers: c.Spoilers, Progress: c.Progress, Player: c.Player, Assets: c.Assets,
		Locales: c.Locale, BaseURL: c.BaseURL, Theme: c.Theme, Strict: c.Strict, Force: c.Force, OnProgress: meter.update,
	})
	meter.clear()
	s.report(result.Outcome)
	if errors.Is(err, generator.ErrInput) {
		s.log.printf("Nothing was written: %s.\n", tally(result.Diagnostics))
	}
	if err != nil {
		return err
	}
	if result.Settings != "" {
		s.log.printf("Settings: %s\n", result.Settings)
	}
	if line := iconSummary(result.Icons); line != "" {
		s.log.printf("%s\n", line)
	}
	s.out.printf("Built %s in %s in %.2f s. Open %s\n", counted(result.Pages, "page"), counted(len(result.Locales), "locale"), time.Since(start).Seconds(), result.Open)
	return nil
}

const (
	meterDelay    = 300 * time.Millisecond // a quick build needs no meter
	meterInterval = 100 * time.Millisecond
)

// progressMeter keeps one line of a terminal up to date.
type progressMeter struct {
	*console
	mu      sync.Mutex
	shown   time.Time
	isDrawn bool
}

func (m *progressMeter) update(stage string, done, total int) {
	if !m.isTerminal || !m.mu.TryLock() {
		return
	}
	defer m.mu.Unlock()
	if time.Since(m.shown) >= meterInterval {
		m.shown, m.isDrawn = time.Now(), true
		m.printf("\r%-49s", stage+": "+grouped(done)+" of "+grouped(total))
	}
}

func (m *progressMeter) clear() {
	if m.isDrawn {
		m.printf("\r%50s\r", "")
	}
}
