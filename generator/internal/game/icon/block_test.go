package icon

import "testing"

func TestBlockFollowsItsState(t *testing.T) {
	const faces = `"faces": {"up": {"texture": "#a"}, "north": {"texture": "#a"}, "east": {"texture": "#a"}}`
	model := func(to string) string {
		return `{"textures": {"a": "m:block/a"}, "elements": [{"from": [0,0,0], "to": ` + to + `, ` + faces + `}]}`
	}
	library := files{
		"pack/assets/m/textures/block/a.png":   strip(red),
		"pack/assets/m/models/block/low.json":  model("[16,4,16]"),
		"pack/assets/m/models/block/tall.json": model("[16,12,16]"),
		"pack/assets/m/blockstates/plain.json": `{"variants": {"size=low,lit=true": {"model": "m:block/low"}, "size=tall": [{"model": "m:block/tall"}]}}`,
		"pack/assets/m/blockstates/forge.json": `{"forge_marker": 1, "defaults": {"model": "m:low"}, "variants": {"inventory": [{}], "size": {"low": {"x": 0}, "tall": {"model": "m:tall"}}}}`,
		"pack/assets/m/blockstates/parts.json": `{"multipart": [{"apply": {"model": "m:block/low"}}, {"when": {"OR": [{"size": "huge|tall"}, {"lit": true}]}, "apply": {"model": "m:block/tall"}}]}`,
		"pack/assets/m/blockstates/mine.json":  `{"variants": {"": {"model": "m:block/low"}}}`,
		"pack/assets/m/blockstates/reed.json":  `{"variants": {"": {"model": "m:block/reed"}}}`,
		"pack/assets/m/models/block/reed.json": `{"parent": "block/cross", "textures": {"cross": "m:block/a"}}`,
		"own/m/mine.png":                       strip(blue),
	}.open(t)
	height := func(name, size string) (top float64) {
		if figure := library.Block(name, "size="+size); figure != nil {
			for _, quad := range figure.Quads {
				top = max(top, quad.Corner[1])
			}
		}
		return top
	}
	for _, name := range []string{"m:plain", "m:forge", "m:parts"} {
		if low, tall := height(name, "low"), height(name, "tall"); low != 4 || tall != 12 {
			t.Errorf("%s is %v and %v high", name, low, tall)
		}
	}
	if height("m:reed", "") != 16 {
		t.Error("a plant needs the client jar")
	}
	for _, name := range []string{"m:mine", "m:absent"} {
		if height(name, "low") != 0 {
			t.Errorf("%s has a model", name)
		}
	}
}
