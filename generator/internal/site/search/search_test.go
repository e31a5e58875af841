package search_test

import (
	"reflect"
	"slices"
	"testing"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/site/search"
)

func say(s string) text.Block { return text.Paragraph(text.Words(s)) }

func stack(t *testing.T, written string) item.Stack {
	t.Helper()
	read, err := item.ParseStack(written)
	if err != nil {
		t.Fatal(err)
	}
	return read.Stack
}

func TestWords(t *testing.T) {
	fold := func(body ...text.Block) text.Block { return text.Fold{Summary: text.Words("Hint"), Body: body} }
	cases := []struct {
		name string
		body []text.Block
		want []string
	}{
		{"no words", []text.Block{text.Gap{}, text.SlotRow{stack(t, "mod:gear")}, text.RawHTML("<b>x</b>")}, nil},
		{"every kind of block", []text.Block{
			text.Heading{Content: text.Words("Head")},
			text.List{Items: [][]text.Block{{say("one")}, {text.Quote{say("two")}}}},
			text.PageBreak{},
			text.Steps{{say("three")}},
			text.Table{Head: []text.Line{text.Words("a"), text.Words("b")}, Rows: [][]text.Line{{text.Words("c"), nil}}},
			text.Facts{{Label: text.Words("Cost"), Value: text.Words("5")}},
			text.Listing("/give"),
			text.Figure{File: "x.png", Caption: "A kiln"},
		}, []string{"Head\none\ntwo\nthree\na b c\nCost 5\n/give\nA kiln"}},
		{"items are named", []text.Block{
			text.Paragraph{text.ItemName{Name: "mod:gear"}, text.LineBreak{}, text.Slot(stack(t, "mod:rod")), text.Span{Text: "x"}},
			text.SlotRow{stack(t, `mod:rod:0+{display:{Name:"§aExcalibur"}}`)},
		}, []string{"Fine gear [Fine rod]x\nExcalibur"}},
		{"links", []text.Block{text.Paragraph{
			text.Link{URL: "https://example.org"}, text.Link{URL: "https://example.com", Content: text.Words(" site ")},
			text.Reference{Kind: text.ToArticle, Content: text.Words("rules")},
		}}, []string{"https://example.org site rules"}},
		{"what the page may not show is withheld", []text.Block{text.Paragraph{
			text.Span{Text: "See "}, text.Reference{Kind: text.ToEntry, ID: "a.secret", Content: text.Words("the dragon")},
			text.Span{Text: " or "}, text.Span{Text: "scrambled", Style: text.Style{Effects: text.Obfuscated}},
		}}, []string{"See … or …"}},
		{"a link that a reader's save may mask is marked", []text.Block{text.Paragraph{
			text.Reference{ID: "a.b", Content: text.Words("the\ufffb kiln")}, text.Reference{ID: "a.b"},
		}}, []string{"\ufff9entry:a.b\ufffathe kiln\ufffb\ufff9entry:a.b\ufffaKiln\ufffb"}},
		{"each locked part has covers of its own", []text.Block{
			text.Locked{Fact: "a", Body: []text.Block{say("one"), fold(text.Locked{Fact: "b", Body: []text.Block{say("two")}})}},
		}, []string{"", "", "", "", "one\nHint", "", "", "", "", "", "two"}},
		{"only a fold", []text.Block{fold(say("folded"))}, []string{"Hint", "", "folded"}},
		{"covers add up at any depth", []text.Block{
			say("open"),
			text.Steps{{text.AfterCompletion{say("late"), fold(say("both"))}}},
			fold(say("folded"), text.AfterCompletion{say("both again")}),
		}, []string{"open\nHint", "late\nHint", "folded", "both\nboth again"}},
	}
	// One gatherer serves all pages, and must carry nothing from one to the next.
	words := search.Words{ItemName: func(id item.ID) string { return "§bFine " + id.Path() }}
	words.Target = func(to text.Reference) (string, string, bool) { return "entry:" + to.ID, "§6Kiln", to.ID == "a.b" }
	for _, c := range slices.Concat(cases, cases) {
		if got := words.Of(c.body); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	if got := words.OfTitle([]string{"§lBold §kxx", ""}); !slices.Equal(got, []string{"Bold …", ""}) {
		t.Errorf("title: got %q", got)
	}
}

func TestItems(t *testing.T) {
	var items search.Items
	got := items.On([]item.ID{{Name: "mod:icon", Meta: 1}, {}}, []text.Block{
		text.SlotRow{stack(t, "mod:wool"), stack(t, "mod:wool:0"), stack(t, "mod:wool:0-3"), stack(t, "mod:wool:0x5")},
		text.Fold{
			Summary: text.Line{text.Link{Content: text.Line{text.ItemName{Name: "mod:icon", Meta: 1}}}},
			Body:    []text.Block{text.Paragraph{text.Slot(stack(t, "mod:key:2")), text.ItemName{Name: "mod:wool"}}},
		},
		text.Paragraph{text.Reference{Kind: text.ToEntry, Content: text.Line{text.Slot(stack(t, "mod:secret"))}}},
	}).Shows
	if want := [][]int{{0, 1, 2, 3}, {}, {2, 4}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	var specs []string
	for _, spec := range items.Specs {
		specs = append(specs, spec.String())
	}
	if want := []string{"mod:icon:1", "mod:wool:*", "mod:wool:0", "mod:wool:0-3", "mod:key:2"}; !slices.Equal(specs, want) {
		t.Errorf("got %v, want %v", specs, want)
	}
}
