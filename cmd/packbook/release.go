package main

import "packbook/generator"

type releaseCommand struct {
	Version string `arg:"" help:"The pack's version, such as 1.4.2."`
	sourceArgument
	assetsFlag
	Date     string   `placeholder:"YYYY-MM-DD" help:"The day of the release. Default: today."`
	Reviewed []string `placeholder:"CODE" help:"Count this locale's translations as up to date, though the English has changed. Repeat it for several, or say \"all\"."`
	Force    bool     `help:"Replace the record of this version."`
}

func (*releaseCommand) Help() string {
	return `It writes one file in site/releases. Commit that file. From then on, the site shows "What's new". Record older versions first.`
}

func (c *releaseCommand) Run(s *invocation) error {
	result, err := generator.Release(s.ctx, generator.ReleaseOptions{
		Options: generator.Options{Source: c.Source, Books: c.Book, Config: s.config, OnProgress: s.meter.update, Assets: c.Assets, Force: c.Force},
		Version: c.Version, Date: c.Date, Reviewed: c.Reviewed,
	})
	s.report(result.Outcome)
	if err != nil {
		return err
	}
	if result.Previous != "" {
		s.out.printf("Since %s: %s.\n", result.Previous, changeTally(result.Changes))
	}
	s.out.printf("Recorded version %s in %s. Commit that file.\n", c.Version, result.File)
	return nil
}
