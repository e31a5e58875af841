package screen

import (
	"fmt"
	"strconv"
	"testing"
)

// evaluated parses a binding with the keys set, and returns its value and whether it was doubted.
func evaluated(parse func(binder, string) *Expr, source string, bools map[string]bool, numbers map[string]float64) (float64, bool) {
	keys, doubted := keyring{byName: map[keyName]*Key{}}, false
	e := parse(binder{&keys, func(string, string) { doubted = true }}, source)
	for _, key := range keys.all {
		if key.Space == NumberKey {
			key.First = numbers[key.name]
		} else if bools[key.name] {
			key.First = 1
		}
	}
	return e.Number(), doubted
}

func TestConditions(t *testing.T) {
	for source, want := range map[string]string{
		"hot":                             "1 false",
		"Hot":                             "0 false",
		"And ( hot ; NOT(wet) ;; )":       "1 false",
		"or(wet;and(hot;or(wet;not(x))))": "1 false",
		"and(hot;wet)":                    "0 false",
		"and(hot,hot)":                    "0 true",
		"not(wet;wet)":                    "0 true",
		"not(or(hot;hot)":                 "1 true",
		"!wet":                            "0 true",
	} {
		value, doubted := evaluated(binder.boolean, source, map[string]bool{"hot": true}, nil)
		expect(t, source, fmt.Sprint(value, doubted), want)
	}
}

func TestNumbers(t *testing.T) {
	for source, want := range map[string]string{
		"heat":                         "30 false",
		"norm(heat;20;60)":             "0.25 false",
		"norm(heat;60;20)":             "0.75 false",
		"norm(heat;30;30)":             "0 false",
		"norm(clamp(heat;0;10);0;4e1)": "0.25 false",
		"clamp(-3;-2;2)":               "-2 false",
		"12":                           "0 true",
		"clamp(heat;0;most)":           "1 true",
		"clamp(heat;0;Infinity)":       "1 true",
	} {
		value, doubted := evaluated(binder.number, source, nil, map[string]float64{"heat": 30})
		expect(t, source, fmt.Sprint(value, doubted), want)
	}
}

func TestTooltips(t *testing.T) {
	for template, want := range map[string]string{
		"%s%%":                    "0.125%",
		"%s %s %d %s":             "0.125 12.5 13 13%",
		"%4$s of it, or %1$.2f%n": "13% of it, or 0.13\n",
		"%2$f":                    "12.500000",
		"%d":                      "unfilled",
		"100%":                    "unfilled",
		"%s%s%s%s%s":              "unfilled",
		"%0$s":                    "unfilled",
	} {
		got := "unfilled"
		if filled, fits := tooltip(template, literal(0.125)); fits {
			got = filled.Text()
		}
		expect(t, template, got, want)
	}
	whole, _ := tooltip("%s", literal(1))
	expect(t, "a whole fraction", whole.Text(), "1.0")
}

func TestKeysStartWhereMostIsShown(t *testing.T) {
	s := mustParse(t, "", `
		{"type": "button", "x": 0, "y": 0, "enabledIf": "and(hasPower;not(isJammed))", "visibleIf": "not(hasPower)"},
		{"type": "progress", "x": 0, "y": 0, "w": 1, "h": 1, "progressKey": "norm(data:fan_speed;0;9)"},
		{"type": "slider", "x": 0, "y": 0, "min": 10, "max": 40, "step": 10, "valueKey": "data:fan_speed"},
		{"type": "progress", "x": 0, "y": 0, "w": 1, "h": 1, "progressKey": "storedRF"},
		{"type": "progress", "x": 0, "y": 0, "w": 1, "h": 1, "progressKey": "norm(heat;200;0)"},
		{"type": "textField", "x": 0, "y": 0, "valueKey": "str(attr:heat)"},
		{"type": "textField", "x": 0, "y": 0, "valueKey": "heat"}`)
	var keys []string
	for _, key := range s.Keys {
		if keys = append(keys, fmt.Sprint(key.Label, "=", key.First)); key.Space == NumberKey {
			keys = append(keys, fmt.Sprint(key.Range))
		}
	}
	expect(t, "keys", keys, "[Has power=1 Jammed=0 Fan speed=20 {10 40 10} Stored RF=0.5 {0 1 0.01} heat=100 {0 200 1} attr:heat=50 {0 100 1} Heat=0]")
	expect(t, "for the browser", s.Global[0].EnabledIf.JSON(), `["and",0,["not",1]]`)
}

func FuzzBindings(f *testing.F) {
	f.Add("and(a;not(b))", "norm(clamp(x;-1;1e3);0;2)", "%2$.1f%% %s")
	f.Fuzz(func(t *testing.T, condition, number, template string) {
		if s, _ := parse(document("", fmt.Sprintf(`{"type": "progress", "x": 0, "y": 0, "w": 1, "h": 1, "visibleIf": %s, "progressKey": %s, "tooltipTemplate": %s}`,
			strconv.Quote(condition), strconv.Quote(number), strconv.Quote(template)))); s != nil {
			checkSound(t, s)
		}
	})
}
