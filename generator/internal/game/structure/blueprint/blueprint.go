// Package blueprint lists the plans in a file of the Builder's Helper mod. No public source gives
// the arguments of the directives that place blocks, so those are passed over.
package blueprint

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
)

// Chunks is the number of new chunks that a plan's Chance is out of.
const Chunks = 100_000

// Plan is something that the mod's wand can build.
type Plan struct {
	Name, Description string
	Options           []string // in upper case
	Chance            int      // that the world generates it; 0 for never
	Biomes            []string // where it does; nil for all
}

// Read returns the public plans.
func Read(file string, data []byte, report *diag.Report) []*Plan {
	content, _ := charset.Decode(data, locale.English)
	var plans []*Plan
	var open *Plan
	number := 0
	for line := range strings.Lines(content) {
		number++
		warn := func(message, hint string) {
			report.Add(diag.Warnf(diag.WholeLine(file, number, strings.TrimSuffix(line, "\n")), "bad-blueprint", "%s", message).WithHint(hint))
		}
		text, _, _ := strings.Cut(line, "#")
		switch directive, rest := firstWord(text); strings.ToUpper(directive) {
		case "END", "PRIVATE":
			open = nil
		case "PUBLIC":
			if open = opening(rest); open == nil {
				warn("this plan is left out, since its first line is incomplete", `write "public plan NAME DESCRIPTION"`)
			} else {
				plans = append(plans, open)
			}
		case "OPTION":
			if open != nil {
				open.Options = append(open.Options, strings.Fields(strings.ToUpper(strings.ReplaceAll(rest, ",", " ")))...)
			}
		case "AUTO":
			if open != nil && !open.generate(rest) {
				warn("this line is left out, since it gives no chance", `write "AUTO 20 Plains,Forest" for 20 chunks in 100,000`)
			}
		}
	}
	for _, plan := range plans {
		slices.Sort(plan.Options)
		plan.Options = slices.Compact(plan.Options)
	}
	return plans
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

func opening(rest string) *Plan {
	keyword, rest := firstWord(rest)
	name, description := firstWord(rest)
	if !strings.EqualFold(keyword, "plan") || name == "" {
		return nil
	}
	return &Plan{Name: name, Description: description}
}

func (p *Plan) generate(rest string) bool {
	written, biomes := firstWord(rest)
	chance, err := strconv.Atoi(written)
	if err != nil || chance < 0 {
		return false
	}
	p.Chance, p.Biomes = min(chance, Chunks), nil
	for biome := range strings.SplitSeq(biomes, ",") {
		if biome = strings.TrimSpace(biome); strings.EqualFold(biome, "all") {
			p.Biomes = nil
			break
		} else if biome != "" {
			p.Biomes = append(p.Biomes, biome)
		}
	}
	return true
}
