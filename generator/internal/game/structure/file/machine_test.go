package file

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/structure"
)

func part(id, more string, pattern ...string) string {
	return fmt.Sprintf(`{"id": %q, "type": "template", "pattern": [%s]%s}`, id, strings.Join(pattern, ", "), more)
}

func at(x, y int, block, more string) string {
	return fmt.Sprintf(`{"pos": {"x": %d, "y": %d}, "blockId": %q%s}`, x, y, block, more)
}

const tower = `, "type": "SLICE", "minCount": 2, "maxCount": 5`

func TestMachineCells(t *testing.T) {
	const gold = `, "alternatives": [{"blockId": "wool", "meta": "4"}]`
	checkCells(t, "any ice@0 wool@4; ice@0 Tier = 2; gap; any not air; keep; any dirt@0 sand@0 block id regex: pattern = .*", "a.json", part("a", "",
		at(0, 0, "dirt", ""), at(1, 0, "ice", gold), at(2, 0, "ice", gold+`, "nbt": {"Tier": "2"}`), at(3, 0, "air", ""),
		`{"pos": {"x": 4}, "predicates": ["prototypemachinery:not_air"]}`, `{"pos": {"x": 5}, "predicates": ["prototypemachinery:any"]}`,
		`{"pos": {"x": 6}, "predicates": [{"id": "block_id_regex", "pattern": ".*"}], "display": {"blocks": [{"blockId": "dirt"}, {"blockId": "sand"}]}}`))
}

func TestChildrenFollowTheLastSlice(t *testing.T) {
	got := checkCells(t, "dirt@0; dirt@0; ice@0", "a.json", part("a", tower+`, "children": ["cap"]`, at(1, 0, "dirt", "")),
		"deep/b.json", part("cap", `, "offset": {"x": 1, "y": 1}`, at(0, 0, "ice", "")),
		"z.json", part("cap", "", at(9, 9, "sand", "")), "broken.json", "{")
	trimmed, _ := got.Trimmed()
	bill := trimmed.Bill()
	if plan := trimmed.Plan(bill); !reflect.DeepEqual(plan, []string{"@  A1", ".  A2", ".  B"}) {
		t.Errorf("the plan is %q", plan)
	}
	if dirt := bill.Lines[1]; dirt.Count != 2 || dirt.Adds[0] != 1 || bill.Lines[2].Adds[0] != 0 || got.Slices[0].Most != 5 {
		t.Errorf("got %+v in %+v", dirt, got.Slices)
	}
}

func TestTheControllerTakesItsCell(t *testing.T) {
	got := checkCells(t, "dirt@0; ice@0", "a.json", part("a", `, "offset": {"x": -1}`, at(0, 0, "dirt", ""), at(1, 0, "ice", "")))
	if trimmed, _ := got.Trimmed(); trimmed.Plan(trimmed.Bill())[0] != "A @" {
		t.Errorf("the plan is %q", trimmed.Plan(trimmed.Bill()))
	}
}

func TestValidators(t *testing.T) {
	got, _ := read("a.json", part("a", `, "validators": ["prototypemachinery:day_only", {"type": "my:height", "max": 64},
		{"id": "prototypemachinery:tile_nbt", "checks": [{"pos": {"x": 1}, "nbt": {"Fuel": "coal"}}]}]`))
	want := []structure.Requirement{{ID: "day_only"}, {ID: "my:height", Detail: "max = 64"}, {ID: "tile_nbt", At: &structure.Point{1}, Detail: "Fuel = coal"}}
	if !reflect.DeepEqual(got.Requirements, want) {
		t.Errorf("got %+v", got.Requirements)
	}
}

func TestMachineMistakes(t *testing.T) {
	dirt := at(1, 0, "dirt", "")
	for want, content := range map[string]string{
		`a.json:1 bad-structure: "id" is missing`:       `{"pattern": []}`,
		`a.json:2 bad-structure: "ring"`:                part("a", ",\n"+`"type": "ring"`),
		`a.json:1 bad-structure: "minCount" is missing`: part("a", `, "type": "slice"`),
		`a.json:1 bad-structure: "meta" should be`:      part("a", "", at(1, 0, "dirt", `, "meta": "x"`)),
		`a.json:1 bad-structure: "blockId" is missing`:  part("a", "", `{"pos": {}}`),
		`b.json:1 bad-structure: child of itself`:       part("a", `, "children": ["b"]`),
		`a.json:0 limit: 16777216 cells`:                part("a", tower+`, "minCount": 2000000000, "maxCount": 2000000000`, dirt),
		`a.json:0 limit: cells`:                         part("a", "", dirt, at(2000000000, 2000000000, "dirt", "")),
		`a.json:0 limit: children`:                      part("a", `, "children": [`+strings.Repeat(`"c", `, 2000)+`"c"]`),
	} {
		checkProblem(t, diag.Error, want, "a.json", content, "b.json", part("b", `, "children": ["a"]`), "c.json", part("c", ""))
	}
	checkProblem(t, diag.Warning, `a.json:1 missing-child: "b"`, "a.json", part("a", `, "children": ["b"]`, dirt))
	if got, problems := read("a.json", "{"); got != nil || len(problems) != 1 || problems[0].Severity != diag.Error {
		t.Errorf("bad JSON gave %v", problems)
	}
}

func FuzzMachine(f *testing.F) {
	fuzz(f, "a.json", part("a", tower+`, "sliceOffset": {"x": -1}, "offset": {"z": 1}, "children": ["b"], "validators": [{"id": "tile_nbt", "checks": [{}]}]`,
		at(1, 0, "dirt", `, "meta": 1, "alternatives": [{"blockId": "air", "nbt": {"a": "b"}}]`), `{"pos": {"y": 1}, "predicates": ["a"]}`))
}
