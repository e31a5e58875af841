// Package machine reads the structure JSON of the PrototypeMachinery mod.
package machine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/structure"
)

// Read lays out a machine with the fewest slices that it allows. Its children come from the first
// folder that has them. It returns nil after it has reported why.
func Read(file string, data []byte, folders []*Folder, report *diag.Report) *structure.Structure {
	root, problem := jsontree.Parse(file, data)
	if problem != nil {
		report.Add(*problem)
		return nil
	}
	a := &assembly{folders: folders, report: report, parts: map[*jsontree.Value]*part{}}
	err := a.place(root, structure.Point{}, nil)
	var read *structure.Structure
	if err == nil {
		read, err = a.build()
	}
	if err != nil {
		at := diag.File(file)
		if found, ok := errors.AsType[mistake](err); ok {
			at = found.at
		}
		report.Add(structure.Unreadable(at, err, `a structure has an "id", a "type" and a "pattern" of blocks, each with a "pos" and a "blockId"`))
		return nil
	}
	return read
}

// assembly works out where each part goes, and so the size, before any cell takes memory.
type assembly struct {
	folders []*Folder
	report  *diag.Report
	parts   map[*jsontree.Value]*part
	placed  []placement
	bounds  structure.Bounds

	children int
	cells    int64
}

type placement struct {
	*part
	base structure.Point // from the controller
}

// copies is at least 1, so that a slice which may be left out can still be seen.
func (p *part) copies() int { return max(p.least, 1) }

// start is where one copy of the pattern begins.
func (p placement) start(n int) structure.Point {
	return p.base.Plus(structure.Point{n * p.step[0], n * p.step[1], n * p.step[2]})
}

func (a *assembly) place(root *jsontree.Value, origin structure.Point, ancestors []string) (err error) {
	if a.parts[root] == nil {
		if a.parts[root], err = readPart(root); err != nil {
			return err
		}
	}
	here := placement{a.parts[root], origin.Plus(a.parts[root].offset)}
	a.placed = append(a.placed, here)
	if a.cells += int64(max(len(here.pattern), 1)) * int64(here.copies()); a.cells > limit.StructureCells {
		return limit.Count(limit.StructureCells, "cells")
	}
	last := here.start(here.copies() - 1)
	if max(slices.Max(last[:]), -slices.Min(last[:])) > limit.StructureCells {
		return limit.Count(limit.StructureCells, "cells")
	}
	for _, e := range here.pattern {
		a.bounds.Include(here.base.Plus(e.at))
		a.bounds.Include(last.Plus(e.at))
	}
	return a.placeChildren(here.part, last, append(slices.Clip(ancestors), here.id))
}

func (a *assembly) placeChildren(parent *part, origin structure.Point, ancestors []string) error {
	for _, written := range parent.children {
		if a.children++; a.children > limit.StructureParts {
			return limit.Count(limit.StructureParts, "children")
		}
		id, _ := written.Text()
		if slices.Contains(ancestors, id) {
			return mistake{written.Pos(), fmt.Errorf("%s is a child of itself", diag.Quote(id))}
		}
		i := slices.IndexFunc(a.folders, func(f *Folder) bool { return f.byID()[id] != nil })
		if i < 0 {
			a.report.Add(diag.Warnf(written.Pos(), "missing-child", "no structure has the id %s, so that part is left out", diag.Quote(id)).
				WithHint("put its file in the same folder as this one, or in a folder below, and check that it is valid JSON"))
			continue
		}
		if err := a.place(a.folders[i].byID()[id], origin, ancestors); err != nil {
			return err
		}
	}
	return nil
}

func (a *assembly) build() (*structure.Structure, error) {
	if a.bounds == (structure.Bounds{}) { // a controller alone is a machine too
		a.bounds.Include(structure.Point{})
	}
	read, err := structure.New("prototypemachinery", a.bounds.Size)
	if err != nil {
		return nil, err
	}
	read.Name, read.Controller = a.placed[0].name, new(structure.Point{}.Minus(a.bounds.Low))
	indexes, stamps := map[string]uint16{}, map[*part]stamp{}
	for _, p := range a.placed {
		if _, isKnown := stamps[p.part]; !isKnown {
			if stamps[p.part], err = p.stamp(read, indexes); err != nil {
				return nil, err
			}
			read.Requirements = append(read.Requirements, p.requirements...)
		}
		p.base = p.base.Minus(a.bounds.Low)
		p.fill(read, stamps[p.part])
	}
	return read, nil
}

// stamp is a part's pattern as indexes into the palette.
type stamp struct {
	usual, last []uint16 // the last copy of a slice is marked as the one that repeats
	slice       *structure.Slice
}

func (p *part) stamp(read *structure.Structure, indexes map[string]uint16) (s stamp, err error) {
	varies := p.most > p.least && p.step != structure.Point{} && len(p.pattern) > 0
	if s.usual, err = p.intern(read, indexes, false); err != nil {
		return s, err
	}
	if s.last = s.usual; varies {
		if s.last, err = p.intern(read, indexes, true); err == nil {
			s.slice = &structure.Slice{Least: p.least, Most: p.most, Shown: p.copies(), Step: p.step, Adds: p.adds(s.last)}
		}
	}
	return s, err
}

// fill writes the copies in order, since later cells overwrite earlier ones.
func (p placement) fill(read *structure.Structure, s stamp) {
	for n := range p.copies() {
		pattern := s.usual
		if n == p.copies()-1 {
			pattern = s.last
		}
		for i, e := range p.pattern {
			read.Set(p.start(n).Plus(e.at), pattern[i])
		}
	}
	if s.slice != nil {
		read.Slices = append(read.Slices, *s.slice)
	}
}

// intern returns the index into the palette of each element.
func (p *part) intern(read *structure.Structure, indexes map[string]uint16, repeats bool) (pattern []uint16, err error) {
	for _, e := range p.pattern {
		var key strings.Builder
		fmt.Fprintf(&key, "%d %t %q", e.cell.Kind, repeats, e.cell.Note)
		for _, option := range e.cell.Options {
			key.WriteString(" " + option.Block.String())
		}
		if e.cell.Repeats = repeats; indexes[key.String()] == 0 {
			if indexes[key.String()], err = read.Add(e.cell); err != nil {
				return nil, err
			}
		}
		pattern = append(pattern, indexes[key.String()])
	}
	return pattern, nil
}

// adds counts the cells of one copy that the next does not overwrite.
func (p *part) adds(pattern []uint16) map[uint16]int {
	byPlace, counts := map[structure.Point]uint16{}, map[uint16]int{}
	for i, e := range p.pattern {
		byPlace[e.at] = pattern[i]
	}
	for at, index := range byPlace {
		if byPlace[at.Minus(p.step)] == 0 {
			counts[index]++
		}
	}
	return counts
}
