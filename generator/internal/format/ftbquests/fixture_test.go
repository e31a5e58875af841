package ftbquests

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/theme"
)

// files is a game folder. A name that starts with "./" lies in the quest folder.
type files map[string]string

func (f files) write(t testing.TB) string {
	dir := t.TempDir()
	for name, content := range f {
		if within, isQuestFile := strings.CutPrefix(name, "./"); isQuestFile {
			name = questFolder + "/" + within
		}
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// oneChapter is a book with these quests in the chapter "one".
func oneChapter(quests string) files {
	return files{"./chapters/one.snbt": "{ id: \"C1\" quests: [\n" + quests + "\n] }"}
}

func (f files) with(name, content string) files {
	f[name] = content
	return f
}

func png(width, height int) string {
	return string(raster.Encode(image.NewNRGBA(image.Rect(0, 0, width, height))))
}

var defaultTheme = sync.OnceValue(func() *theme.Theme { return theme.Load(nil, theme.Look{}, &diag.Report{}) })

type loaded struct {
	*book.Book // nil if the reader gave up
	draft      *book.Draft
	report     *diag.Report
}

// open finds the book in a folder.
func open(t testing.TB, dir string) (format.Found, format.Input) {
	t.Helper()
	tree, err := source.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tree.Close)
	report := &diag.Report{}
	game := resources.Open(resources.Options{Source: dir}, report)
	t.Cleanup(game.Close)
	found := find(format.Places{Source: tree, Assets: game})
	if len(found) != 1 {
		t.Fatalf("found %d books", len(found))
	}
	return found[0], format.Input{
		Files: found[0].Files, Report: report, Assets: game, Recipes: recipes.Open(game, written.File{}, report),
		Say: func(key string, in locale.Code) string { return defaultTheme().Locale(in).Strings[key] },
	}
}

func resolve(draft *book.Draft, report *diag.Report) loaded {
	l := loaded{draft: draft, report: report}
	if draft != nil {
		draft.CheckReferences(nil, report)
		l.Book = book.Resolve(draft, book.Choices{}, report)
	}
	return l
}

func (f files) load(t testing.TB) loaded {
	t.Helper()
	found, in := open(t, f.write(t))
	return resolve(found.Read(in), in.Report)
}

// mistakes gives each diagnostic as "file:line code", less the one that every book without mods may get.
func (l loaded) mistakes() string {
	var all []string
	for _, d := range l.report.Sorted() {
		if d.Code != "no-mods" {
			all = append(all, fmt.Sprintf("%s:%d %s", filepath.Base(d.File), d.Line, d.Code))
		}
	}
	return strings.Join(all, ", ")
}

// quest finds one by the last digits of its id.
func (l loaded) quest(in locale.Code, digits string) *book.Entry {
	wanted, _ := parseID(digits)
	for _, entry := range l.Edition(in).AllEntries() {
		if entry.Name == wanted.String() {
			return entry
		}
	}
	return nil
}

// outline spells blocks out on one line, with styles as § codes and all else in brackets.
func outline(blocks []text.Block) string {
	var parts []string
	for _, block := range blocks {
		switch block := block.(type) {
		case text.Paragraph:
			parts = append(parts, spell(text.Line(block)))
		case text.PageBreak:
			parts = append(parts, "---")
		case text.Figure:
			picture := block.Held.(*text.Picture)
			parts = append(parts, fmt.Sprintf("[%s %dx%d align %d %s]", picture.Name, picture.Width, picture.Height, picture.Align, picture.Tooltip))
		case text.Untranslated:
			parts = append(parts, fmt.Sprintf("[in %s: %s]", block.Locale, outline(block.Body)))
		case text.AfterCompletion:
			parts = append(parts, "[later: "+outline(block)+"]")
		case text.Tasks:
			parts = append(parts, spellDeeds(block.Deeds)...)
		case text.Rewards:
			parts = append(parts, spellDeeds(block)...)
		case text.Table:
			for _, cells := range block.Rows {
				for _, cell := range cells {
					parts = append(parts, spell(cell))
				}
			}
		default:
			parts = append(parts, fmt.Sprintf("%T", block))
		}
	}
	return strings.Join(parts, " | ")
}

func spellDeeds(deeds []text.Deed) (parts []string) {
	for _, deed := range deeds {
		part := spell(deed.Words())
		for _, wanted := range deed.Items {
			part += " " + spellIngredient(wanted)
		}
		if deed.AnyOne {
			part += " (any)"
		}
		if deed.Optional {
			part += " (optional)"
		}
		parts = append(parts, part)
	}
	return parts
}

func spellIngredient(i item.Ingredient) string {
	switch i.Kind {
	case item.Item:
		return fmt.Sprintf("%d×%s", i.Amount, i.Stack.Name)
	case item.Matching:
		return fmt.Sprintf("%d×?%s", i.Amount, i.Stack.Name)
	default:
		return fmt.Sprintf("%d×#%s", i.Amount, i.Name)
	}
}

func spell(line text.Line) string {
	var s strings.Builder
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Span:
			if inline.Style != (text.Style{}) {
				fmt.Fprintf(&s, "<%s %s>", strings.ReplaceAll(inline.Style.Code(), text.Mark, ""), inline.Text)
			} else {
				s.WriteString(inline.Text)
			}
		case text.LineBreak:
			s.WriteString("↵")
		case text.Link:
			fmt.Fprintf(&s, "[%s](%s)", spell(inline.Content), inline.URL)
		case text.Reference:
			fmt.Fprintf(&s, "[%s](%s)", spell(inline.Content), inline.ID)
		case text.Hover:
			fmt.Fprintf(&s, "[%s]{%s}", spell(inline.Content), inline.Tip)
		case text.Key:
			fmt.Fprintf(&s, "[key %s]", inline)
		case text.Ingredient:
			s.WriteString(spellIngredient(inline.Ingredient))
		case text.Phrase:
			s.WriteString(strings.TrimPrefix(inline.Key, "deed_"))
			for _, value := range inline.Values {
				if words := spell(value.Content); words != "" && words != "0" {
					s.WriteString(" " + words)
				}
			}
		default:
			fmt.Fprintf(&s, "%T", inline)
		}
	}
	return s.String()
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("\ngot  %v\nwant %s", got, want)
	}
}
