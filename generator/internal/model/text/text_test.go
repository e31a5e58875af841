package text

import (
	"reflect"
	"slices"
	"testing"
)

func TestCodes(t *testing.T) {
	want := Line{
		Span{Text: "a"},
		Span{Text: "b", Style: Style{Effects: Bold | Italic}},
		Span{Text: "c", Style: Style{Colour: 'a'}},
		Span{Text: "d", Style: Style{Colour: 'a'}},
		Span{Text: "e"},
	}
	if got := Styled("a§l§Ob§Ac§木d§re§"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAddresses(t *testing.T) {
	for written, want := range map[string]string{
		"See https://example.org/a.":              "https://example.org/a",
		"[url]http://example.org/?a=1#b[/url]":    "http://example.org/?a=1#b",
		"(https://example.org/wiki/Oven_(block))": "https://example.org/wiki/Oven_(block)",
		"见https://example.org/熔炉。好":               "https://example.org/熔炉",
		"javascript://f() ftp://a https:// b":     "",
	} {
		line, got := Line(nil).AppendLinked(Span{Text: written}), ""
		for _, inline := range line {
			if link, ok := inline.(Link); ok {
				got += link.URL
			}
		}
		if got != want || line.Plain() != written {
			t.Errorf("%s: linked %q in %q", written, got, line.Plain())
		}
	}
}

func TestNeedsSpace(t *testing.T) {
	for lines, want := range map[[2]string]bool{
		{"and", "more"}: true, {"and ", "more"}: false, {"熔炉", "烧炼"}: false, {"好。§r", "§6下"}: false,
		{"です", "ね"}: false, {"熔炉", "EU"}: true, {"печь", "и"}: true,
	} {
		if NeedsSpace(lines[0], lines[1]) != want {
			t.Errorf("%q: want %v", lines, want)
		}
	}
}

func TestBeforeCompletionReachesEveryDepth(t *testing.T) {
	secret := AfterCompletion{Paragraph(Words("secret"))}
	blocks := []Block{Paragraph(Words("open")), secret, Steps{{Fold{Words("fold"), []Block{Quote{List{Items: [][]Block{{secret}}}}}}}}}
	if got := Plain(BeforeCompletion(blocks)); got != "open\nfold" {
		t.Errorf("got %q", got)
	}
}

func TestTitlesKeepAnyColour(t *testing.T) {
	spans := []Span{{Text: "a", Style: Style{Colour: RGB(0x00ff0a), Effects: Bold}}, {Text: "b"}, {Text: "c", Style: Style{Colour: 'e'}}}
	coded := Coded(spans)
	if got := slices.Collect(new(Style).Spans(coded)); !slices.Equal(got, spans) || Strip(coded) != "abc" {
		t.Errorf("%q reads back as %v", coded, got)
	}
}

func TestRewritingReachesEveryInline(t *testing.T) {
	old := Words("old")
	blocks := []Block{Callout{Note, []Block{Locked{"fact", []Block{
		Table{Head: []Line{old}, Rows: [][]Line{{{Link{"https://example.org", Line{Hover{old, "tip"}}}}}}},
		Facts{{old, Say("key", Value{"name", old})}},
	}}}}}
	count := func(blocks []Block) (found int) {
		for inline := range Inlines(blocks) {
			if span, ok := inline.(Span); ok && span.Text == "old" {
				found++
			}
		}
		return found
	}
	changed := Rewriter{Inline: func(inline Inline) Inline {
		if _, ok := inline.(Span); ok {
			return Span{Text: "new"}
		}
		return inline
	}}.Blocks(blocks)
	if count(blocks) != 4 || count(changed) != 0 {
		t.Errorf("%d old spans in the original, %d in the copy", count(blocks), count(changed))
	}
}
