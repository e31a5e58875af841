package ftbquests

import (
	"fmt"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
)

// gaps is what a site lacks for want of the mods' files.
type gaps struct{ names, keys, pictures tally }

// tally counts distinct names. It is safe for concurrent use.
type tally struct{ seen sync.Map }

func (t *tally) add(name string) { t.seen.Store(name, true) }

func (t *tally) count() (count int) {
	for range t.seen.Range {
		count++
	}
	return count
}

const howToGiveMods = `name the game's folder, with its mods, as SOURCE or with --assets; "packbook icons" then keeps what the site needs`

// reportGaps says once what is missing, and how to get it.
func (a *assembler) reportGaps() {
	var lacks []string
	if count := a.gaps.names.count(); count > 0 {
		lacks = append(lacks, fmt.Sprintf("items in titles are named from their ids (%d)", count))
	}
	if count := a.gaps.keys.count(); count > 0 {
		lacks = append(lacks, fmt.Sprintf("keys have no text (%d)", count))
	}
	if count := a.gaps.pictures.count(); count > 0 {
		lacks = append(lacks, fmt.Sprintf("pictures are left out (%d)", count))
	}
	if len(lacks) > 0 && !a.Assets.HasMods() {
		a.Report.Add(diag.Warnf(diag.File(a.Files.Path(".")), "no-mods", "without the mods' files, %s", strings.Join(lacks, ", ")).WithHint(howToGiveMods))
	}
}

// whereToLook is the hint for a key or a picture that is missing.
func (a *assembler) whereToLook(place string) string {
	if a.Assets.HasMods() {
		return "check its spelling, or put it into " + place
	}
	return "if it is a mod's, name the game's folder with --assets; the pack's own goes into " + place
}
