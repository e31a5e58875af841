package load

import (
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/model/book"
)

// findMentions says where items' names are written. It finds none that a file spells in another way.
func (p *Project) findMentions(uses map[string][]book.Use) map[string][]diag.Pos {
	places, elsewhere := map[string][]diag.Pos{}, map[string]bool{}
	look := func(file, content, name string) bool {
		at := firstMention(file, content, name)
		if at.Line > 0 {
			places[name] = append(places[name], at)
		}
		return at.Line > 0
	}
	var contents once.Map[string, string]
	for name, pages := range uses {
		for _, page := range pages {
			if !look(page.File, contents.Get(page.File, p.textOf), name) {
				elsewhere[name] = true
			}
		}
	}
	if len(elsewhere) == 0 {
		return places
	}
	// A page's words may lie apart from its items, as in a language file.
	for _, folder := range p.bookFolders() {
		files, _ := folder.Walk(".") // its reader has said what cannot be listed
		for _, file := range files {
			content := p.textOf(folder.Path(file))
			for name := range elsewhere {
				look(folder.Path(file), content, name)
			}
		}
	}
	return places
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

// firstMention finds an item's name where it is not part of a longer one. Keeping a position
// with every item of a book would cost each build what only a mistake needs.
func firstMention(file, content, name string) diag.Pos {
	for end := 0; ; {
		i := strings.Index(content[end:], name)
		if i < 0 {
			return diag.File(file)
		}
		start := end + i
		if end = start + len(name); !continuesName(content[max(start-1, 0):start]) && !continuesName(content[end:]) {
			return diag.Offset(file, content, start, len(name))
		}
	}
}

func continuesName(rest string) bool {
	const digits = "0123456789"
	startsWithAny := func(s, set string) bool { return s != "" && strings.ContainsAny(strings.ToLower(s[:1]), set) }
	count, isCounted := strings.CutPrefix(rest, "x")
	return startsWithAny(rest, "abcdefghijklmnopqrstuvwxyz_."+digits) && (!isCounted || !startsWithAny(count, digits))
}
