package techtree

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

type files = map[string]string

const (
	subject = "en_US/c/a.txt"
	hello   = "\n[text]\nHello."
	item1   = "\n[items]\nmod:one"
)

func treeOf(all files) *source.Tree {
	tree := fstest.MapFS{}
	for name, content := range all {
		if content != "" {
			tree[name] = &fstest.MapFile{Data: []byte(content)}
		}
	}
	return source.FromFS(tree, ".")
}

// readBook reads a small sound book with files added, replaced or, if empty, removed.
func readBook(changes files) (*book.Book, []diag.Diagnostic) {
	all := files{"en_US/index.txt": "Book" + hello, "en_US/c.txt": "C" + hello, "en_US/c/wood.txt": "Wood\n[items]\nmod:drawer2x2\nmod:log" + hello}
	maps.Copy(all, changes)
	var report diag.Report
	draft := read(format.Input{Files: treeOf(all), Report: &report, Assets: resources.None()})
	if draft == nil {
		return nil, report.Sorted()
	}
	return book.Resolve(draft, book.Choices{}, &report), report.Sorted()
}

// codes lists diagnostics as "E", "W" or "G", the code, and the line if there is one.
func codes(found []diag.Diagnostic) string {
	var all []string
	for _, d := range found {
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%c:%s:%d", "EWG"[d.Severity], d.Code, d.Line), ":0"))
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func TestHead(t *testing.T) {
	for _, c := range []struct{ head, want, codes string }{
		{"# note\nA # note\n[items]\n mod:x:2,1x5 \n[title]\nB\n[icon]\nmod:p\n[icon]\nmod:q:7,3\n[after]\nHIDDEN\n.wood\nc.wood", "[A B] mod:q:3 [mod:x:1-2] true [c.wood]", ""},
		{"Door #3" + item1, "[Door] :0 [mod:one:*] false []", "W:cut-title:1"},
		{"[ Title ]\nA\n[ITEMS]\nmod:x:(1-2)", "[A] :0 [mod:x:1-2] false []", "G:meta-in-parentheses:4 G:section-spelling:1 G:section-spelling:3"},
		{"A\n[itmes]\nmod:x", "[A [itmes] mod:x] :0 [] false []", "W:no-items W:unknown-section:2"},
		{"[items]\nstone\nmod:logx2", "[] :0 [mod:logx2:*] false []", "W:bad-item:2"},
		{"[after]\nmod:log:3" + item1, "[] :0 [mod:one:*] false [c.wood]", "G:item-as-dependency:2"},
		{"[after]\nmod:one" + item1, "[] :0 [mod:one:*] false []", "E:item-as-dependency:2"},
		{"[after]\n.Wood" + item1, "[] :0 [mod:one:*] false []", "E:unknown-dependency:2"},
		{"\ufeff[after]\n.wood" + item1, "[] :0 [mod:one:*] false [c.wood]", "G:byte-order-mark"},
		{"[items]\n<|>m:a<|>", "[] :0 [<|>m:a<|>:*] false []", "W:embed-in-head:2"},
		{"[after]\nhiden" + item1, "[] :0 [mod:one:*] false []", "E:unknown-dependency:2 W:misspelt-hidden:2"},
		// The game loads this one, with three title lines.
		{"A\n[After]\nthe flood" + item1, "[A [After] the flood] :0 [mod:one:*] false []", "W:read-as-the-game"},
	} {
		b, found := readBook(files{subject: c.head + hello})
		entry := b.Default.EntryByID["c.a"]
		var after []string
		for _, needed := range entry.Requires {
			after = append(after, needed.ID)
		}
		if got := fmt.Sprint(entry.Title, entry.Icon.Item, entry.Items, entry.Hidden, after); got != c.want || codes(found) != c.codes {
			t.Errorf("%q:\ngot %s, with %s", c.head, got, codes(found))
		}
	}
}

// sketch writes blocks with a bar between them, slots in brackets and links in angles.
func sketch(blocks []text.Block) string {
	var parts []string
	for _, block := range blocks {
		part := strings.TrimPrefix(fmt.Sprintf("%T", block), "text.")
		if row, ok := block.(text.SlotRow); ok {
			part = "row"
			for _, stack := range row {
				part += fmt.Sprintf("[%v x%d]", stack.Spec, stack.Count)
			}
		} else if paragraph, ok := block.(text.Paragraph); ok {
			part = ""
			for _, inline := range paragraph {
				switch inline := inline.(type) {
				case text.Span:
					part += inline.Text
					if inline.Style != (text.Style{}) {
						part += "*"
					}
				case text.Slot:
					part += fmt.Sprintf("[%v]", inline.Spec)
				case text.Link:
					part += "<" + inline.URL + ">"
				default:
					part += "/"
				}
			}
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "|")
}

func TestText(t *testing.T) {
	for _, c := range []struct{ text, want, codes string }{
		{"a \nb\n\nc\n\n\n\nd\n---\ne\n\n\n", "a b|c|Gap|Gap|d|PageBreak|e", ""},
		{"a\nb\n\n熔炉\n烧炼", "a b|熔炉烧炼", "G:joined-lines:5"},
		{"# a\n\n- *b* `c` [d](50%) <Player>", "# a|- *b* `c` [d](50%) <Player>", ""},
		{"§6a \nb\n\nc", "a *b*|c", ""},
		{"<|>m:a<|> <|>m:b:1x2<|>\n<|>m:c<|>\n\n<|>m:d<|>", "row[m:a:* x0][m:b:1 x2][m:c:* x0]|row[m:d:* x0]", ""},
		{"Take <|>m:a<|> home \n<|>m:b<|>\nnow", "Take [m:a:*] home |row[m:b:* x0]|now", ""},
		{"<|>mod:logx2<|><|>mod:drawer2x2<|>", "row[mod:log:* x2][mod:drawer2x2:* x0]", "G:count-without-meta:4"},
		{"<|>m:a+{a:1}<|><|>m:a:0+{a<|>", "row[m:a:* x0][m:a:0 x0]", "G:nbt-without-meta:4 W:bad-nbt:4"},
		{"<|>m:a:0+{a:1,\nb:2}x3<|>", "row[m:a:0 x3]", ""},
		{"<|>m:a\n<|>m:b<|>", "row[m:a:* x0][m:b:* x0]", "W:unclosed-embed:4"},
		{"a <|> b\n\n<|>stone<|>", "a  b|stone", "W:bad-embed:6 W:unclosed-embed:4"},
		{"Tip: torches\n\nYou need: <|>m:a<|> or: this", "Tip: torches|You need: [m:a:*] or: this", "G:vanishing-text:4 G:vanishing-text:6 G:vanishing-text:6"},
		{"Tip: one \nNote: two", "Tip: one Note: two", ""},
		{"Mix 1:2:3", "Mix 1:2:3", "G:vanishing-text:4"},
		{"See https://example.org/a§r.", "See <https://example.org/a>.", "G:vanishing-text:4"},
		{"a\n\n[After]", "a|[After]", "W:section-in-text:6"},
		{"\n", "", "G:no-text"},
	} {
		b, found := readBook(files{subject: "[items]\nmod:one\n[text]\n" + c.text})
		if got := sketch(b.Default.EntryByID["c.a"].Body); got != c.want || codes(found) != c.codes {
			t.Errorf("%q:\ngot %q, with %s", c.text, got, codes(found))
		}
	}
	if got := sketch(parseBody("f", 1, "a \nb", true, nil).blocks); got != "a /b" {
		t.Errorf("with line breaks kept: %q", got)
	}
}

func TestFiles(t *testing.T) {
	const entry = "A" + item1 + hello
	const wood = "Holz\n[items]\nmod:log\nmod:drawer2x2" + hello
	for name, c := range map[string]struct {
		changes files
		entries int
		codes   string
	}{
		"no index":             {files{"en_US/index.txt": ""}, 1, "W:no-index"},
		"no category":          {files{"en_US/c.txt": ""}, 0, "E:no-category W:no-category-file"},
		"no folder":            {files{"en_US/t.txt": "[tutorial]" + hello}, 1, "G:no-folder W:empty-tutorial"},
		"stray folders":        {files{"en_US/x/a.txt": entry, "en_US/c/x/a.txt": entry, "German/index.txt": "x"}, 1, "W:nested-folder W:no-category-file W:not-a-locale"},
		"dot in a category":    {files{"en_US/c.d.txt": hello, "en_US/c.d/a.txt": entry}, 2, "G:dot-in-category"},
		"one id twice":         {files{"en_US/c.d.txt": hello, "en_US/c.d/a.txt": entry, "en_US/c/d.a.txt": entry}, 2, "E:duplicate-id G:dot-in-category"},
		"clutter":              {files{"en_US/c/._a.txt": "\x00", "en_US/c/a.txt~": "x", "en_US/c/a.txt.bak": "x", "__MACOSX/a.txt": "x"}, 1, "G:resource-fork"},
		"capital extension":    {files{"en_US/c/a.TXT": entry, "en_US/c/wood.TXT": entry}, 2, "G:extension-case W:duplicate-file"},
		"broken, but ignored":  {files{"en_US/c/a.TXT": "[after]\n.gone\n[title]\n" + entry, "en_US/c/b.TXT": entry}, 2, "G:extension-case W:read-as-the-game"},
		"too many lines":       {files{subject: entry + strings.Repeat("\na", 100_001)}, 2, "E:limit"},
		"too many items":       {files{subject: "[items]" + strings.Repeat("\nm:a", 2001)}, 2, "E:limit"},
		"too long a title":     {files{subject: strings.Repeat("a", 1000) + entry}, 2, "E:limit"},
		"saved the wrong way":  {files{"en_US/c/a": entry, "en_US/c/b.md": entry}, 1, "W:not-a-page W:not-a-page"},
		"ANSI":                 {files{subject: "Caf\xe9" + item1 + hello}, 2, "W:not-utf-8"},
		"one locale twice":     {files{"en-us/index.txt": "x"}, 1, "E:duplicate-locale"},
		"partial translation":  {files{"de_DE/c/wood.txt": wood}, 1, "G:partial-locale"},
		"tree differs":         {files{"de_DE/c/wood.txt": "[after]\nhidden\n[title]\n" + wood}, 1, "G:partial-locale W:tree-differs"},
		"only in translation":  {files{"de_DE/c/a.txt": entry}, 1, "G:partial-locale W:only-in-translation"},
		"category elsewhere":   {files{"de_DE/d.txt": hello, "en_US/d/a.txt": entry}, 2, "G:no-folder G:partial-locale W:no-category-file"},
		"no English, only one": {files{"en_US/index.txt": "", "en_US/c.txt": "", "en_US/c/wood.txt": "", "de_DE/index.txt": hello, "de_DE/c.txt": hello, "de_DE/c/a.txt": entry}, 1, "G:no-english"},
		"no English, several":  {files{"en_US/index.txt": "", "en_US/c.txt": "", "en_US/c/wood.txt": "", "de_DE/c.txt": hello, "fr_FR/c.txt": hello}, 0, "E:no-default-locale G:no-folder G:no-folder"},
	} {
		b, found := readBook(c.changes)
		entries := 0
		if b != nil {
			entries = len(b.Default.Entries)
		}
		if entries != c.entries || codes(found) != c.codes {
			t.Errorf("%s: %d entries, with %s", name, entries, codes(found))
		}
	}
}

func TestFiguresBelongToTheirEntry(t *testing.T) {
	b, _ := readBook(files{
		subject: item1, "en_US/c/a.2.txt": item1,
		"en_US/c/a.png": "x", "en_US/c/a.screen.json": "x", "en_US/c/a.3.tml": "x", "en_US/c/a.2.tml": "x", "en_US/c/ab.png": "x",
		"de_DE/c/a.txt": item1, "de_DE/c/a.png": "x",
	})
	if got := fmt.Sprint(b.Editions[0].EntryByID["c.a"].Figures); got != "[de_DE/c/a.png en_US/c/a.screen.json en_US/c/a.3.tml]" {
		t.Errorf("the translation has %s", got)
	}
	if got := fmt.Sprint(b.Default.EntryByID["c.a"].Figures, b.Default.EntryByID["c.a.2"].Figures); got != "[en_US/c/a.png en_US/c/a.screen.json en_US/c/a.3.tml] [en_US/c/a.2.tml]" {
		t.Errorf("got %s", got)
	}
}

func TestFind(t *testing.T) {
	for _, dir := range []string{".", "Guide", "TechTree", "config/TechTree", "overrides/config/TechTree", "My Pack/.minecraft/config/techtree"} {
		if got, found := find(treeOf(files{strings.TrimPrefix(dir+"/en_us/index.txt", "./"): "x", "README.md": "x"})); !found || got != dir {
			t.Errorf("%s: found %q", dir, got)
		}
	}
	if got, found := find(treeOf(files{"mods/a.jar": "x", "docs/notes.txt": "x"})); found {
		t.Errorf("found %q", got)
	}
}

func FuzzPage(f *testing.F) {
	f.Add("[title]\nA #1\n[icon]\nm:a:1\n[After]\n.wood\nmod:log\n[text]\n§6a: <|>m:ax2<|>\n<|>m:b:0+{a:\n1}<|>\n---\nhttps://a.b/(c)")
	f.Fuzz(func(t *testing.T, content string) {
		_, found := readBook(files{subject: content, "de_DE/c/a.txt": content})
		for _, d := range found {
			if excerpt := d.Excerpt(); d.File == "" || len(d.Message)+len(excerpt.Before+excerpt.Marked+excerpt.After) > 800 || d.Column > len(d.Source)+1 {
				t.Errorf("got %+v", d)
			}
		}
	})
}
