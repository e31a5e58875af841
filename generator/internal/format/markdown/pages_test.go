package markdown

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

func readPages(t *testing.T, files map[string]string) (map[string]book.Translations, []diag.Diagnostic) {
	t.Helper()
	dir, folder := t.TempDir(), fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(dir, folder); err != nil {
		t.Fatal(err)
	}
	tree, err := source.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	var report diag.Report
	return FindPages(tree, []string{"files/world.zip", "rules.html"}, &report).Read(Options{}, locale.English, &report), report.Sorted()
}

func TestFrontMatterAsOtherProgramsWriteIt(t *testing.T) {
	for _, written := range []string{
		"---\ntitle: 'Rules: 1.10'\ndescription: >\n  Be\n  nice.\nlayout: page\ntags: [a, b]\n---\nText.",
		"\ufeff--- \r\n# a comment\r\nTitle: \"Rules: 1.10\"\r\ndescription: Be nice.\r\ndraft: no\r\n...\r\n\r\n# Rules: 1.10\r\nText.",
		"+++\ntitle = 'Rules: 1.10'\ndescription = 'Be nice.'\npublished = 2024-01-01\n[params]\ndraft = true\n+++\nText.",
	} {
		pages, found := readPages(t, map[string]string{"a.md": written})
		page := pages["a"][locale.English]
		if len(found) > 0 || page == nil || fmt.Sprint(page.Title, page.Description, text.Plain(page.Body)) != "[Rules: 1.10]Be nice.Text." {
			t.Errorf("%q: got %+v, %v", written, page, found)
		}
	}
	if pages, found := readPages(t, map[string]string{"a.md": "---\nBetween two rules.\n\n---\n"}); len(found) > 0 || len(pages["a"][locale.English].Body) != 3 {
		t.Errorf("a rule was taken for front matter: %v", found)
	}
}

func TestMistakesInFrontMatterHaveTheirLine(t *testing.T) {
	for written, line := range map[string]int{
		"---\ntitle: A\n\nText.":                               1,
		"---\nlayout: a\ntitle: Rules: all\n---":               3,
		"---\ntitle: A\norder: first\n---":                     3,
		"---\ntitle: [A]\n---":                                 2,
		"+++\ntitle = 'A'\ndraft = 'maybe'\n+++":               3,
		"+++\n\ntitle = A\n+++":                                3,
		"---\ntitle: A\n---\n\n[a](ftp:b)":                     5,
		"---\ntitle: " + strings.Repeat("a", 70_000) + "\n---": 1,
	} {
		if _, found := readPages(t, map[string]string{"a.md": written}); len(found) != 1 || found[0].Line != line {
			t.Errorf("%.60q: got %.300v", written, found)
		}
	}
}

func TestPagesComeInTheirOrderWithoutDrafts(t *testing.T) {
	pages, found := readPages(t, map[string]string{
		"a.md": "", "z.md": "---\norder: 1\n---", "to-do/a.markdown": "",
		"server/_index.md": "+++\nweight = 1\n+++", "server/a.md": "", "server/b.md": "---\nnav_order: 2\n---", "de_DE/server/a.md": "---\norder: 1\n---",
		"plan.md": "---\ndraft: true\n---", "de_DE/plan.md": "", "old.md": "---\npublished: false\n---",
	})
	rankOf := func(name string) int { return pages[name][locale.English].Rank }
	got := slices.SortedFunc(maps.Keys(pages), func(a, b string) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	if want := []string{"z", "a", "server", "server/b", "server/a", "to-do/a"}; len(found) > 0 || !slices.Equal(got, want) || pages["server/a"]["de_DE"].Rank != rankOf("server/a") {
		t.Errorf("got %v, %v", got, found)
	}
}

func TestLinksAsOtherProgramsWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"[a](rules.md)": "server/rules", "[a](../rules.md)": "rules", "[a](/server/rules/)": "server/rules", "[a](./)": "server",
		"[a](../First-Steps)": "First-Steps", "[a](../First-Steps.html)": "First-Steps", "[a](README.md#top)": "server#top",
		"[[first steps]]": "First-Steps", "[[Begin here|First Steps#top]]": "First-Steps#top", "[[No such page]]": "", "[[First Steps]](../rules.md)": "rules",
		"[a](/rules.html)": "rules.html", "[a](../../static/files/world.zip)": "files/world.zip", "[a](../plan.md)": "",
	} {
		pages, _ := readPages(t, map[string]string{
			"rules.md": "", "First-Steps.md": "", "plan.md": "---\ndraft: true\n---", "server/README.md": "", "server/rules.md": "",
			"server/a.md": written, "de_DE/server/a.md": written,
		})
		for code, page := range pages["server/a"] {
			got := ""
			for inline := range text.Inlines(page.Body) {
				if to, ok := inline.(text.Reference); ok {
					got = strings.TrimSuffix(to.ID+"#"+to.Fragment, "#")
				}
			}
			if got != want {
				t.Errorf("%s in %s leads to %q", written, code, got)
			}
		}
	}
}

func TestAsides(t *testing.T) {
	words := func(s string) text.Paragraph { return text.Paragraph(text.Words(s)) }
	for written, want := range map[string][]text.Block{
		"> [!tip]\n> Dig.":  {text.Callout{Kind: "tip", Body: []text.Block{words("Dig.")}}},
		"> [!NOTE]\n>\n> A": {text.Callout{Kind: "note", Body: []text.Block{words("A")}}},
		"a[^x][^x]\n\n[^x]: B": {
			text.Paragraph{text.Span{Text: "a"}, text.FootnoteMark{Number: 1}, text.FootnoteMark{Number: 1, IsRepeat: true}}, text.Footnotes{{words("B")}},
		},
		"**注意。**这里":                                       {text.Paragraph{text.Span{Text: "注意。", Style: text.Style{Effects: text.Bold}}, text.Span{Text: "这里"}}},
		"<!-- a\n\nb --> c\n\n<!--more-->\n\nd<!-- e -->": {words("c"), words("d")},
	} {
		if got, found := parse(Options{}, written); len(found) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %#v, %v", written, got, found)
		}
	}
	for _, written := range []string{`![](a.png "Below")`, "![](a.png)\n*Below*"} {
		got, _ := parse(Options{}, written)
		if figure, ok := got[0].(text.Captioned); !ok || figure.Caption.Plain() != "Below" || figure.Body[0].(text.Figure).File != "a.png" {
			t.Errorf("%q: got %#v", written, got)
		}
	}
}

func TestTemplateTagsAreNamedOutsideOfCode(t *testing.T) {
	_, found := parse(Options{}, "[a]({{< ref \"b\" >}})\n\n{% include c %}\n\n`{% d %}` {{e}}\n\n    {% f %}")
	if len(found) != 2 || found[0].Code != "template-tag" || found[1].Line != 12 {
		t.Errorf("got %v", found)
	}
}

func FuzzFrontMatter(f *testing.F) {
	f.Add("---\ntitle: &a A\ndescription: *a\norder: 1.5\ndraft: yes\n---\nText.")
	f.Add("+++\ntitle = 'A'\n[params]\nb = [1]\n+++\nText.")
	f.Fuzz(func(t *testing.T, content string) {
		if _, body := readFrontMatter("a.md", content, &diag.Report{}); !strings.HasSuffix(content, body) {
			t.Errorf("the body %q is not the page's end", body)
		}
	})
}
