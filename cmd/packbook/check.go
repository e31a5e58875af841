package main

import (
	"errors"

	"packbook/generator"
)

type checkCommand struct {
	sourceArgument
	assetsFlag
	Strict bool   `help:"Treat warnings as errors."`
	Format string `enum:"text,json,github" default:"text" placeholder:"text|json|github" help:"text, json with every warning, or github for annotations on a pull request and a job summary."`
}

func (*checkCommand) Help() string {
	return `It writes nothing. Besides what "build" reports, it gives game warnings: things that the site shows as you meant them, and that will break or vanish in the game. It ends with a line for each locale.`
}

func (c *checkCommand) Run(s *invocation) error {
	result, err := generator.Check(s.ctx, generator.Options{Source: c.Source, Books: c.Book, Config: s.config, OnProgress: s.meter.update, Assets: c.Assets, Strict: c.Strict})
	if err != nil && !errors.Is(err, generator.ErrInput) {
		return err
	}
	switch c.Format {
	case "json":
		return errors.Join(err, s.out.printJSON(struct {
			Diagnostics []generator.Diagnostic  `json:"diagnostics"`
			Locales     []generator.Translation `json:"locales"`
		}{append([]generator.Diagnostic{}, result.Diagnostics...), append([]generator.Translation{}, result.Locales...)}))
	case "github":
		s.out.printAnnotations(result.Diagnostics)
		if err := addToJobSummary(result.Diagnostics); err != nil {
			return err
		}
	default:
		s.report(result.Outcome)
	}
	for _, l := range result.Locales {
		if l.Default {
			s.out.printf("%s: %s, the default locale\n", l.Locale, counted(l.Translated, "page"))
		} else {
			s.out.printf("%s: %s translated, %s missing, %s identical to the default, %s with a different tree%s\n",
				l.Locale, grouped(l.Translated), grouped(l.Missing), grouped(l.Identical), grouped(l.TreeDiffers), note(l.Outdated > 0, grouped(l.Outdated)+" outdated"))
		}
	}
	s.out.printf("%s\n", tally(result.Diagnostics))
	return err
}
