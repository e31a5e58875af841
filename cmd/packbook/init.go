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
	return `It writes site/site.toml, a GitHub Pages workflow and a netlify.toml. In a modpack they point at its guide; where there is no guide, it adds a small one to start from. It overwrites nothing.`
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
	config := ""
	if s.config != "" {
		config = " --config " + asArgument(result.Settings)
	}
	where := result.Source
	if where == "." {
		where = "the pack's own files"
	}
	s.out.printf("\nThe guide is in %s. Next, preview it while you write:\n\n", where)
	if filepath.Clean(c.Dir) != "." {
		s.out.printf("  cd %s\n", asArgument(c.Dir))
	}
	s.out.printf("  packbook serve%s\n\nWhen it is ready, publish it on GitHub Pages from this computer:\n\n  packbook deploy%[1]s\n", config)
	if len(result.ToFillIn) > 0 {
		s.out.printf("\nThese files are for another way, in which the host builds the site after every push. For that, put\n" +
			"packbook's own repository on the line marked FILL IN. If you use deploy, delete them:\n\n")
		for _, place := range result.ToFillIn {
			s.out.printf("  %s\n", place)
		}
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
