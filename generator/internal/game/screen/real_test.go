package screen

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"packbook/internal/realdata"
)

func realFile(t *testing.T, name string) []byte {
	t.Helper()
	return realdata.Read(t, "data/machine-screens/"+name)
}

func realJSON(t *testing.T, name string, into any) {
	t.Helper()
	if err := json.Unmarshal(realFile(t, name), into); err != nil {
		t.Fatal(err)
	}
}

func TestRealExpressions(t *testing.T) {
	var cases struct {
		Bools        map[string]bool
		Numbers      map[string]float64
		Bool, Number []struct {
			Expr string
			Want any
		}
	}
	realJSON(t, "derived/expression-cases.json", &cases)
	expect(t, "cases", len(cases.Bool) > 0 && len(cases.Number) > 0, true)
	for _, c := range cases.Bool {
		value, _ := evaluated(binder.boolean, c.Expr, cases.Bools, cases.Numbers)
		expect(t, c.Expr, value == 1, c.Want)
	}
	for _, c := range cases.Number {
		if value, doubted := evaluated(binder.number, c.Expr, cases.Bools, cases.Numbers); c.Want == "error" {
			expect(t, c.Expr, doubted, true)
		} else {
			expect(t, c.Expr, value, c.Want)
		}
	}
}

func TestRealScreen(t *testing.T) {
	const name = "prototypemachinery/runtime-json.sample.json"
	var expected struct {
		Files map[string]struct {
			TabOrder, GlobalWidgets []string
			WidgetsByTab            map[string][]string
			Rects                   map[string][4]int
		}
	}
	realJSON(t, "expected.json", &expected)
	want := expected.Files[name]
	boxesOf := func(ids []string) (all []image.Rectangle) {
		for _, id := range ids {
			r := want.Rects[id]
			all = append(all, image.Rect(r[0], r[1], r[0]+r[2], r[1]+r[3]))
		}
		return all
	}
	s, warnings := parse(string(realFile(t, name)))
	expect(t, "warnings", warnings, "[]")
	expect(t, "on every tab", boxes(s.Global), boxesOf(want.GlobalWidgets))
	for i, id := range want.TabOrder {
		expect(t, "tab "+id, boxes(s.Tabs[i].Widgets), boxesOf(want.WidgetsByTab[id]))
	}
}

func TestEveryRealSkinIsKnown(t *testing.T) {
	var listed struct {
		Skins map[string]struct{ Texture string }
	}
	realJSON(t, "derived/skins.json", &listed)
	expect(t, "skins", len(skins), len(listed.Skins))
	for name, want := range listed.Skins {
		expect(t, name, "gui/"+skinPrefix+skins[strings.TrimPrefix(name, skinPrefix)].file+".png", want.Texture)
	}
}
