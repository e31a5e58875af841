package outerspace

import (
	"math"
	"strconv"
	"strings"
)

// style is how a stat's value is worded.
type style uint8

const (
	plain     style = iota
	signed          // a bonus or a penalty
	percent         // 20 is 20%
	fraction        // 0.2 is 20%
	factor          // a multiplier
	yesIfSet        // a flag that is off unless it is written
	noIfClear       // a flag that is on unless it is written
	sizeClass       // 0 is small
	weights         // four shares of an output
	gunCounts       // five counts, by size
)

// scaling says what the sublevel does to a stat.
type scaling uint8

const (
	fixed scaling = iota
	multiplied
	divided
)

type stat struct {
	attribute string
	label     string // with the unit
	style     style
	scaling   scaling
}

// stats are in the order of the page.
var stats = []stat{
	{"buildTurns", "Build time (turns)", plain, fixed},
	{"operWorkers", "Workers", plain, fixed},
	{"operEn", "Energy use per turn", plain, fixed},
	{"operBio", "Food use per turn", plain, fixed},
	{"prodBio", "Food per turn", plain, multiplied},
	{"prodEn", "Energy per turn", plain, multiplied},
	{"prodProd", "Construction points per turn", plain, multiplied},
	{"prodSci", "Research points per turn", plain, multiplied},
	{"prodEnv", "Environment per turn", signed, multiplied},
	{"prodPop", "Population per turn", plain, fixed},
	{"envDmg", "Environmental damage", plain, fixed},
	{"prodBioMod", "Food depends on", weights, fixed},
	{"prodEnMod", "Energy depends on", weights, fixed},
	{"prodProdMod", "Construction depends on", weights, fixed},
	{"prodSciMod", "Research depends on", weights, fixed},
	{"storBio", "Food storage", plain, multiplied},
	{"storEn", "Energy storage", plain, multiplied},
	{"storPop", "Housing (people)", plain, multiplied},
	{"storProd", "Construction storage", plain, fixed},
	{"unpackPop", "Colonists", plain, fixed},
	{"moraleTrgt", "Morale", signed, multiplied},
	{"revoltThr", "Revolt threshold", signed, multiplied},
	{"govPwr", "Government power", plain, multiplied},
	{"solarMod", "Solar energy", signed, multiplied},
	{"maxHP", "Hit points", plain, multiplied},
	{"scannerPwr", "Scanner power", plain, multiplied},
	{"planetShield", "Planetary shield", plain, multiplied},
	{"systemAtt", "Fleet attack", signed, multiplied},
	{"systemDef", "Fleet defence", signed, multiplied},
	{"fleetSpeedBoost", "Fleet speed boost", plain, multiplied},
	{"refuelMax", "Refuels up to", percent, multiplied},
	{"refuelInc", "Refuelling per turn", percent, multiplied},
	{"repairShip", "Ship repair per turn", fraction, multiplied},
	{"upgradeShip", "Ship upgrade capacity", plain, multiplied},
	{"trainShipInc", "Experience per turn", plain, multiplied},
	{"trainShipMax", "Experience cap", factor, multiplied},
	{"structWeapons", "Guns", gunCounts, fixed},
	{"minenum", "Most mines", plain, multiplied},
	{"minerate", "Turns per mine", plain, divided},
	{"combatClass", "Hull size", sizeClass, fixed},
	{"minHull", "Smallest hull", sizeClass, fixed},
	{"maxHull", "Largest hull", sizeClass, fixed},
	{"slots", "Slots", plain, fixed},
	{"weight", "Weight", plain, fixed},
	{"maxWeight", "Payload", plain, fixed},
	{"maxInstallations", "Most per ship", plain, fixed},
	{"engPwr", "Engine power", plain, multiplied},
	{"engStlPwr", "Sublight engine power", plain, multiplied},
	{"addMP", "Military power", signed, fixed},
	{"combatAtt", "Attack", plain, multiplied},
	{"combatDef", "Defence", plain, multiplied},
	{"missileDef", "Missile defence", plain, multiplied},
	{"combatAttPerc", "Attack multiplier", factor, multiplied},
	{"combatDefPerc", "Defence multiplier", factor, multiplied},
	{"missileDefPerc", "Missile defence multiplier", factor, fixed},
	{"signature", "Scan signature", plain, fixed},
	{"minSignature", "Least scan signature", plain, fixed},
	{"signatureCloak", "Signature multiplier (cloak)", factor, fixed},
	{"signatureDecloak", "Signature multiplier (decloak)", factor, fixed},
	{"shieldPerc", "Shield (of hit points)", fraction, multiplied},
	{"shieldRechargeFix", "Shield points per turn", plain, multiplied},
	{"shieldRechargePerc", "Shield recharge per turn", fraction, multiplied},
	{"hardShield", "Piercing damage blocked", fraction, fixed},
	{"damageAbsorb", "Damage absorbed (points)", plain, fixed},
	{"autoRepairFix", "Hit points repaired per turn", plain, fixed},
	{"autoRepairPerc", "Self-repair per turn", fraction, fixed},
	{"weaponDmgMin", "Least damage", plain, multiplied},
	{"weaponDmgMax", "Most damage", plain, multiplied},
	{"weaponAtt", "Weapon attack", plain, multiplied},
	{"weaponClass", "Target size", sizeClass, fixed},
	{"weaponROF", "Rate of fire", plain, fixed},
	{"weaponIsMissile", "Missile", yesIfSet, fixed},
	{"weaponIgnoreShield", "Pierces shields", yesIfSet, fixed},
	{"weaponGoodForFlak", "Usable as flak", noIfClear, fixed},
	{"isMilitary", "Military", yesIfSet, fixed},
	{"globalDisabled", "Barred from global queues", yesIfSet, fixed},
	{"deprecated", "Retired", yesIfSet, fixed},
}

