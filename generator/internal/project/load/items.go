package load

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/once"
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
	var contents once.Map[string, string]
	for id, uses := range all {
		m, isMistake := mistakes[id.Name]
		if !isMistake {
			continue
		}
		for _, use := range uses {
			at, where := firstMention(use.File, contents.Get(use.File, p.textOf), id.Name), ""
			if at.Line == 0 { // the page's words lie apart from its items
				where = ", which the page " + use.Page + " shows"
			}
			p.Report.Add(diag.Warnf(at, "unknown-item", "%s has no %s%s", m.witness, diag.Quote(id.Name), where).WithHint(m.hint))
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

// textOf returns one of a book's own files, or "".
func (p *Project) textOf(file string) string {
	for _, folder := range p.bookFolders() {
		if name, within := folder.Name(file); within {
			data, _ := folder.Read(name, limit.DataFile) // the warning then names the file alone
			content, _ := charset.Decode(data, "")
			return content
		}
	}
	return ""
}

// firstMention finds an item's name where it is not the start of a longer one. Keeping a position
// with every item of a book would cost each build what only a mistake needs.
func firstMention(file, content, name string) diag.Pos {
	for end := 0; ; {
		i := strings.Index(content[end:], name)
		if i < 0 {
			return diag.File(file)
		}
		if end += i + len(name); !continuesName(content[end:]) {
			return diag.Offset(file, content, end-len(name), len(name))
		}
	}
}

func continuesName(rest string) bool {
	const digits = "0123456789"
	startsWithAny := func(s, set string) bool { return s != "" && strings.ContainsAny(strings.ToLower(s[:1]), set) }
	count, isCounted := strings.CutPrefix(rest, "x")
	return startsWithAny(rest, "abcdefghijklmnopqrstuvwxyz_."+digits) && (!isCounted || !startsWithAny(count, digits))
}
