package jsontree

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

type parseFunc func(string, []byte) (*Value, *diag.Diagnostic)

// show writes a value on one line, with text in angle brackets.
func show(v *Value) string {
	var parts []string
	switch v.Kind() {
	case Object:
		for _, member := range v.Members() {
			parts = append(parts, member.Name+"="+show(member.Value))
		}
		return "{" + strings.Join(parts, " ") + "}"
	case Array:
		for _, item := range v.Items() {
			parts = append(parts, show(item))
		}
		return fmt.Sprint(parts)
	case String:
		return "<" + v.Scalar() + ">"
	case Null:
		return "null"
	}
	return v.Scalar()
}

func TestDialects(t *testing.T) {
	for _, c := range []struct {
		parse         parseFunc
		content, want string
		liberties     []Liberty
	}{
		{ParseLenient, `{"a": "\u00e9\ud83d\ude00\ud83d\n\/\'", "b": "x` + "\r\n" + `y"}`, "{a=<é😀\uFFFD\n/'> b=<x\ny>}", nil},
		{ParseLenient, "# one\n{a = b-c; 'd' => TRUE /* two */, e: -1.5e3} // three", "{a=<b-c> d=true e=-1.5e3}", []Liberty{LooseSyntax}},
		{ParseLenient, `{"a": [1,,2,],}}`, "{a=[1 2]}", []Liberty{SpareComma, TextAfterEnd}},
		{ParseLenient, "[\"\xe9\"]", "[<\uFFFD>]", []Liberty{NotUTF8}},
		{ParseJSON5, "// one\n{$a: 'it\\'s \\x41\\&\\\nb', b: [+1, .5, 5., -0x1F, -Infinity,],\u00a0}", "{$a=<it's A&b> b=[+1 .5 5. -31 -Infinity]}", nil},
		{ParseJSON5, "\xff\xfe[\x001\x00]\x00", "[1]", []Liberty{ByteOrderMark}},
		{ParseSNBT, "# one\n{\n\t// two\n\ta: 1b b = -2.5d,, 0000000000000329: 9007199254740993L\n\tc: [I; 1 2]\n}", "{a=1 b=-2.5 0000000000000329=9007199254740993 c=[1 2]}", nil},
		{ParseSNBT, `{a: [#x 1A2B d 'e"' "\\&\n"] b: NaN c: null}`, "{a=[<#x> <1A2B> <d> <e\"> <\\&\n>] b=NaN c=null}", nil},
		{ParseSNBT, "\ufeff{a: [\"R\\&D\", 1]\r\n}}", "{a=[<RD> 1]}", []Liberty{ByteOrderMark, DroppedEscape, MixedList, TextAfterEnd}},
	} {
		root, mistake := c.parse("a", []byte(c.content))
		var liberties []Liberty
		for _, slip := range root.Slips() {
			liberties = append(liberties, slip.Liberty)
		}
		if got := show(root); got != c.want || !slices.Equal(liberties, c.liberties) {
			t.Errorf("%q: got %q with %v, %v", c.content, got, liberties, mistake)
		}
	}
}

func TestMistakesInDialects(t *testing.T) {
	for _, c := range []struct {
		parse        parseFunc
		content      string
		line, column int
		hint         string
	}{
		{ParseLenient, "{\"a\": 1\n \"b\": 2}", 2, 2, "a comma or"},
		{ParseLenient, `["c:\d"]`, 1, 6, "backslash"},
		{ParseLenient, "[1 /* open", 1, 11, "close every"},
		{ParseJSON5, "{a: b}", 1, 5, "quotes"},
		{ParseJSON5, "[1,,2]", 1, 4, "remove this comma"},
		{ParseJSON5, "{} {}", 1, 4, "one value"},
		{ParseSNBT, " \n", 1, 1, "delete it"},
		{ParseSNBT, "{\n\ta: \"open }\n}", 2, 12, "close the text"},
		{ParseSNBT, "{\n\ta: [{b: 1]\n}", 2, 11, "a } is missing"},
		{ParseSNBT, "{a: 1 # why\n}", 1, 7, "line of its own"},
		{ParseSNBT, "{a: }", 1, 5, "a value"},
		{ParseSNBT, "{\na: \"caf\xe9\"}", 2, 8, "UTF-8"},
		{ParseSNBT, strings.Repeat("[", 20000), 1, limit.Nesting + 1, "less deeply"},
	} {
		_, got := c.parse("a", []byte(c.content))
		if got == nil || got.Line != c.line || got.Column != c.column || !strings.Contains(got.Hint, c.hint) {
			t.Errorf("%.20q: got %.200v", c.content, got)
		}
	}
}

// FuzzDialects holds that no input crashes a parser, and that standard JSON means the same in its supersets.
func FuzzDialects(f *testing.F) {
	f.Add(`{"a": [1, -2e3, null, {"b": "\u00e9\ud83d\ude00"}], "c": false}`)
	f.Add("// a\n{a: [I; 1b 2L], 'b' = 0x1F; /* c */ d: \"\\x41\\&\",}")
	f.Fuzz(func(t *testing.T, content string) {
		standard, _ := Parse("a", []byte(strings.ToValidUTF8(content, "\x01")))
		for i, parse := range []parseFunc{ParseSNBT, ParseJSON5, ParseLenient} {
			root, mistake := parse("a", []byte(content))
			if mistake != nil {
				mistake.Excerpt()
			}
			for pending := []*Value{root}; len(pending) > 0; pending = pending[1:] {
				pending[0].Pos().Excerpt()
				pending = append(pending, pending[0].Items()...)
				for _, member := range pending[0].Members() {
					pending = append(pending, member.Key, member.Value)
				}
			}
			if i > 0 && standard != nil && !strings.ContainsAny(content, "\x00") && show(root) != show(standard) {
				t.Fatalf("dialect %d reads %q, and not %q: %v", i, show(root), show(standard), mistake)
			}
		}
	})
}
