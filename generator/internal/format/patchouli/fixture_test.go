package patchouli

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

type files map[string]string

// Where the fixtures' mod keeps its book, as from Minecraft 1.20.
const (
	modBook  = "data/kiln/patchouli_books/guide/book.json"
	modPages = "assets/kiln/patchouli_books/guide/"
	english  = modPages + "en_us/"
)

// mod has a book with the category "basics", and these files.
func mod(more files) files {
	return files{
		modBook:                            `{"name": "Kilnwork", "landing_text": "Hello.", "use_resource_pack": true}`,
		english + "categories/basics.json": `{"name": "Basics", "description": "Start here."}`,
	}.with(more)
}

func entryWith(fields string) string {
	return `{"name": "Clay", "category": "kiln:basics", ` + fields + `}`
}

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) below(dir string) files {
	moved := files{}
	for name, content := range f {
		moved[dir+name] = content
	}
	return moved
}

func (f files) mapped() fstest.MapFS {
	mapped := fstest.MapFS{}
	for name, content := range f {
		mapped[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return mapped
}

func zipped(f files) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_ = archive.AddFS(f.mapped())
	_ = archive.Close()
	return data.Bytes()
}

func blankPNG(side int) string {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side)))
	return data.String()
}

// loaded is the first book of a source.
type loaded struct {
	*book.Book // nil if there is none
	found      []format.Found
	report     *diag.Report
}

func load(t testing.TB, f files, flags ...string) loaded {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "source")
	if err := os.CopyFS(dir, f.mapped()); err != nil {
		t.Fatal(err)
	}
	return open(t, dir, flags...)
}

func open(t testing.TB, location string, flags ...string) loaded {
	t.Helper()
	tree, err := source.Open(location)
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	game := resources.Open(resources.Options{Source: location}, &diag.Report{})
	defer game.Close()
	return readFirst(tree, game, flags)
}

func readFirst(tree *source.Tree, game *resources.Game, flags []string) loaded {
	got := loaded{found: find(format.Places{Source: tree, Assets: game}), report: &diag.Report{}}
	if len(got.found) == 0 {
		return got
	}
	in := format.Input{Files: got.found[0].Files, Report: got.report, Assets: game, Recipes: recipes.Open(game, written.File{}, got.report), Flags: flags}
	if draft := got.found[0].Read(in); draft != nil {
		draft.CheckReferences(nil, got.report)
		got.Book = book.Resolve(draft, book.Choices{}, got.report)
	}
	return got
}

// said has the file's name, the line and the code of each diagnostic.
func (l loaded) said() string {
	var lines []string
	for _, d := range l.report.Sorted() {
		lines = append(lines, fmt.Sprintf("%s:%d %s", filepath.Base(d.File), d.Line, d.Code))
	}
	return strings.Join(lines, "; ")
}

func (l loaded) in(code locale.Code) *book.Edition {
	for _, edition := range l.Editions {
		if edition.Locale == code {
			return edition
		}
	}
	return nil
}

// ids lists the entries, category by category, in reading order.
func (l loaded) ids() string {
	if l.Book == nil {
		return "no book: " + l.said()
	}
	var ids []string
	for _, category := range l.Default.Categories {
		for _, e := range category.Entries {
			ids = append(ids, e.ID)
		}
	}
	return strings.Join(ids, " ")
}

func outline(blocks []text.Block) string {
	var parts []string
	for _, block := range blocks {
		parts = append(parts, outlineBlock(block))
	}
	return strings.Join(parts, " | ")
}

func outlineBlock(block text.Block) string {
	head := strings.TrimPrefix(fmt.Sprintf("%T", block), "text.")
	switch block := block.(type) {
	case text.Paragraph:
		return spell(text.Line(block))
	case text.Heading:
		return "# " + spell(block.Content)
	case text.Anchor:
		return "@" + string(block)
	case text.Recipe:
		return strings.TrimSpace("recipe " + block.ID + " " + block.Caption)
	case text.Figure:
		if built, ok := block.Held.(*text.Multiblock); ok {
			return strings.TrimSpace(fmt.Sprint(len(built.Blocks), map[bool]string{true: " shown ", false: " built "}[built.PictureOnly], block.Caption))
		}
		return fmt.Sprint(block.Held.(*text.Picture).Name, block.Held.(*text.Picture).Crop)
	case text.Locked:
		head = block.Fact
	case text.Untranslated:
		head = string(block.Locale)
	default:
	}
	var parts []string
	for _, inner := range text.Inner(block) {
		parts = append(parts, outline(inner))
	}
	for line := range text.Lines(block) {
		parts = append(parts, spell(line))
	}
	return head + "(" + strings.Join(parts, "; ") + ")"
}

func spell(line text.Line) string {
	var s strings.Builder
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			s.WriteString(spellSpan(inline))
		case text.Reference:
			fmt.Fprintf(&s, "[%s](%s)", spell(inline.Content), strings.TrimSuffix(inline.ID+"#"+inline.Fragment, "#"))
		case text.Link:
			fmt.Fprintf(&s, "[%s](%s)", spell(inline.Content), inline.URL)
		case text.Hover:
			fmt.Fprintf(&s, "[%s]?%s?", spell(inline.Content), inline.Tip)
		case text.Phrase:
			fmt.Fprintf(&s, "<%s>", strings.TrimSpace(strings.TrimPrefix(inline.Key, "book_")+" "+spell(text.Within(inline))))
		case text.Key:
			fmt.Fprintf(&s, "<key %s>", string(inline))
		case text.Ingredient:
			fmt.Fprintf(&s, "<%s%s×%d>", inline.Name, inline.Stack.Name, inline.Amount)
		case text.LineBreak:
			s.WriteString("⏎")
		default:
			fmt.Fprintf(&s, "%T", inline)
		}
	}
	return s.String()
}

func spellSpan(span text.Span) string {
	style := ""
	if value, isExact := span.Style.Colour.RGB(); isExact {
		style = fmt.Sprintf("%06x", value)
	} else if span.Style.Colour != 0 {
		style = string(rune(span.Style.Colour))
	}
	for bit, mark := range "?*~_/" {
		if span.Style.Effects&(1<<bit) != 0 {
			style += string(mark)
		}
	}
	if style == "" {
		return span.Text
	}
	return "{" + style + " " + span.Text + "}"
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("\ngot  %v\nwant %s", got, want)
	}
}
