package outerspace

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
)

// noID stands for an id that is missing or wrong.
const noID = -1

// readValues turns a technology's attributes into numbers and words.
func (r *reader) readValues(t *technology) {
	t.name, t.symbol = t.attributes["name"].value, t.attributes["symbol"].value
	t.id = r.whole(t.attributes["id"], 0, math.MaxInt32, noID)
	t.level = r.whole(t.attributes["level"], 1, unresearchableLevel, 1)
	t.sublevels = r.whole(t.attributes["maxImprovement"], 1, mostSublevels, mostSublevels)
	t.races = r.races(t.attributes["researchRaces"])
	t.researchMod = 1
	if a, given := t.attributes["researchMod"]; given {
		t.researchMod = r.calculate(a, a.value)
	}
	t.buildResources = r.resources(t.attributes["buildSRes"], true)
	t.researchResources = r.resources(t.attributes["researchReqSRes"], false)
	for _, s := range stats {
		r.readNumbers(t, s.attribute, s.length())
	}
	for _, name := range []string{"buildProd", "isStarting", "fullInfo"} {
		r.readNumbers(t, name, 1)
	}
	t.starting = t.starting || t.number("isStarting") != 0
}

func (r *reader) reject(a attribute, hint string) {
	r.Report.Add(diag.Errorf(a.at, "bad-value", "%s cannot be %s", a.name, diag.Quote(a.value)).WithHint(hint))
}

func (r *reader) whole(a attribute, low, high, otherwise int) int {
	n, err := strconv.Atoi(a.value)
	if err == nil && n >= low && n <= high {
		return n
	}
	if a.value != "" {
		r.reject(a, fmt.Sprintf("write a whole number from %d to %d", low, high))
	}
	return otherwise
}

func (r *reader) races(a attribute) string {
	if strings.Trim(a.value, raceLetters+"#") != "" {
		r.Report.Add(diag.Warnf(a.at, "unknown-race", "%s holds a letter that is no race's", diag.Quote(a.value)).
			WithHint("write B, C and H for the players' races, m, r, p and e for the others, or # for developers"))
	}
	if a.name == "" {
		return playerRaces
	}
	return a.value
}

func (r *reader) calculate(a attribute, expression string) float64 {
	value, err := calculate(expression)
	if err != nil {
		r.Report.Add(diag.Errorf(a.at, "bad-expression", "cannot work out %s: %v", diag.Quote(expression), err).
			WithHint("write arithmetic like (1 + 0.5) * 2, or stratResAmountSmall * 3"))
	}
	return value
}

// elements splits a list, with the wiki's brackets and quotes or without.
func (a attribute) elements() []string {
	var elements []string
	for element := range strings.SplitSeq(strings.Trim(a.value, "[]"), ",") {
		if element = strings.Trim(element, " \t\n'\""); element != "" {
			elements = append(elements, element)
		}
	}
	return elements
}

func (r *reader) readNumbers(t *technology, name string, most int) {
	a := t.attributes[name]
	var numbers []float64
	for _, element := range a.elements() {
		n, err := strconv.ParseFloat(element, 64)
		if err != nil || !(math.Abs(n) <= largestNumber) || len(numbers) == most {
			hint := "write one number, with a point before any decimals"
			if most > 1 {
				hint = fmt.Sprintf("write up to %d numbers, with commas between them", most)
			}
			r.reject(a, hint)
			return
		}
		numbers = append(numbers, n)
	}
	if numbers != nil {
		t.numbers[name] = numbers
	}
}

// number is a stat, or 0 if the technology lacks it.
func (t *technology) number(name string) float64 {
	if numbers := t.numbers[name]; numbers != nil {
		return numbers[0]
	}
	return 0
}

// resources reads "RESOURCE:expression, …", or the wiki's list, in which each mention is one unit.
func (r *reader) resources(a attribute, withAmounts bool) []string {
	amounts := map[string]float64{}
	for _, element := range a.elements() {
		symbol, expression, hasAmount := strings.Cut(element, ":")
		amount := float64(unitOfResource)
		if hasAmount {
			amount = r.calculate(a, expression)
		}
		amounts[r.resourceName(a, strings.TrimSpace(symbol))] += amount
	}
	names := slices.Sorted(maps.Keys(amounts))
	for i, name := range names {
		if withAmounts {
			names[i] = figure(amounts[name]/unitOfResource) + " " + name
		}
	}
	return names
}

func (r *reader) resourceName(a attribute, symbol string) string {
	name := cmp.Or(resourceNames[symbol], resourceNames["SR_"+symbol])
	if name == "" {
		r.Report.Add(diag.Warnf(a.at, "unknown-resource", "unknown resource %s is shown as it is", diag.Quote(symbol)).
			WithHint(suggest.Hint(symbol, maps.Keys(resourceNames), "write a resource's symbol, such as SR_TL1A")))
	}
	return cmp.Or(name, symbol)
}
