package main

import (
	"cmp"
	"strings"

	"packbook/generator"
)

// printChangelog writes Markdown as GitHub, Modrinth and CurseForge show it. It has titles, and no ids.
func printChangelog(out *console, changes []generator.Change) {
	if len(changes) == 0 {
		out.printf("No entry has changed.\n")
	}
	for i, group := range groupChanges(changes) {
		if i > 0 {
			out.printf("\n")
		}
		out.printf("### %s\n\n", group.heading)
		for _, c := range group.changes {
			place := cmp.Or(c.NewCategory, c.OldCategory)
			if group.heading == moved && c.OldCategory != c.NewCategory {
				place = c.OldCategory + " → " + c.NewCategory
			}
			out.printf("- %s (%s)\n", wrapped("<b>", c.Title, "</b>"), markdownText(place))
			for _, edit := range c.Edits {
				if group.heading == changed {
					out.printf("  - %s: %s\n", partTitle(edit.Part), markdownRuns(edit))
				}
			}
		}
	}
}

func partTitle(part string) string {
	if part == "after" {
		return "Requires"
	}
	return strings.ToUpper(part[:1]) + part[1:]
}

// markdownRuns uses elements, since stars and tildes fail beside punctuation and in Chinese.
func markdownRuns(edit generator.Edit) string {
	var runs []string
	for _, run := range edit.Runs {
		switch {
		case run.Removed:
			runs = append(runs, wrapped("<del>", run.Words, "</del>"))
		case run.Added:
			runs = append(runs, wrapped("<ins>", run.Words, "</ins>"))
		default:
			runs = append(runs, markdownText(run.Words))
		}
	}
	if edit.IsList {
		return strings.Join(runs, "; ")
	}
	return strings.TrimSpace(strings.Join(runs, ""))
}

func wrapped(open, words, end string) string { return open + markdownText(words) + end }

// markdownText keeps a pack's words from being read as Markdown or HTML.
func markdownText(words string) string {
	var escaped strings.Builder
	for _, r := range oneLine(words) {
		if strings.ContainsRune("\\`*_~[]<>&|$", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
