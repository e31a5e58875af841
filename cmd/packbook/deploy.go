package main

import (
	"errors"

	"packbook/generator"
)

type deployCommand struct {
	sourceArgument
	As     string `placeholder:"VERSION" help:"Also keep this site as a version, such as 1.2, which readers can pick later."`
	Remote string `default:"origin" placeholder:"NAME" help:"The Git remote to push to. Default: origin."`
	Branch string `default:"gh-pages" placeholder:"NAME" help:"The branch that holds the site. Default: gh-pages."`
	siteFlags
}

func (*deployCommand) Help() string {
	return `It builds the site on this computer and pushes it with your own Git. Your files and branches stay as they are, and so do other people's commits. For a remote on GitHub, it works out the site's address.

Examples:

  packbook deploy
  packbook deploy --as 1.2`
}

func (c *deployCommand) Run(s *invocation) error {
	result, err := generator.Deploy(s.ctx, generator.DeployOptions{Options: c.options(s, c.sourceArgument), Remote: c.Remote, Branch: c.Branch, As: c.As})
	s.report(result.Outcome)
	if errors.Is(err, generator.ErrInput) {
		s.log.printf("Nothing was deployed: %s.\n", tally(result.Diagnostics))
	}
	if err != nil {
		return err
	}
	s.reportInputs(result.Settings, result.Icons)
	if result.Commit == "" {
		s.out.printf("%s has this very site already, so nothing was pushed.\n", result.Target)
	} else {
		s.out.printf("Pushed %s in %s to %s, which now holds %s.\n", counted(result.Pages, "page"), counted(len(result.Locales), "locale"), result.Target, inBytes(result.Size))
	}
	c.explainHost(s.out, result)
	return nil
}

func (c *deployCommand) explainHost(out *console, result generator.DeployResult) {
	switch {
	case result.SettingsURL != "" && result.IsFirst:
		out.printf("\nSwitch GitHub Pages on, once:\n\n  1. Open %s\n  2. Under Source, choose \"Deploy from a branch\".\n  3. Under Branch, choose %s and / (root), and click Save.\n\n", result.SettingsURL, c.Branch)
	case result.SettingsURL != "":
		out.printf("If the site does not show, choose the branch %s at %s\n", c.Branch, result.SettingsURL)
	case result.IsFirst:
		out.printf("Tell your host to serve the branch %s as it is.\n", c.Branch)
	}
	if result.URL == "" {
		out.printf("For link previews and a sitemap, set base_url to the site's address.\n")
	} else {
		out.printf("In a few minutes, the site is at %s\n", result.URL)
	}
	if result.VersionURL != "" {
		out.printf("Version %s stays at %s\n", c.As, result.VersionURL)
	} else if c.As != "" {
		out.printf("Version %s is kept.\n", c.As)
	}
}
