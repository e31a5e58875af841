package outerspace

import (
	"math"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
)

// The game's figures.
const (
	unresearchableLevel = 99
	mostSublevels       = 5
	advancingSublevel   = 3 // the one at which a technology opens the next level
	structureCostFactor = 0.2
	unitOfResource      = 10 // the amount that the game shows as 1
	raceFacet           = "Race"
	playerRaces         = "BCH"
	raceLetters         = playerRaces + "mrpe"
)

// By sublevel, from 1.
var (
	sublevelCosts      = [mostSublevels]float64{480, 480, 720, 960, 1200}
	sublevelEfficiency = [mostSublevels]float64{0.75, 0.875, 1, 1.125, 1.25}
)

// raceNames is in the order of raceLetters.
var raceNames = [...]string{"Bionic", "Cyborg", "Human", "Mutant", "Renegade", "Pirate", "EDEN"}

var kindNames = map[string]string{
	"structure": "Structure", "shiphull": "Ship hull", "shipequip": "Ship equipment", "project": "Project", "mine": "Mine", "": "Theory",
}

var resourceNames = map[string]string{
	"SR_TL1A": "Uranium", "SR_TL1B": "Titanium", "SR_TL3A": "Chromium", "SR_TL3B": "Silicium", "SR_TL3C": "Carboneum",
	"SR_TL5A": "Antimatter", "SR_TL5B": "Plutonium", "SR_TL5C": "Wolframium", "SR_TLAA": "Unnilseptium", "SR_BIO1": "Mutagen",
}

func (t *technology) isForDevelopers() bool { return strings.Contains(t.races, "#") }

func (t *technology) isResearchable() bool { return t.level != unresearchableLevel }

func (t *technology) isInAppendix() bool {
	return !t.isResearchable() || !strings.ContainsAny(t.races, playerRaces)
}

// advances reports whether it lets a player research the next level.
func (t *technology) advances() bool {
	return t.attributes["finishResearchHandler"].value == "finishResTLAdvance" && !t.isInAppendix()
}

func (t *technology) startingSublevel() int { return (1 + t.sublevels) / 2 }

func (t *technology) researchCost(sublevel int) float64 {
	return math.Trunc(math.Ldexp(sublevelCosts[sublevel-1], t.level) * t.researchMod)
}

func (t *technology) buildCost() float64 {
	if t.kind == "structure" {
		return math.Trunc(t.number("buildProd") * structureCostFactor)
	}
	return t.number("buildProd")
}

// namesOfRaces names the races among letters, in a fixed order.
func namesOfRaces(letters string) []string {
	var names []string
	for i, name := range raceNames {
		if strings.IndexByte(letters, raceLetters[i]) >= 0 {
			names = append(names, name)
		}
	}
	return names
}

// possible holds until the player has researched a rival, or is of a race that cannot have it.
func (t *technology) possible() rule.Condition {
	races := t.races
	if becomes := t.attributes["data"].value; t.advances() && becomes != "" {
		races = becomes
	}
	var against []rule.Condition
	for i, race := range playerRaces {
		if !strings.ContainsRune(races, race) {
			against = append(against, rule.Fact(book.Tag{Facet: raceFacet, Value: raceNames[i]}.Fact()))
		}
	}
	for _, rival := range t.group {
		if rival != t {
			against = append(against, rule.Is(rival.entryID(), rule.Done))
		}
	}
	return rule.Not(rule.Any(against...))
}

func (t *technology) stages() *book.Stages {
	stages := &book.Stages{Unit: "research_points"}
	for sublevel := 1; sublevel <= t.sublevels && t.isResearchable(); sublevel++ {
		stages.Costs = append(stages.Costs, int64(t.researchCost(sublevel)))
	}
	if t.starting {
		stages.Given = t.startingSublevel()
	}
	return stages
}
