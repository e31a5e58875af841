package main

import (
	"fmt"
	"slices"
	"strings"

	"packbook/generator"
)

type changesCommand struct {
	Old string `arg:"" help:"A recorded version, a release's file, or a SOURCE as for build."`
	New string `arg:"" optional:"" help:"Likewise. Default: your book as it is now."`
	bookFlag
	assetsFlag
	Format   string `enum:"text,json,markdown" default:"text" placeholder:"text|json|markdown" help:"text, json for programs, or markdown for a changelog."`
	JSON     bool   `name:"json" xor:"short" help:"Short for --format json."`
	Markdown bool   `xor:"short" help:"Short for --format markdown."`
}

func (*changesCommand) Help() string {
	return `Examples:

  packbook changes 1.0
  packbook changes old-pack.zip new-pack.zip --markdown`
}

func (c *changesCommand) Run(s *invocation) error {
	result, err := generator.Changes(s.ctx, generator.ChangesOptions{
		Options: generator.Options{Books: c.Book, Config: s.config, OnProgress: s.meter.update, Assets: c.Assets}, Old: c.Old, New: c.New,
	})
	s.report(result.Outcome)
	switch {
	case err != nil:
		return err
	case c.JSON || c.Format == "json":
		return s.out.printJSON(changesAsJSON(result.Changes))
	case c.Markdown || c.Format == "markdown":
		printChangelog(s.out, result.Changes)
	default:
		printChanges(s.out, result.Changes)
	}
	return nil
}

// changeGroup is one kind of change. An entry may be both moved and changed.
type changeGroup struct {
	heading string
	changes []generator.Change
}

const (
	added   = "Added"
	removed = "Removed"
	moved   = "Moved"
	changed = "Changed"
)

// groupChanges leaves out the groups that are empty.
func groupChanges(changes []generator.Change) (groups []changeGroup) {
	group := func(heading string, belongs func(generator.Change) bool) {
		if own := slices.DeleteFunc(slices.Clone(changes), func(c generator.Change) bool { return !belongs(c) }); len(own) > 0 {
			groups = append(groups, changeGroup{heading, own})
		}
	}
	group(added, func(c generator.Change) bool { return c.OldID == "" })
	group(removed, func(c generator.Change) bool { return c.NewID == "" })
	group(moved, func(c generator.Change) bool { return c.OldID != "" && c.NewID != "" && c.OldID != c.NewID })
	group(changed, func(c generator.Change) bool { return len(c.Edits) > 0 })
	return groups
}

func changeTally(changes []generator.Change) string {
	var counts []string
	for _, group := range groupChanges(changes) {
		counts = append(counts, grouped(len(group.changes))+" "+strings.ToLower(group.heading))
	}
	if len(counts) == 0 {
		return "no entry has changed"
	}
	return strings.Join(counts, ", ")
}

func changesAsJSON(changes []generator.Change) any {
	all := struct {
		Added   []string            `json:"added"`
		Removed []string            `json:"removed"`
		Moved   map[string]string   `json:"moved"`
		Changed map[string][]string `json:"changed"`
	}{[]string{}, []string{}, map[string]string{}, map[string][]string{}}
	for _, group := range groupChanges(changes) {
		for _, c := range group.changes {
			switch group.heading {
			case added:
				all.Added = append(all.Added, c.NewID)
			case removed:
				all.Removed = append(all.Removed, c.OldID)
			case moved:
				all.Moved[c.OldID] = c.NewID
			case changed:
				for _, edit := range c.Edits {
					all.Changed[c.NewID] = slices.Compact(append(all.Changed[c.NewID], edit.Part))
				}
			}
		}
	}
	return all
}

func printChanges(out *console, changes []generator.Change) {
	for _, group := range groupChanges(changes) {
		out.printf("%s\n", out.paint(bold, group.heading))
		for _, c := range group.changes {
			switch group.heading {
			case removed:
				out.printf("  %s  %s\n", c.OldID, c.Title)
			case moved:
				out.printf("  %s -> %s  %s\n", c.OldID, c.NewID, c.Title)
			default:
				out.printf("  %s  %s\n", c.NewID, c.Title)
			}
			if group.heading == changed {
				printEdits(out, c.Edits)
			}
		}
		out.printf("\n")
	}
	out.printf("In all: %s.\n", changeTally(changes))
}

func printEdits(out *console, edits []generator.Edit) {
	for _, edit := range edits {
		out.printf("    %s: ", edit.Part)
		for i, run := range edit.Runs {
			if i > 0 && edit.IsList {
				out.printf(" ")
			}
			switch words := oneLine(run.Words); {
			case run.Removed:
				out.printf("%s", out.paint(red, fmt.Sprintf("[-%s-]", words)))
			case run.Added:
				out.printf("%s", out.paint(green, fmt.Sprintf("{+%s+}", words)))
			default:
				out.printf("%s", words)
			}
		}
		out.printf("\n")
	}
}

func oneLine(words string) string { return strings.ReplaceAll(words, "\n", " ¶ ") }
