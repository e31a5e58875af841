package screen

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

func document(options, widgets string) string {
	return `{"canvas": {"width": 200, "height": 100}, "options": {` + options + `}, "widgets": [` + widgets + `]}`
}

func parse(content string) (*Screen, []diag.Diagnostic) {
	var report diag.Report
	return Read("a.screen.json", []byte(content), &report), report.Sorted()
}

func mustParse(t *testing.T, options, widgets string) *Screen {
	t.Helper()
	s, warnings := parse(document(options, widgets))
	if len(warnings) > 0 {
		t.Fatalf("%s: %+v", widgets, warnings)
	}
	return s
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectWarning(t *testing.T, warnings []diag.Diagnostic, words string) {
	t.Helper()
	if len(warnings) != 1 {
		t.Fatalf("want one warning with %q, got %+v", words, warnings)
	}
	if w := warnings[0]; w.Severity != diag.Warning || w.File == "" || w.Hint == "" || !strings.Contains(w.Message+" "+w.Hint, words) {
		t.Errorf("want a warning with %q, got %+v", words, w)
	}
}

func TestTabs(t *testing.T) {
	const three = `"tabs": [{"id": "m"}, {"id": " "}, {"id": "z", "label": "Last"}, {"id": "a"}, {"id": "m"}]`
	for _, c := range []struct{ options, widgets, want string }{
		{``, ``, "Main"},
		{`"backgroundB": {"texturePath": "b"}`, ``, "Extension"},
		{`"backgroundA": {"texturePath": "a"}, "activeBackground": "B"`, `{"type": "button", "x": 0, "y": 0, "tabId": "B"}`, "Extension Main"},
		{three + `, "backgroundB": {"texturePath": "b"}`, ``, "m a Last"},
		{three + `, "activeTabId": "z", "activeBackground": "a"`, ``, "Last a m"},
		{three + `, "activeTabId": "none"`, ``, "a m Last"},
	} {
		var labels []string
		for _, tab := range mustParse(t, c.options, c.widgets).Tabs {
			labels = append(labels, tab.Label)
		}
		expect(t, c.options, strings.Join(labels, " "), c.want)
	}
	tabs := mustParse(t, three, "").Tabs
	expect(t, "buttons", []int{tabs[0].Button.Min.Y, tabs[1].Button.Min.Y, tabs[2].Button.Min.Y}, []int{0, 22, 48})
	expect(t, "no background", tabs[0].Background == nil, true)
}

func boxes(widgets []*Widget) (all []image.Rectangle) {
	for _, w := range widgets {
		all = append(append(all, w.Box), boxes(w.Children)...)
	}
	return all
}

func TestSizesAndLayout(t *testing.T) {
	const (
		button = `{"type": "button", "x": 0, "y": 0}`
		slot   = `{"type": "slotGrid", "x": 1, "y": 2, "cols": 1, "rows": 1}`
	)
	for widget, want := range map[string]string{
		`"type": "TOGGLE_BUTTON"`:                                                                             "[(10,20)-(37,35)]",
		`"type": "slider"`:                                                                                    "[(10,20)-(110,34)]",
		`"type": "inputBox", "width": "30", "h": 9.9`:                                                         "[(10,20)-(40,29)]",
		`"type": "slotGrid", "cols": 3, "rows": 2, "w": 5`:                                                    "[(10,20)-(64,56)]",
		`"type": "slotGrid", "cols": 1e9, "rows": 1`:                                                          "[(10,20)-(4106,38)]",
		`"type": "player_inventory"`:                                                                          "[(10,20)-(172,96)]",
		`"type": "scroll", "w": 9, "h": 9, "children": [` + slot + `]`:                                        "[(10,20)-(19,29) (1,2)-(19,20)]",
		`"type": "row", "spacing": 2, "h": 25, "children": [` + button + `,` + slot + `]`:                     "[(10,20)-(57,45) (0,5)-(27,20) (30,5)-(48,23)]",
		`"type": "column", "children": [` + button + `,` + slot + `]`:                                         "[(10,20)-(37,53) (0,0)-(27,15) (5,17)-(23,35)]",
		`"type": "row", "children": [{"type": "row", "x": 0, "y": 0}, ` + button + `]`:                        "[(10,20)-(55,38) (0,0)-(0,0) (18,1)-(45,16)]",
		`"type": "grid", "cols": 2, "row_spacing": 3, "children": [` + slot + `,` + button + `,` + slot + `]`: "[(10,20)-(55,64) (1,4)-(19,22) (18,3)-(45,18) (1,26)-(19,44)]",
	} {
		expect(t, widget, boxes(mustParse(t, "", `{"x": 10, "y": 20, `+widget+`}`).Global), want)
	}
}

func TestViewHoldsWhatSticksOut(t *testing.T) {
	s := mustParse(t, "", `{"type": "button", "x": -20, "y": 95}, {"type": "button", "x": -9999, "y": 0}`)
	expect(t, "view", s.View, image.Rect(-20, 0, 200, 110))
}

func TestLooks(t *testing.T) {
	w := mustParse(t, "", `
		{"type": "text", "x": 0, "y": 0, "w": 9, "h": 9, "text": "§cHot", "color": "#80112233", "align": "Center"},
		{"type": "text", "x": 0, "y": 0, "w": 9, "h": 9, "color": "red;top:0", "shadow": false},
		{"type": "toggle", "x": 0, "y": 0, "textOn": "Yes", "textureOnPath": " /mod:textures/gui/on.png"},
		{"type": "progress", "x": 0, "y": 0, "w": 9, "h": 9, "baseTexturePath": "base", "runTexturePath": "gui/run.png"},
		{"type": "textField", "x": 0, "y": 0, "inputType": "long", "maxLong": 9223372036854775807},
		{"type": "scroll", "x": 0, "y": 0, "w": 9, "h": 9, "direction": "x"}`).Global
	expect(t, "text", []any{w[0].Name, w[0].Colour, w[0].Align, w[0].Shadow}, "[Hot #112233 center true]")
	expect(t, "bad colour", []any{w[1].Colour, w[1].Shadow}, "[#ffffff false]")
	expect(t, "toggle", []any{w[2].TextOn, w[2].Text, w[2].ArtOn.Namespace, w[2].ArtOn.Path}, "[Yes OFF mod gui/on]")
	expect(t, "progress", []any{w[3].Art.Namespace, w[3].Art.Path, w[3].Value.Number()}, "[prototypemachinery gui/run 0.5]")
	expect(t, "field", []any{w[4].Whole, w[4].Max}, "[true 9223372036854775807]")
	expect(t, "scroll", []any{w[5].ScrollX, w[5].ScrollY}, "[true true]")
}

func TestWarningsKeepTheRest(t *testing.T) {
	const at = `"x": 0, "y": 0, `
	nested := func(depth int) string {
		return strings.Repeat(`{`+at+`"type": "row", "children": [`, depth) + `{` + at + `"type": "button"}` + strings.Repeat("]}", depth)
	}
	mustParse(t, "", nested(limit.ScreenNesting))
	for widget, want := range map[string]string{
		`7`:                             "has no type",
		`{` + at + `"type": "buton"}`:   `did you mean "button"?`,
		`{"type": "button", "id": "b"}`: `"b" is left out: it has no "x"`,
		`{` + at + `"type": "text", "width": 9, "h": 9}`:                  `no "w"`,
		`{` + at + `"type": "image", "w": 9, "h": 9}`:                     `no "texture"`,
		`{` + at + `"type": "scroll", "w": 0, "h": 9}`:                    "no area",
		`{` + at + `"type": "button", "tabId": "a"}`:                      `no tab "a"`,
		`{` + at + `"type": "row", "children": {}}`:                       "not a list",
		`{` + at + `"type": "row", "childrenIds": ["b"]}`:                 "runtime JSON",
		`{` + at + `"type": "toggle", "skin": "gui_states/swich/normal"}`: `"gui_states/switch/normal"?`,
		`{` + at + `"type": "button", "visibleIf": "xor(a;b)"}`:           "name of a key",
		`{` + at + `"type": "button", "enabledIf": "true"}`:               "not a value",
		`{` + at + `"type": "slider", "valueKey": "norm(a;0;b)"}`:         "counts as 1",
		`{` + at + `"type": "slider", "valueKey": "clamp(a;2;1)"}`:        "crashes",
		nested(limit.ScreenNesting + 1):                                   "more than 32 deep",
	} {
		s, warnings := parse(document("", widget+`, {`+at+`"type": "playerInventory"}`))
		expectWarning(t, warnings, want)
		expect(t, "the next widget", s.Global[len(s.Global)-1].Kind, Inventory)
	}
}

func TestRejectedScreens(t *testing.T) {
	var tabs []string
	for i := range limit.ScreenTabs + 1 {
		tabs = append(tabs, fmt.Sprintf(`{"id": %d}`, i))
	}
	rows := func(count int) string {
		return strings.Join(slices.Repeat([]string{`{"type": "row", "x": 0, "y": 0}`}, count), ",")
	}
	for content, want := range map[string]string{
		document(`"tabs": [{"id": 1}, {"id": 2}]`, rows(limit.ScreenWidgets/2+1)): "tabs together",
		`{"canvas": `: "not valid JSON",
		`[]`:          "no canvas size",
		`{"canvas": {"width": 99999, "height": 1}}`:             "1 to 4096",
		document("", `{"type": "button", "x": "left", "y": 0}`): `"left" is not a number`,
		document("", `{"type": "slider", "x": "NaN", "y": 0}`):  `"NaN" is not a number`,
		document(`"tabs": [`+strings.Join(tabs, ",")+`]`, ""):   "16 tabs",
		document("", rows(limit.ScreenWidgets+1)):               "2000 widgets",
	} {
		s, warnings := parse(content)
		expectWarning(t, warnings, want)
		expect(t, want, s == nil, true)
	}
}

func TestCut(t *testing.T) {
	// Each pixel holds its own place.
	texture := func(side int) *image.NRGBA {
		picture := image.NewNRGBA(image.Rect(0, 0, side, side))
		for i := range side * side {
			picture.Pix[4*i], picture.Pix[4*i+1] = byte(i%side), byte(i/side)
		}
		return picture
	}
	for _, c := range []struct {
		art  artName
		side int
		want string
	}{
		{artName{width: 7, guides: true, Border: Border{Left: 1, Right: 2}}, 7, "[0 2 3 5 6] from row 0 of 7"},
		{artName{width: 5, guides: true, Border: Border{Left: 1, Top: 1}}, 10, "[0 1 4 5 6 7 8 9] from row 0 of 8"},
		{artName{width: 4, crop: image.Rect(1, 2, 3, 3)}, 8, "[2 3 4 5] from row 4 of 2"},
	} {
		part := (&Art{artName: c.art}).Cut(texture(c.side))
		var columns []int
		for x := range part.Rect.Dx() {
			columns = append(columns, int(part.NRGBAAt(x, 0).R))
		}
		expect(t, "cut", fmt.Sprint(columns, " from row ", part.NRGBAAt(0, 0).G, " of ", part.Rect.Dy()), c.want)
	}
}

// checkSound holds a screen to what drawing relies on.
func checkSound(t *testing.T, s *Screen) {
	t.Helper()
	var check func([]*Widget)
	check = func(widgets []*Widget) {
		for _, w := range widgets {
			if w.Box.Dx() < 0 || w.Box.Dy() < 0 {
				t.Errorf("box %v", w.Box)
			}
			for _, e := range []*Expr{w.Value, w.Tooltip, w.VisibleIf, w.EnabledIf} {
				if e != nil && (e.JSON() == "" || math.IsNaN(e.Number()) || len(e.Text()) > 4*limit.ScreenText) {
					t.Errorf("expression %+v", e)
				}
			}
			check(w.Children)
		}
	}
	check(append(s.Tabs[0].Widgets, s.Global...))
	for _, key := range s.Keys {
		if !(key.Range.Step > 0) || math.IsNaN(key.First) || math.IsInf(key.First, 0) {
			t.Errorf("key %+v", key)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(document(`"tabs": [{"id": "a"}], "backgroundA": {"texturePath": "a:b"}`, `{"type": "grid", "x": 0, "y": 0, "cols": 2, "children": [
		{"type": "slider", "x": 1, "y": 2, "min": -1, "step": 0.1, "valueKey": "v", "skin": "gui_states/slider/m/x/normal"},
		{"type": "column", "x": 0, "y": 0, "spacing": -40, "visibleIf": "or(a;not(b))", "children": [{"type": "slotGrid", "x": 0, "y": 0, "cols": 1, "rows": 1}]}]}`))
	f.Fuzz(func(t *testing.T, content string) {
		if s, warnings := parse(content); s != nil {
			checkSound(t, s)
		} else if len(warnings) == 0 {
			t.Error("rejected without a word")
		}
	})
}
