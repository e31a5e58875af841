package load

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// CheckItemIDs warns of ids that a dump of the pack's items lacks. In the game, one silently makes an entry impossible.
func (p *Project) CheckItemIDs(all map[item.ID][]book.Use) {
	hints := map[string]string{} // "" for an id that is fine
	var contents once.Map[string, string]
	for id, uses := range all {
		hint, seen := hints[id.Name]
		if !seen {
			if suggestion, mistyped := p.Icons.Mistyped(id.Name); mistyped {
				hint = cmp.Or(suggestion, "in the game, F3+H adds each item's id to its tooltip")
			}
			hints[id.Name] = hint
		}
		for _, use := range uses {
			if hint != "" {
				at := firstMention(use.File, contents.Get(use.File, p.textOf), id.Name)
				p.Report.Add(diag.Warnf(at, "unknown-item", "the item dump has no %s", diag.Quote(id.Name)).WithHint(hint))
			}
		}
	}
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
