package jsontree

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/limit"
)

func TestValuesKnowTheirPlace(t *testing.T) {
	root, mistake := Parse("a.json", []byte("\ufeff{\"n\": 1,\r\n \"list\": [true, \"돌\"],\r\n \"n\": 2.0}"))
	if mistake != nil {
		t.Fatal(mistake)
	}
	if n, _ := root.Get("n").Int(); n != 2 || len(root.Members()) != 3 {
		t.Errorf("n is %d, among %d members", n, len(root.Members()))
	}
	word := root.Get("list").Items()[1]
	if at := word.Pos(); at.Line != 2 || at.Excerpt().Marked != `"돌"` {
		t.Errorf("the word stands at %+v", at)
	}
	if _, ok := root.Get("no").Get("such").Text(); ok {
		t.Error("a missing field has text")
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		content      string
		line, column int
		hint         string
	}{
		{"", 1, 1, "delete it"},
		{"{\n \"a\": 1,\n}", 3, 1, "remove the comma"},
		{"{\"a\": 1\n \"b\": 2}", 2, 2, "a comma or"},
		{"{\"a\": [1\n", 1, 9, "close every"},
		{"{\"a\": \"b\n}", 1, 9, "close the text"},
		{`["c:\d"]`, 1, 6, "backslash"},
		{`{"a" 1}`, 1, 6, "a colon"},
		{`{"a": }`, 1, 7, "a value"},
		{`[1,, 2]`, 1, 4, "one comma"},
		{`[1, yes]`, 1, 5, "quotes"},
		{`[1}`, 1, 3, "closing bracket"},
		{"// note\n{}", 1, 1, "no comments"},
		{"{“a”: 1}", 1, 2, "straight"},
		{"{}}", 1, 3, "one value"},
		{strings.Repeat("[", 600) + strings.Repeat("]", 600), 1, limit.Nesting + 1, "less deeply"},
		{strings.Repeat("[", 20000), 1, limit.Nesting + 1, "less deeply"},
	} {
		_, got := Parse("a.json", []byte(c.content))
		if got == nil || got.Line != c.line || got.Column != c.column || !strings.Contains(got.Hint, c.hint) {
			t.Errorf("%.20q: got %.200v", c.content, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"a": [1, -2e3, null, {"b": "\u00e9"}], "c": false}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		root, mistake := Parse("a.json", data)
		if mistake != nil {
			if mistake.Excerpt(); json.Valid(data) && mistake.Code != "limit" {
				t.Fatal(mistake)
			}
			return
		}
		for pending := []*Value{root}; len(pending) > 0; pending = pending[1:] {
			v := pending[0]
			if !json.Valid([]byte(v.Source())) || v.Pos().Length < 1 {
				t.Fatalf("a value spans %q", v.Source())
			}
			pending = append(pending, v.Items()...)
			for _, member := range v.Members() {
				pending = append(pending, member.Key, member.Value)
			}
		}
	})
}

func TestNumbersKeepTheirDigits(t *testing.T) {
	root, _ := Parse("a.json", []byte(`[-8646911284551352321, 1e3, 1.5, 9223372036854775808, "7", "TRUE", "null"]`))
	items := root.Items()
	for i, want := range []int64{-8646911284551352321, 1000, 0, 0, 0} {
		if got, ok := items[i].Int64(); got != want || ok != (want != 0) {
			t.Errorf("%s is %d, %v", items[i].Source(), got, ok)
		}
	}
	seven, _ := items[4].Coerced().Int()
	yes, _ := items[5].Coerced().Bool()
	if seven != 7 || !yes || items[6].Coerced().Scalar() != "null" {
		t.Errorf("coerced to %d, %v and %q", seven, yes, items[6].Coerced().Scalar())
	}
}

func BenchmarkParse(b *testing.B) {
	quest := `{"questID:3": 12, "properties:10": {"name:8": "A \"quest\"", "isMain:1": 0, "tasks:9": [1, 2, 3]}},` + "\n    "
	for name, parse := range map[string]parseFunc{"standard": Parse, "lenient": ParseLenient} {
		for _, quests := range []int{20, 50_000} {
			data := []byte("[" + strings.Repeat(quest, quests) + "{}]")
			b.Run(fmt.Sprint(name, "/", quests), func(b *testing.B) {
				b.SetBytes(int64(len(data)))
				for b.Loop() {
					if _, mistake := parse("a.json", data); mistake != nil {
						b.Fatal(mistake)
					}
				}
			})
		}
	}
}
