package nbt

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/limit"
)

func TestParseText(t *testing.T) {
	for written, want := range map[string]Compound{
		`{}`:                                   {},
		`{display:{Name:My Sword}}`:            {"display": Compound{"Name": "My Sword"}},
		`{ench:[0:{id:16s,lvl:1s},],}`:         {"ench": List{Compound{"id": int64(16), "lvl": int64(1)}}},
		`{ "a" : "x\"\u00a7}" , 'b': 'it\'s'}`: {"a": `x"§}`, "b": "it's"},
		`{a:1.5f,b:-3L,c:true,d:[I;1,2],e:1x}`: {"a": 1.5, "b": int64(-3), "c": int64(1), "d": List{int64(1), int64(2)}, "e": "1x"},
		`{GT.Stats:{id:minecraft:stone}}`:      {"GT.Stats": Compound{"id": "minecraft:stone"}},
		`{path:"C:\pack"}`:                     {"path": `C:\pack`},
	} {
		got, rest, err := ParseText(written + "x2")
		if err != nil || rest != "x2" || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %#v, rest %q, error %v", written, got, rest, err)
		}
	}
}

func TestParseTextRejects(t *testing.T) {
	for _, written := range []string{"", "[1]", "{a", "{a:1", `{a:"x}`, "{a:[1}", "{a:{b:1} c}"} {
		if _, _, err := ParseText(written); err == nil {
			t.Errorf("%q was accepted", written)
		}
	}
	if _, _, err := ParseText(strings.Repeat("{a:", 200_000)); !errors.As(err, new(limit.Error)) {
		t.Errorf("deep nesting gave %v", err)
	}
}

func FuzzParseText(f *testing.F) {
	f.Add(`{display:{Name:My Sword,Lore:["a\n",'b']},ench:[0:{id:16s}],x:[I;1]}`)
	f.Fuzz(func(t *testing.T, written string) {
		if tag, rest, err := ParseText(written); err == nil && (tag == nil || !strings.HasSuffix(written, "}"+rest)) {
			t.Errorf("tag %v, rest %q", tag, rest)
		}
	})
}
