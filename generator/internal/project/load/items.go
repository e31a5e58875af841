package load

import (
	"cmp"
	"maps"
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
	mistakes := p.slipsForJars(names)
	for name := range names {
		if hint, mistyped := p.Icons.Mistyped(name); mistyped {
			mistakes[name] = mistake{"the item dump", cmp.Or(hint, "in the game, F3+H adds each item's id to its tooltip")}
		}
	}
	var contents once.Map[string, string]
	for id, uses := range all {
		for _, use := range uses {
			if m, found := mistakes[id.Name]; found {
				at := firstMention(use.File, contents.Get(use.File, p.textOf), id.Name)
				p.Report.Add(diag.Warnf(at, "unknown-item", "%s has no %s", m.witness, diag.Quote(id.Name)).WithHint(m.hint))
			}
		}
	}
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
