// Package structure is the one model that every structure file is read into, and what can be
// counted from it. The readers are its sub-packages.
package structure

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/structure/block"
)

// Point is a place or a size in blocks: x to the east, y up, z to the south.
type Point [3]int

// Plus returns the sum.
func (p Point) Plus(q Point) Point { return Point{p[0] + q[0], p[1] + q[1], p[2] + q[2]} }

// Minus returns the difference.
func (p Point) Minus(q Point) Point { return Point{p[0] - q[0], p[1] - q[1], p[2] - q[2]} }

// Structure is a box of cells.
type Structure struct {
	Format  string
	Name    string // may be empty
	Size    Point
	Palette []Cell   // the first is Keep
	Cells   []uint16 // indexes into Palette: x runs fastest, then z

	// Of a machine.
	Controller   *Point // may lie outside the box
	Slices       []Slice
	Requirements []Requirement

	// Of what the world generates.
	Buried int // how many layers lie below the ground
	Biomes []string

	variety int // of the palette, where each option counts
}

// Kind is what a cell asks for.
type Kind uint8

// The kinds. From Gap on, a cell belongs to the structure's outline.
const (
	Keep       Kind = iota // whatever is there
	Air                    // emptied when the structure is placed
	Gap                    // must be empty for a machine to form
	Controller             // only in a Trimmed structure
	Fixed                  // its one option
	AnyOf                  // the builder picks an option; with none, the Note says what will do
	Random                 // the game picks an option or, with the odds that remain, none
)

// Cell is what one place holds.
type Cell struct {
	Kind    Kind
	Options []Option
	Needs   Condition // of a Random cell
	Note    string    // what the block must hold, as its author wrote it
	Tag     string    // of an AnyOf cell: the block tag that its options belong to
	Repeats bool      // it is in the last copy of a Slice
}

// Option is a block that a cell may hold.
type Option struct {
	Block block.State
	Odds  float64 // from 0 to 1, in a Random cell
	Loot  bool
	Mob   string // of a spawner, if known
	// Entity names its block entity, where that alone says what the block is.
	Entity string
}

// Condition says where a block must be for a random one to be placed: 1 below, 2 beside, 3 above.
// Its negative says where none may be, and 0 asks nothing.
type Condition int

// Slice is a part of a machine that a builder may repeat.
type Slice struct {
	Least, Most int
	Shown       int
	Step        Point
	Adds        map[uint16]int // cells for each further copy, by index into the palette
}

// Requirement is something that must hold for a machine to form.
type Requirement struct {
	ID     string
	At     *Point // the block that it is about, from the controller
	Detail string
}

// New makes a structure in which every cell is Keep, unless the size is impossible or past the limit.
func New(format string, size Point) (*Structure, error) {
	cells := int64(1)
	for _, side := range size {
		if side < 1 {
			return nil, fmt.Errorf("its size is %d by %d by %d", size[0], size[1], size[2])
		}
		if cells *= int64(min(side, limit.StructureCells+1)); cells > limit.StructureCells {
			return nil, limit.Count(limit.StructureCells, "cells")
		}
	}
	return &Structure{Format: format, Size: size, Palette: []Cell{{}}, Cells: make([]uint16, cells)}, nil
}

// Add puts a cell in the palette, and returns its index.
func (s *Structure) Add(cell Cell) (uint16, error) {
	if s.variety += max(len(cell.Options), 1); s.variety > limit.StructureBlocks {
		return 0, limit.Count(limit.StructureBlocks, "different blocks")
	}
	s.Palette = append(s.Palette, cell)
	return uint16(len(s.Palette) - 1), nil
}

// Holding is the cell that certainly holds one block.
func Holding(only Option) Cell {
	switch {
	case only.Block.IsVoid():
		return Cell{Kind: Keep}
	case only.Block.IsAir():
		return Cell{Kind: Air}
	}
	return Cell{Kind: Fixed, Options: []Option{only}}
}

// Contains reports whether p is within the box.
func (s *Structure) Contains(p Point) bool {
	return min(p[0], p[1], p[2]) >= 0 && p[0] < s.Size[0] && p[1] < s.Size[1] && p[2] < s.Size[2]
}

func (s *Structure) offset(p Point) int { return (p[1]*s.Size[2]+p[2])*s.Size[0] + p[0] }

// At returns the index into the palette of the cell at p. All around the box is Keep.
func (s *Structure) At(p Point) uint16 {
	if !s.Contains(p) {
		return 0
	}
	return s.Cells[s.offset(p)]
}

// Set fills the cell at p, which must be within the box.
func (s *Structure) Set(p Point, index uint16) { s.Cells[s.offset(p)] = index }

// all yields every place with its index into the palette.
func (s *Structure) all() iter.Seq2[Point, uint16] {
	return func(yield func(Point, uint16) bool) {
		var p Point
		for _, index := range s.Cells {
			if !yield(p, index) {
				return
			}
			if p[0]++; p[0] == s.Size[0] {
				if p[0], p[2] = 0, p[2]+1; p[2] == s.Size[2] {
					p[2], p[1] = 0, p[1]+1
				}
			}
		}
	}
}

// PerLayer counts the cells of these kinds, lowest layer first.
func (s *Structure) PerLayer(kinds ...Kind) []int {
	counts := make([]int, s.Size[1])
	for p, index := range s.all() {
		if slices.Contains(kinds, s.Palette[index].Kind) {
			counts[p[1]]++
		}
	}
	return counts
}

// Count counts the cells of these kinds.
func (s *Structure) Count(kinds ...Kind) (total int) {
	for _, count := range s.PerLayer(kinds...) {
		total += count
	}
	return total
}

// uses counts the cells of each entry of the palette.
func (s *Structure) uses() []int {
	counts := make([]int, len(s.Palette))
	for _, index := range s.Cells {
		counts[index]++
	}
	return counts
}

// WarnOfUnknown reports the blocks that it holds and nothing names.
func (s *Structure) WarnOfUnknown(file string, report *diag.Report) {
	var names []string
	for index, count := range s.uses() {
		for _, option := range s.Palette[index].Options {
			if count > 0 && option.Block.IsUnknown() {
				names = append(names, option.Block.Name)
			}
		}
	}
	if len(names) == 0 {
		return
	}
	hint := "check the spelling; a mod's block needs the mod's id and a colon before it"
	if strings.HasPrefix(slices.Min(names), "#") {
		hint = "a mod's numbers differ from world to world; save the structure again with a tool that stores names, such as Schematica"
	}
	report.Add(diag.Warnf(diag.File(file), "unknown-block", "unknown block id %s", FirstFew(names)).WithHint(hint))
}

// FirstFew lists some of the names for a message, and counts the rest.
func FirstFew(names []string) string {
	const few = 5
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	var quoted []string
	for _, name := range names[:min(few, len(names))] {
		quoted = append(quoted, diag.Quote(name))
	}
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-few)
	}
	return strings.Join(quoted, ", ")
}

// Unreadable is the error of a reader that gives up. The hint applies unless a limit is the cause.
func Unreadable(at diag.Pos, cause error, hint string) diag.Diagnostic {
	code := "bad-structure"
	if errors.As(cause, new(limit.Error)) {
		code, hint = "limit", "make it smaller, or split it"
	}
	return diag.Errorf(at, code, "cannot read this structure: %v", cause).WithHint(hint)
}
