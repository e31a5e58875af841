package load

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// CheckItemIDs warns of ids that a dump of the pack's items lacks, or that are slips for one in a
// mod's jar. In the game, one silently makes an entry impossible.
func (p *Project) CheckItemIDs(all map[item.ID][]book.Use) {
	names := map[string]bool{}
	for id := range all {
		names[id.Name] = true
	}
	mistakes, undumped := p.slipsForJars(names), p.slipsForDumps(names)
	const mostSlips = 20
	if len(undumped) > max(mostSlips, len(names)/20) {
		examples := strings.Join(slices.Sorted(maps.Keys(undumped))[:3], ", ")
		p.Report.Add(diag.Warnf(diag.File(filepath.ToSlash(p.Settings.Source)), "dump-mismatch", "the item dump lacks %d of this book's items, such as %s", len(undumped), examples).
			WithHint("it is of another version of the pack, or a part of one; make a new dump, and then mistyped ids are named too"))
	} else {
		maps.Copy(mistakes, undumped)
	}
	uses := map[string][]book.Use{} // of each mistake
	for id, ofVariant := range all {
		if _, isMistake := mistakes[id.Name]; isMistake {
			uses[id.Name] = append(uses[id.Name], ofVariant...)
		}
	}
	places := p.findMentions(uses)
	for name, m := range mistakes {
		warn := func(at diag.Pos, where string) {
			p.Report.Add(diag.Warnf(at, "unknown-item", "%s has no %s%s", m.witness, diag.Quote(name), where).WithHint(m.hint))
		}
		for _, at := range places[name] {
			warn(at, "")
		}
		if len(places[name]) == 0 {
			for _, use := range uses[name] {
				warn(diag.File(use.File), ", which the page "+use.Page+" shows")
			}
		}
	}
}

func (p *Project) slipsForDumps(names map[string]bool) map[string]mistake {
	slips := map[string]mistake{}
	for name := range names {
		if hint, mistyped := p.Icons.Mistyped(name); mistyped {
			slips[name] = mistake{"the item dump", cmp.Or(hint, "in the game, F3+H adds each item's id to its tooltip")}
		}
	}
	return slips
}

type mistake struct{ witness, hint string }

// slipsForJars passes over a mod that lacks many of the book's ids: it makes its items in code, as GregTech does.
func (p *Project) slipsForJars(names map[string]bool) map[string]mistake {
	slips, used, lacked := map[string]mistake{}, map[string]int{}, map[string]int{}
	for name := range names {
		mod := item.ID{Name: name}.Mod()
		used[mod]++
		meant, isMissing := p.Icons.NotInJar(name)
		if isMissing {
			lacked[mod]++
		}
		if meant != "" {
			slips[name] = mistake{"the mod's jar", `did you mean "` + meant + `"?`}
		}
	}
	maps.DeleteFunc(slips, func(name string, _ mistake) bool {
		const aFew = 5
		mod := item.ID{Name: name}.Mod()
		return lacked[mod] > max(aFew, used[mod]/10)
	})
	return slips
}
