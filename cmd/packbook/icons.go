package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"packbook/generator"
)

// usesShown is how many of the pages that use an item are named.
const usesShown = 3

const dumpAdvice = `Up to 1.12 only the running game knows most icons. In 1.7.10, use NEI's Options, Tools, Data Dumps: Item Panel as CSV, then as PNG.
In 1.12, add the mod IconExporter and run /iconexporter export. packbook finds either dump in the game folder, or with --assets.
`

type iconsCommand struct {
	sourceArgument
	assetsFlag
	Locale []string `placeholder:"CODE" help:"Export for these locales, as given to build. Default: those of the settings."`
	Out    string   `short:"o" placeholder:"DIR" help:"Where to write. Default: site/icons/exported, where builds look by themselves."`
	Sheet  string   `placeholder:"FILE" help:"Also write every icon to one HTML page, grouped by source, to check them by eye."`
	JSON   bool     `name:"json" help:"Print each item's name, source and file as JSON."`
}

func (*iconsCommand) Help() string {
	return `Run it where the game is installed, and commit the folder. It lists the icons that were guessed or not found, with the cause and the file that would mend each.

Examples:

  packbook icons --assets "C:\Games\My Pack\mods" --assets "C:\Games\My Pack\dumps"
  packbook icons --sheet icons.html`
}

func (c *iconsCommand) Run(s *invocation) error {
	result, err := generator.ExportIcons(s.ctx, generator.Options{Source: c.Source, Books: c.Book, Config: s.config, OnProgress: s.meter.update, Assets: c.Assets, Locales: c.Locale, Out: c.Out})
	s.report(result.Outcome)
	if err != nil {
		return err
	}
	if c.Sheet != "" {
		if err := writeSheet(c.Sheet, result); err != nil {
			return err
		}
		s.log.printf("Contact sheet: %s\n", c.Sheet)
	}
	if c.JSON {
		return s.out.printJSON(result.Icons)
	}
	if !result.Counts.HadSources && len(result.Icons) > 0 && result.Counts.BySource["placeholder"] == len(result.Icons) {
		s.out.printf("There is nothing to take icons from. Run this in your game folder, or add --assets with your mods or an icon dump.\n")
		return nil
	}
	printDoubtful(s.out, "Guessed from their names; check that they are right:", "guess", result.Icons)
	printDoubtful(s.out, "Not found:", "placeholder", result.Icons)
	if lacksTheGame(result.Icons) {
		s.out.printf("Minecraft's own items need its client jar. Add it with --assets; it is named like versions/1.7.10/1.7.10.jar.\n\n")
	}
	if result.Counts.NeedsDump {
		s.out.printf(dumpAdvice + "\n")
	}
	s.out.printf("Exported to %s. %s\n", result.Out, bySource(result.Counts))
	return nil
}

// lacksTheGame reports whether some of the game's own items are missing, and none was drawn from its files.
func lacksTheGame(icons map[string]generator.Icon) bool {
	sources := map[string]bool{}
	for id, icon := range icons {
		if strings.HasPrefix(id, "minecraft:") {
			sources[icon.Source] = true
		}
	}
	return sources["placeholder"] && !sources["vanilla"] && !sources["model"] && !sources["dump"]
}

func printDoubtful(out *console, heading, source string, icons map[string]generator.Icon) {
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(icons)), func(id string) bool { return icons[id].Source != source })
	if len(ids) == 0 {
		return
	}
	out.printf("%s\n", out.paint(bold, heading))
	for _, id := range ids {
		icon := icons[id]
		uses := strings.Join(icon.UsedBy[:min(usesShown, len(icon.UsedBy))], ", ")
		if more := len(icon.UsedBy) - usesShown; more > 0 {
			uses += fmt.Sprintf(" and %d more", more)
		}
		out.printf("  %s%s\n", shortID(id), note(len(icon.From) > 0, strings.Join(icon.From, ", ")))
		for _, line := range [][2]string{{"because ", icon.Reason}, {"used in ", uses}, {"to mend it, add ", icon.OwnFile}} {
			if line[1] != "" {
				out.printf("    %s%s\n", line[0], line[1])
			}
		}
	}
	out.printf("\n")
}

func shortID(id string) string { return strings.TrimSuffix(id, ":0") }

func bySource(counts generator.IconCounts) string {
	var parts []string
	for _, source := range [][2]string{
		{"override", "your own"}, {"dump", "from dumps"}, {"vanilla", "vanilla"},
		{"model", "from models"}, {"guess", "guessed"}, {"placeholder", "not found"},
	} {
		if n := counts.BySource[source[0]]; n > 0 {
			parts = append(parts, grouped(n)+" "+source[1])
		}
	}
	if len(parts) == 0 {
		return "The book shows no items."
	}
	return "Icons: " + strings.Join(parts, ", ") + "."
}

// iconSummary is a build's one line about icons.
func iconSummary(counts generator.IconCounts) string {
	switch {
	case len(counts.BySource) == 0:
		return ""
	case !counts.HadSources:
		return "Items have placeholder icons. For the real ones, build from your game folder or add --assets with your mods."
	case counts.BySource["guess"]+counts.BySource["placeholder"] > 0:
		return bySource(counts) + ` "packbook icons" lists them.`
	}
	return bySource(counts)
}
