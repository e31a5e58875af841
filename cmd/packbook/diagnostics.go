package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"packbook/generator"
)

// How many of one kind are printed in full.
const (
	warningsShown = 5
	errorsShown   = 20
)

// report prints which settings applied and what was found.
func (s *invocation) report(outcome generator.Outcome) {
	if outcome.IgnoredSettings != "" {
		s.log.printf("%s is for another book, so it is not used. To use it, add --config %[1]s.\n", outcome.IgnoredSettings)
	}
	if others := outcome.OtherBooks; len(others) > 0 {
		s.log.printf("Also found: %s. To publish these too, add --book all, or --book and an id for each that you want.\n", strings.Join(others, ", "))
	}
	s.log.printDiagnostics(outcome.Diagnostics)
}

// printDiagnostics puts the errors last, where the eye is when the output ends.
func (c *console) printDiagnostics(all []generator.Diagnostic) {
	c.printSome(all, "warning", warningsShown)
	c.printSome(all, "error", errorsShown)
}

func (c *console) printSome(all []generator.Diagnostic, severity string, most int) {
	counts := map[string]int{}
	for _, d := range all {
		if d.Severity == severity {
			if counts[d.Code]++; counts[d.Code] <= most {
				c.printDiagnostic(d)
			}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		if more := counts[code] - most; more > 0 {
			c.printf("... and %s more [%s]; \"packbook check --format json\" lists them all\n", grouped(more), code)
		}
	}
}

func (c *console) printDiagnostic(d generator.Diagnostic) {
	colour := yellow
	if d.Severity == "error" && !d.Game {
		colour = red
	}
	c.printf("%s %s %s [%s]\n", c.paint(bold, place(d)+":"), c.paint(colour, severityLabel(d)+":"), d.Message, d.Code)
	if d.Source != "" {
		number, line := fmt.Sprintf("%5d", d.Line), []rune(d.Source)
		c.printf("%s | %s\n", number, d.Source)
		if d.Column > 0 {
			underline := "^" + strings.Repeat("~", max(0, columns(line[d.MarkStart:][:d.MarkLength])-1))
			c.printf("%*s | %*s%s\n", len(number), "", columns(line[:d.MarkStart]), "", c.paint(green, underline))
		}
	}
	for hint := range strings.Lines(d.Hint) {
		c.printf("  %s\n", c.paint(cyan, strings.TrimSuffix(hint, "\n")))
	}
}

func severityLabel(d generator.Diagnostic) string {
	if d.Game {
		return "game warning"
	}
	return d.Severity
}

// place is "file:line:column", as far as those are known.
func place(d generator.Diagnostic) string {
	parts := []string{cmp.Or(d.File, "packbook"), positive(d.Line), positive(d.Column)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ":")
}

func positive(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// columns is how wide characters are on a terminal, where Chinese ones take two.
func columns(characters []rune) int {
	total := len(characters)
	for _, r := range characters {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}

// tally sums diagnostics up, as in "1 error, 3 warnings".
func tally(all []generator.Diagnostic) string {
	errs := 0
	for _, d := range all {
		if d.Severity == "error" {
			errs++
		}
	}
	return counted(errs, "error") + ", " + counted(len(all)-errs, "warning")
}

// printAnnotations writes GitHub's workflow commands, which show on a pull request's lines.
func (c *console) printAnnotations(all []generator.Diagnostic) {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	for _, d := range all {
		var properties []string
		for _, pair := range [][2]string{{"file", d.File}, {"line", positive(d.Line)}, {"col", positive(d.Column)}, {"title", d.Code}} {
			if pair[1] != "" {
				properties = append(properties, pair[0]+"="+property.Replace(pair[1]))
			}
		}
		c.printf("::%s %s::%s\n", d.Severity, strings.Join(properties, ","), data.Replace(strings.TrimSpace(d.Message+"\n"+d.Hint)))
	}
}
