package main

import (
	"path/filepath"
	"strings"
	"unicode"

	"packbook/generator"
)

type initCommand struct {
	Dir          string `arg:"" optional:"" help:"A new folder, or your modpack's. Default: this one."`
	PackbookRepo string `placeholder:"OWNER/NAME[@VERSION]" help:"packbook's own repository on GitHub, from which GitHub Pages and Netlify fetch it. Without it, you fill in one line for each."`
}

func (*initCommand) Help() string {
	return `It writes site/site.toml, a GitHub Pages workflow and a netlify.toml. In a modpack they point at config/TechTree; where there is no guide, it adds a small one to start from. It overwrites nothing.`
}

func (c *initCommand) Run(s *invocation) error {
	result, err := generator.Init(generator.InitOptions{Dir: c.Dir, Config: s.config, PackbookRepo: c.PackbookRepo})
	for _, file := range result.Written {
		s.out.printf("Wrote %s\n", file)
	}
	for _, file := range result.Kept {
		s.out.printf("Kept %s as it is\n", file)
	}
	s.report(result.Outcome)
	if err != nil {
		return err
	}
	if len(result.ToFillIn) > 0 {
		s.out.printf("\nBefore you publish, put packbook's own repository on the line marked FILL IN for your host:\n\n")
		for _, place := range result.ToFillIn {
			s.out.printf("  %s\n", place)
		}
	}
	s.out.printf("\nThe guide is in %s. Next, preview it while you write:\n\n", result.Source)
	if filepath.Clean(c.Dir) != "." {
		s.out.printf("  cd %s\n", asArgument(c.Dir))
	}
	if s.config != "" {
		s.out.printf("  packbook serve --config %s\n", asArgument(result.Settings))
	} else {
		s.out.printf("  packbook serve\n")
	}
	return nil
}

// asArgument puts a path in quotation marks if a shell would otherwise take it apart.
func asArgument(path string) string {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(`/\:._-`, r)
	}
	if strings.ContainsFunc(path, isSpecial) {
		return `"` + path + `"`
	}
	return path
}
