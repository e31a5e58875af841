package techtree

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/base/suggest"
)

// figureEndings are those of files that have no purpose in a book but to be shown. A picture may
// be the pack's own art, and other JSON a machine's child.
var figureEndings = []string{".schematic", ".schem", ".litematic", ".nbt", ".tml", ".bp", ".screen.json", ".zs"}

// mostStrays bounds the searches for a nearest entry in one folder, each of which reads every name.
const mostStrays = 20

// attachFigures gives each entry the files that are named after it, in any letter case.
func (s scanner) attachFigures(dir string, children []source.Child, entries []*file) {
	others := slices.DeleteFunc(slices.Clone(children), func(child source.Child) bool {
		return child.IsDir || strings.EqualFold(path.Ext(child.Name), extension)
	})
	if len(others) == 0 {
		return
	}
	named, folded := map[string]*file{}, map[string]*file{}
	for _, entry := range entries {
		named[entry.name], folded[strings.ToLower(entry.name)] = entry, entry
	}
	slices.SortFunc(others, func(a, b source.Child) int { return compareFigures(a.Name, b.Name) })
	strays := 0
	for _, child := range others {
		var entry *file
		stems, _ := splitFigureName(child.Name)
		for _, stem := range stems {
			entry = cmp.Or(entry, named[stem], folded[strings.ToLower(stem)])
		}
		isMeantToShow := slices.ContainsFunc(figureEndings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(child.Name), ending) })
		if entry != nil {
			entry.figures = append(entry.figures, s.at(dir, child.Name).File)
		} else if isMeantToShow && s.Markdown == nil { // Markdown can embed a file of any name
			hint := "put it beside an entry and give it that entry's name, as in oven.schematic or oven.2.schematic"
			if strays++; strays <= mostStrays {
				if nearest := suggest.Nearest(stems[len(stems)-1], maps.Keys(named)); nearest != "" {
					hint = "did you mean the entry " + diag.Quote(nearest) + "? " + hint
				}
			}
			s.Report.Add(diag.Warnf(s.at(dir, child.Name), "unused-figure", "this file is not shown, since no entry has its name").WithHint(hint))
		}
	}
}

// splitFigureName lists the entries that a file may be named after, and gives its number or 0.
// For oven.2.screen.json they are "oven.2.screen", "oven.2" and "oven".
func splitFigureName(fileName string) (stems []string, number int) {
	stem := fileName
	cutEnding := func() {
		stem = strings.TrimSuffix(stem, path.Ext(stem))
		stems = append(stems, stem)
	}
	if cutEnding(); strings.EqualFold(path.Ext(stem), ".screen") {
		cutEnding()
	}
	number, err := strconv.Atoi(strings.TrimPrefix(path.Ext(stem), "."))
	if err == nil {
		cutEnding()
	}
	return stems, number
}

// compareFigures orders one entry's files as its page shows them.
func compareFigures(a, b string) int {
	a, b = path.Base(a), path.Base(b)
	_, aNumber := splitFigureName(a)
	_, bNumber := splitFigureName(b)
	return cmp.Or(cmp.Compare(aNumber, bNumber), strings.Compare(a, b))
}

// inherited adds the original's figures to a translation's own, which replace those of the same name.
func inherited(own, original []string) []string {
	if len(own) == 0 {
		return original
	}
	all := slices.Concat(own, original)
	slices.SortStableFunc(all, compareFigures)
	return slices.CompactFunc(all, func(a, b string) bool { return compareFigures(a, b) == 0 })
}
