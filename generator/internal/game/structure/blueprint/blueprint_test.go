package blueprint

import (
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/diag"
)

const village = "\ufeff# public plan no\r\npublic plan hut A small hut # of oak\r\n\tOPTION float\r\nOPTION DRY, FLOAT\r\nAUTO 20 Plains, Birch Forest\r\n" +
	"BLOCK 1 2 3 stone\r\nEND\r\nOPTION RECURSIVE\r\nprivate plan _roof Roof\r\nAUTO 5 Desert\r\nEND\r\nPUBLIC PLAN well\r\nauto 7 All\r\n"

func TestOnlyPublicPlansAreListed(t *testing.T) {
	report := &diag.Report{}
	want := []*Plan{{"hut", "A small hut", []string{"DRY", "FLOAT"}, 20, []string{"Plains", "Birch Forest"}}, {Name: "well", Chance: 7}}
	if got := Read("a.bp", []byte(village), report); !reflect.DeepEqual(got, want) || len(report.Sorted()) > 0 {
		t.Errorf("got %+v, with %v", got, report.Sorted())
	}
}

func TestBadLinesAreNamed(t *testing.T) {
	report := &diag.Report{}
	plans := Read("a.bp", []byte("public plan\npublic plan a\nAUTO often Plains\n"), report)
	if problems := report.Sorted(); len(plans) != 1 || plans[0].Chance != 0 || len(problems) != 2 || problems[0].Line != 1 || problems[1].Line != 3 {
		t.Errorf("got %+v, with %v", plans, problems)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(village)
	f.Fuzz(func(t *testing.T, content string) {
		for _, plan := range Read("a.bp", []byte(content), &diag.Report{}) {
			if len(strings.Fields(plan.Name)) != 1 || plan.Chance < 0 || plan.Chance > Chunks {
				t.Errorf("got %+v", plan)
			}
		}
	})
}
