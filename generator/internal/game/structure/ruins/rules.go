package ruins

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/game/structure"
)

// ruleStart captures how often a group repeats, the rule's label, the sign after it and the variant's weight.
var ruleStart = regexp.MustCompile(`^(?:(?:(\d{1,9})\s*\*\s*)?(rule[^=^]*))?([=^])\s*(?:(\d{1,9})\s*\*)?`)

// variant is one line of a rule. The game picks one for the whole structure.
type variant struct {
	line
	weight int
}

// group is rules whose variants are picked by the same roll.
type group struct {
	rules   [][]variant
	repeats int
	isZero  bool // its first rule takes the place of rule 0
}

func groupsOf(rules []line) ([]*group, error) {
	var groups []*group
	for _, rule := range rules {
		parts := ruleStart.FindStringSubmatch(rule.text)
		repeats, label, sign, weight := parts[1], parts[2], parts[3], parts[4]
		if sign == "=" {
			if label == "" && len(groups) > 0 {
				return nil, rule.errorf("only the first rule may go without a name")
			}
			groups = append(groups, &group{repeats: numberOr(repeats, 1), isZero: label == ""})
		} else if len(groups) == 0 {
			return nil, rule.errorf(`a "^" comes before the first rule`)
		}
		last := groups[len(groups)-1]
		if sign == "=" || label != "" {
			last.rules = append(last.rules, nil)
		}
		variants := &last.rules[len(last.rules)-1]
		*variants = append(*variants, variant{line{rule.number, rule.text[len(parts[0]):]}, numberOr(weight, 1)})
	}
	return groups, nil
}

func numberOr(written string, otherwise int) int {
	if number, err := strconv.Atoi(strings.TrimSpace(written)); err == nil {
		return number
	}
	return otherwise
}

// addRules puts rule n in the palette at n+1.
func (t *template) addRules(read *structure.Structure) error {
	groups, err := groupsOf(t.rules)
	if err != nil {
		return err
	}
	spoken := dialectOf(groups)
	if len(groups) == 0 || !groups[0].isZero {
		zero := structure.Cell{Kind: structure.Air}
		if spoken == states {
			zero.Kind = structure.Keep
		}
		read.Palette = append(read.Palette, zero)
	}
	for _, g := range groups {
		cells := make([]structure.Cell, len(g.rules))
		for i, variants := range g.rules {
			if cells[i], err = t.cellOf(weighedAs(variants, g.rules[0]), spoken); err != nil {
				return err
			}
		}
		for range g.repeats {
			for _, cell := range cells {
				if _, err := read.Add(cell); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// weighedAs gives variants the odds of those that they share a roll with.
func weighedAs(variants, leaders []variant) []variant {
	if len(variants) == len(leaders) {
		variants = slices.Clone(variants)
		for i := range variants {
			variants[i].weight = leaders[i].weight
		}
	}
	return variants
}

func (t *template) cellOf(variants []variant, spoken dialect) (structure.Cell, error) {
	var options []structure.Option
	var needs structure.Condition
	certain, total := true, 0.0
	for _, v := range variants {
		total += float64(v.weight)
	}
	for _, v := range variants {
		picked, err := t.readChoice(v.line, spoken)
		if err != nil {
			return structure.Cell{}, err
		}
		if picked.needs != 0 {
			needs = picked.needs
		}
		certain = certain && picked.chance == 100 && picked.needs == 0 && !picked.picky
		weights := 0.0
		for _, option := range picked.options {
			weights += option.Odds
		}
		for _, option := range picked.options {
			option.Odds = option.Odds * float64(v.weight) * float64(picked.chance) / (max(weights, 1) * max(total, 1) * 100)
			options = append(options, option)
		}
	}
	cell := structure.OneOf(options, certain)
	if cell.Kind == structure.Random {
		cell.Needs = needs
	}
	return cell, nil
}
