package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"packbook/generator"
)

// longestSummary, in bytes, stays below the 1 MiB at which GitHub drops a step's whole summary.
const longestSummary = 1_000_000

// addToJobSummary lists the diagnostics on the page of a run on GitHub, which shows only ten annotations of a kind.
// Elsewhere it does nothing.
func addToJobSummary(all []generator.Diagnostic) error {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(summary(all))
	return errors.Join(err, file.Close())
}

// summary puts the errors first, so that they are the last to be cut off.
func summary(all []generator.Diagnostic) string {
	var page strings.Builder
	fmt.Fprintf(&page, "## The guide has %s\n\n", tally(all))
	if len(all) > 0 {
		page.WriteString("| | Where | What |\n|---|---|---|\n")
	}
	listed := 0
	for _, severity := range []string{"error", "warning"} {
		for _, d := range all {
			if d.Severity != severity {
				continue
			}
			row := summaryRow(d)
			if page.Len()+len(row) > longestSummary {
				fmt.Fprintf(&page, "\nGitHub has no room for the other %s. This step's log lists them all.\n", grouped(len(all)-listed))
				return page.String()
			}
			page.WriteString(row)
			listed++
		}
	}
	return page.String()
}

func summaryRow(d generator.Diagnostic) string {
	var what []string
	for line := range strings.Lines(d.Message + "\n" + d.Hint) {
		what = append(what, markdownText(disarmed(strings.TrimSpace(line))))
	}
	return fmt.Sprintf("| %s `%s` | %s | %s |\n", severityLabel(d), d.Code, markdownText(disarmed(place(d))), strings.Join(what, "<br>"))
}
