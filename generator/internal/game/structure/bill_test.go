package structure

import (
	"fmt"
	"reflect"
	"testing"

	"packbook/generator/internal/game/structure/block"
)

func TestBillJoinsTurnsAndKeepsChanceApart(t *testing.T) {
	fixed := func(name string, meta int) Cell { return Holding(Option{Block: block.Named(name, meta)}) }
	cells := []Cell{
		fixed("air", 0), fixed("oak_stairs", 0), fixed("oak_stairs", 1), fixed("air", 0), {}, fixed("oak_stairs", 0),
		fixed("wooden_door", 0), fixed("wooden_door", 8), fixed("double_stone_slab", 0), fixed("water", 0), fixed("mob_spawner", 0),
		OneOf([]Option{{Block: block.Named("wheat", 1), Odds: 0.25}, {Block: block.Named("wheat", 2), Odds: 0.25}}, false), fixed("air", 0),
	}
	s, _ := New("", Point{len(cells), 3, 1})
	for x, cell := range cells {
		index, _ := s.Add(cell)
		s.Set(Point{x, 1, 0}, index)
	}
	s.Buried = 2
	trimmed, _ := s.Trimmed()
	bill := trimmed.Bill()
	var lines []string
	for _, line := range bill.Lines {
		if line.Section != Spaces {
			lines = append(lines, fmt.Sprint(line.Label, " ", line.Section, line.Count, " ", line.Goods[0].Path(), " ", line.Goods[0].Odds))
		}
	}
	want := []string{"A 0 3 oak_stairs 0", "B 0 2 stone_slab 0", "C 0 1 wooden_door 0", "D 2 1 water 0", "E? 3 1 wheat_seeds 0.5", "F 4 1 mob_spawner 0"}
	if !reflect.DeepEqual(lines, want) {
		t.Errorf("got %q", lines)
	}
	if plan := trimmed.Plan(bill); len(plan) != 1 || plan[0] != "A1 A2 .  ~  A1 C1 C2 B  D  F  E?" || trimmed.Buried != 1 {
		t.Errorf("the plan is %q, with %d buried", plan, trimmed.Buried)
	}
}

func TestLabelsAndColoursAreDistinct(t *testing.T) {
	labels, colours := map[string]bool{}, map[uint32]bool{}
	for n := range 100 {
		labels[letters(n)], colours[distinctColour(n)] = true, true
	}
	if len(labels) != 100 || len(colours) != 100 || letters(24) != "AA" {
		t.Errorf("%d labels and %d colours", len(labels), len(colours))
	}
}

func TestABlockThatChanceOnlyTurnsIsAMaterial(t *testing.T) {
	s, _ := New("", Point{2, 1, 1})
	turned := OneOf([]Option{{Block: block.Named("oak_stairs", 0), Odds: 1.0 / 3}, {Block: block.Named("oak_stairs", 1), Odds: 2.0 / 3}}, true)
	for x, cell := range []Cell{turned, Holding(Option{Block: block.Named("oak_stairs", 2)})} {
		index, _ := s.Add(cell)
		s.Set(Point{x, 0, 0}, index)
	}
	if bill := s.Bill(); len(bill.Lines) != 1 || bill.Lines[0].Section != Materials || bill.Lines[0].Count != 2 || bill.Chances() != 0 {
		t.Errorf("%d lines, the first %+v", len(bill.Lines), bill.Lines[0])
	}
}

func TestAControllerBelowTheBoxBuriesNothing(t *testing.T) {
	s, _ := New("", Point{1, 1, 1})
	index, _ := s.Add(Holding(Option{Block: block.Named("stone", 0)}))
	s.Set(Point{}, index)
	s.Controller = &Point{0, -1, 0}
	if trimmed, _ := s.Trimmed(); trimmed.Size[1] != 2 || trimmed.Buried != 0 {
		t.Errorf("%d of %d layers are buried", trimmed.Buried, trimmed.Size[1])
	}
}
