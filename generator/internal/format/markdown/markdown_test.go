package markdown

import (
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

func parse(options Options, content string) ([]text.Block, []diag.Diagnostic) {
	var report diag.Report
	blocks := New(options).Parse(content, diag.Pos{File: "page.md", Line: 10}, &report)
	return blocks, report.Sorted()
}

func TestSlotsAndCodes(t *testing.T) {
	gear := item.Stack{Spec: item.Spec{Name: "Build|Craft:gear_big", Metas: item.Only(1)}, Count: 2}
	blocks, found := parse(Options{}, "<|>Build|Craft:gear_big:1x2<|>\n\n§6**a** `<|>`\n\n| h |\n|---|\n| <|>Build\\|Craft:gear_big:1x2<|> |")
	gold := func(effects text.Effects) text.Style { return text.Style{Colour: '6', Effects: effects} }
	want := []text.Block{
		text.SlotRow{gear},
		text.Paragraph{text.Span{Text: "a", Style: gold(text.Bold)}, text.Span{Text: " ", Style: gold(0)}, text.Span{Text: "<|>", Style: gold(text.Monospace)}},
		text.Table{Head: []text.Line{text.Words("h")}, Align: []text.Alignment{text.AlignStart}, Rows: [][]text.Line{{{text.Slot(gear)}}}},
	}
	if len(found) > 0 || !reflect.DeepEqual(blocks, want) {
		t.Errorf("got %#v, %v", blocks, found)
	}
}

func TestLinks(t *testing.T) {
	for written, want := range map[string]text.Reference{
		"[](entry:metal.iron)":      {Kind: text.ToEntry, ID: "metal.iron"},
		"<entry:metal.iron>":        {Kind: text.ToEntry, ID: "metal.iron"},
		"[](<category:My Metal>)":   {Kind: text.ToCategory, ID: "My Metal"},
		"[](../faq.md#%E6%9C%A8)":   {Kind: text.ToArticle, ID: "faq", Fragment: "木"},
		"[](#top)":                  {Kind: text.ToHeading, Fragment: "top"},
		"[](/files/my%20world.zip)": {Kind: text.ToFile, ID: "files/my world.zip"},
	} {
		blocks, _ := parse(Options{}, "one\n\ntwo\nthree "+written)
		line := blocks[1].(text.Paragraph)
		got := line[len(line)-1].(text.Reference)
		if want.At = got.At; got.At.Line != 13 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", written, got)
		}
	}
	blocks, found := parse(Options{}, "[a](javascript:f()) <javascript:f()>")
	for inline := range text.Inlines(blocks) {
		if _, isSpan := inline.(text.Span); !isSpan || len(found) != 1 {
			t.Errorf("a script became %#v, with %v", inline, found)
		}
	}
}

func TestDialects(t *testing.T) {
	const content = "<div>a</div>\n\nb\n---\n"
	if blocks, _ := parse(Options{PageBreaks: true}, content); text.Plain(blocks) != "<div>a</div>\nb" || blocks[2] != (text.PageBreak{}) {
		t.Errorf("got %#v", blocks)
	}
	if blocks, _ := parse(Options{RawHTML: true}, content); blocks[0] != text.RawHTML("<div>a</div>\n") || blocks[1].(text.Heading).Anchor != "b" {
		t.Errorf("got %#v", blocks)
	}
}

func TestTangledInputIsRefused(t *testing.T) {
	for _, unit := range []string{">", "- ", "[a](", "[^a]\n\n", "*a _", "|a|b|\n"} {
		if _, found := parse(Options{}, strings.Repeat(unit, 100_000)); len(found) != 1 || found[0].Code != "limit" {
			t.Errorf("%q: got %d diagnostics", unit, len(found))
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# §6A\n\n- [x] *a* ~~b~~ `c` <|>m:a<|> [d](entry:a.b#c) ![e](f.png) www.example.org\n\n> a\n\n| a |\n|--:|\n| b |\n\n```\nc\n```")
	f.Add("> [!NOTE]\n> a[^1] <!-- b --> [[c|d]] **注。**意\n\n![e](f.png \"g\")\n\n<!-- h --> {% i %}\n\n[^1]: j")
	f.Fuzz(func(t *testing.T, content string) {
		blocks, _ := parse(Options{}, content)
		for inline := range text.Inlines(blocks) {
			link, isLink := inline.(text.Link)
			scheme, _, _ := strings.Cut(link.URL, ":")
			if _, isRaw := inline.(text.RawInline); isRaw || isLink && !isWebScheme(scheme) {
				t.Errorf("got %#v", inline)
			}
		}
	})
}