var (
	sizeNames   = []string{"small", "medium", "large", "planet"}
	weightNames = []string{"environment", "minerals", "planet’s energy", "constant"}
)

// length is how many numbers the stat may have.
func (s stat) length() int {
	switch s.style {
	case weights:
		return len(weightNames)
	case gunCounts:
		return len(sizeNames) + 1 // the game ignores the last
	}
	return 1
}

// at words the stat at a sublevel. It returns "" for a value that is as good as none.
func (s stat) at(sublevel int, numbers []float64) string {
	n := numbers[0]
	switch s.scaling {
	case multiplied:
		n *= sublevelEfficiency[sublevel-1]
	case divided:
		n /= sublevelEfficiency[sublevel-1]
	}
	switch {
	case s.style == weights && len(numbers) == len(weightNames) && numbers[3] == 1 && numbers[0]+numbers[1]+numbers[2] == 0:
		return ""
	case s.style == weights:
		return shares(numbers, weightNames, 100, "% ")
	case s.style == gunCounts:
		return shares(numbers, sizeNames, 1, " ")
	case s.style == sizeClass && n >= 0 && n < float64(len(sizeNames)):
		return sizeNames[int(n)]
	case s.style == noIfClear && n == 0:
		return "no"
	case s.style == noIfClear || s.style == sizeClass || n == 0:
		return ""
	}
	return s.style.word(n)
}

func (s style) word(n float64) string {
	switch {
	case s == yesIfSet:
		return "yes"
	case s == signed && n > 0:
		return "+" + figure(n)
	case s == percent:
		return figure(n) + "%"
	case s == fraction:
		return figure(n*100) + "%"
	case s == factor:
		return "×" + figure(n)
	}
	return figure(n)
}

// shares lists the numbers that are not zero, each with its name.
func shares(numbers []float64, names []string, scale float64, separator string) string {
	var parts []string
	for i, n := range numbers[:min(len(numbers), len(names))] {
		if n != 0 {
			parts = append(parts, figure(n*scale)+separator+names[i])
		}
	}
	return strings.Join(parts, ", ")
}

// figure writes a number with commas between thousands, and at most two decimals or, below 0.1, four.
func figure(n float64) string {
	precision := 100.0
	if math.Abs(n) < 0.1 {
		precision = 10000
	}
	digits := strconv.FormatFloat(math.Round(math.Abs(n)*precision)/precision, 'f', -1, 64)
	for i := strings.IndexByte(digits+".", '.') - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if n < 0 {
		return "−" + digits
	}
	return digits
}
