package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"

	"packbook/generator"
)

type inspectCommand struct {
	sourceArgument
	Locale   string `placeholder:"CODE" help:"The locale to show, such as de_DE. Default: the default locale."`
	Progress string `placeholder:"FILE" help:"A player's save, to compute the states for. Default: a new player."`
	playerFlag
	JSON bool `name:"json" help:"Print everything as JSON."`
}

func (*inspectCommand) Help() string {
	return `SOURCE may also be a structure file, such as a .schematic. Then it prints its size and its blocks.`
}

func (c *inspectCommand) Run(s *invocation) error {
	options := generator.Options{Source: c.Source, Books: c.Book, Config: s.config, OnProgress: s.meter.update, Progress: c.Progress, Player: c.Player}
	if c.Locale != "" {
		options.Locales = []string{c.Locale}
	}
	result, err := generator.Inspect(s.ctx, options)
	s.report(result.Outcome)
	switch {
	case err != nil:
		return err
	case result.Structure != nil && c.JSON:
		return s.out.printJSON(result.Structure)
	case result.Structure != nil:
		printStructure(s.out, result.Structure)
		return nil
	case result.Blueprint != nil && c.JSON:
		return s.out.printJSON(result.Blueprint)
	case result.Blueprint != nil:
		printBlueprint(s.out, result.Blueprint)
		return nil
	case c.JSON:
		return s.out.printJSON(result.Book)
	}
	return printBook(s.out, result.Book)
}

func printStructure(out *console, s *generator.StructureInfo) {
	out.printf("Format: %s%s\n", s.Format, note(s.Name != "", s.Name))
	out.printf("Size:   %d wide, %d deep, %d high\n", s.Size[0], s.Size[2], s.Size[1])
	out.printf("Blocks: %d%s\n", s.Blocks, note(s.RandomCells > 0, fmt.Sprintf("and %d left to chance", s.RandomCells)))
	out.printf("Layers: %s\n\n", strings.Trim(fmt.Sprint(s.BlocksPerLayer), "[]"))
	for _, material := range s.Materials {
		out.printf("%7d  %s\n", material.Count, strings.Join(material.AnyOf, " or "))
	}
}

func printBlueprint(out *console, blueprint *generator.BlueprintInfo) {
	out.printf("Public plans: %d\n", len(blueprint.Plans))
	for _, plan := range blueprint.Plans {
		generated := fmt.Sprintf("%d in 100,000 chunks of %s", plan.Chance, cmp.Or(strings.Join(plan.Biomes, ", "), "all biomes"))
		out.printf("  %s  %s%s%s\n", plan.Name, plan.Description, note(len(plan.Options) > 0, strings.Join(plan.Options, ", ")), note(plan.Chance > 0, generated))
	}
}

var formattingCode = regexp.MustCompile(`§.?`)

func name(title []string) string {
	return formattingCode.ReplaceAllString(strings.Join(title[:min(1, len(title))], ""), "")
}

func printBook(out *console, book *generator.BookInfo) error {
	out.printf("%s (%s, of %s)\n\n", name(book.Title), book.Locale, strings.Join(book.Locales, ", "))
	aligner := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	table := &console{Writer: aligner}
	// The title comes last, because the width of Chinese text would throw the columns off.
	table.printf("ID\tSTATE\tTITLE\n")
	for _, id := range book.Order {
		category := book.Categories[id]
		table.printf("%s\t%s\t%s%s\n", id, category.State, name(category.Title), note(category.Tutorial, "tutorial"))
		for _, id := range category.Order {
			entry := book.Entries[id]
			notes := note(entry.Hidden, "hidden") + note(entry.Fallback, "not translated") + note(len(entry.After) > 0, "after "+strings.Join(entry.After, ", "))
			table.printf("  %s\t%s\t%s%s\n", id, entry.State, name(entry.Title), notes)
		}
	}
	return aligner.Flush()
}

func note(applies bool, words string) string {
	if !applies {
		return ""
	}
	return " (" + words + ")"
}
