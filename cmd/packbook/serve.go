package main

import (
	"time"

	"packbook/generator"
)

type serveCommand struct {
	sourceArgument
	Port     int    `default:"3000" placeholder:"N" help:"The port on this computer. Default: 3000."`
	Debug    bool   `help:"Like the game's debug book: every page is readable and shows its id, state and file; shift-click completes an entry or a category."`
	Poll     bool   `help:"Look for changes a few times a second, for a network drive or any other that reports none."`
	Spoilers string `placeholder:"show|hide|omit" help:"The spoiler mode, as for build."`
	Progress string `placeholder:"FILE" help:"A player's save, as for build."`
	playerFlag
	assetsFlag
	Theme string `placeholder:"DIR" help:"A folder whose files replace the default theme's."`
}

func (*serveCommand) Help() string {
	return `The page reloads whenever you save a file, and shows any errors. Only this computer can reach it, and nothing is written. Ctrl-C stops it.`
}

func (c *serveCommand) Run(s *invocation) error {
	isFirst := true
	return generator.Serve(s.ctx, generator.ServeOptions{
		Options: generator.Options{Source: c.Source, Books: c.Book, Config: s.config, OnProgress: s.meter.update, Spoilers: c.Spoilers, Progress: c.Progress, Player: c.Player, Assets: c.Assets, Theme: c.Theme},
		Port:    c.Port,
		Debug:   c.Debug,
		Poll:    c.Poll,
		OnListen: func(address string) {
			s.out.printf("Open %s in a browser. Ctrl-C stops the preview.\n", address)
		},
		OnBuild: func(outcome generator.Outcome) {
			if !isFirst { // once is enough for these
				outcome.OtherBooks, outcome.IgnoredSettings = nil, ""
			}
			isFirst = false
			s.report(outcome)
			s.log.printf("%s Read the guide: %s.\n", time.Now().Format(time.TimeOnly), tally(outcome.Diagnostics))
		},
	})
}
