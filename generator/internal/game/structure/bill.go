package structure

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/game/structure/block"
)

// Bill is what a structure is made of, and the marks that its plan is drawn with.
type Bill struct {
	Lines  []*Line // by section, then the largest count first
	Marks  []*Mark // in the order of their lines
	markOf []*Mark // by index into the palette; nil for what no cell holds
}

// Section is a part of a bill.
type Section uint8

// The sections, in the order that they are shown.
const (
	Materials Section = iota
	Choices
	Fluids
	Chances
	Finds  // spawners and loot
	Spaces // nothing to gather
)

// Line is all the cells that ask for the same thing, however it is turned.
type Line struct {
	Kind    Kind
	Section Section
	Goods   []Good // the likeliest first
	Needs   Condition
	Note    string
	Tag     string

	Count  int   // of items in a Fixed line, else of cells
	Adds   []int // what one more copy of each Slice adds to Count
	Label  string
	Colour uint32 // 0xRRGGBB, light enough for black letters; 0 for a space

	identity string
	marks    []*Mark
}

// Good is an item that a line asks for.
type Good struct {
	block.Item
	Odds   float64
	Loot   bool
	Mob    string
	Entity string
}

// Mark is a line's cells of one pose.
type Mark struct {
	*Line
	Label   string // without spaces
	Pose    block.Pose
	Form    block.Form
	Repeats bool
}

// MarkOf returns the mark for an index into the palette, or nil if no cell holds it.
func (b *Bill) MarkOf(index uint16) *Mark { return b.markOf[index] }

// Chances counts the cells whose item is left to chance.
func (b *Bill) Chances() (count int) {
	for _, line := range b.Lines {
		if line.Kind == Random {
			count += line.Count
		}
	}
	return count
}

// Bill counts the structure's materials.
func (s *Structure) Bill() *Bill {
	b, lines := &Bill{markOf: make([]*Mark, len(s.Palette))}, map[string]*Line{}
	for index, uses := range s.uses() {
		if uses == 0 {
			continue
		}
		cell := s.Palette[index]
		line, each := lineFor(cell)
		if known := lines[line.identity]; known != nil {
			line = known
		} else {
			line.Adds = make([]int, len(s.Slices))
			lines[line.identity], b.Lines = line, append(b.Lines, line)
		}
		line.Count += each * uses
		for i, slice := range s.Slices {
			line.Adds[i] += each * slice.Adds[uint16(index)]
		}
		b.markOf[index] = line.markFor(cell)
	}
	slices.SortFunc(b.Lines, func(x, y *Line) int {
		return cmp.Or(cmp.Compare(x.Section, y.Section), cmp.Compare(x.Kind, y.Kind), y.Count-x.Count, strings.Compare(x.identity, y.identity))
	})
	b.label()
	return b
}

// lineFor returns a line with nothing counted yet, and how much one such cell counts.
func lineFor(cell Cell) (line *Line, each int) {
	line, each = &Line{Kind: cell.Kind, Goods: goodsOf(cell.Options), Needs: cell.Needs, Note: cell.Note, Tag: cell.Tag}, 1
	if line.Kind == Random && len(line.Goods) == 1 && line.Goods[0].Odds > 1-1e-9 {
		line.Kind, line.Goods[0].Odds = Fixed, 0 // chance only turns it, or a condition is all that stands in its way
	}
	switch line.Kind {
	case Keep, Air, Gap:
		line.Section = Spaces
	case AnyOf:
		line.Section = Choices
	case Random:
		line.Section = Chances
	case Fixed:
		only := cell.Options[0]
		if _, each = only.Block.Item(); only.Block.Form() == block.Fluid {
			line.Section = Fluids
		} else if only.Loot || strings.HasSuffix(only.Block.Name, "spawner") {
			line.Section = Finds
		}
	}
	line.identity = fmt.Sprintf("%d %d %q %q", line.Kind, line.Needs, line.Note, line.Tag)
	var goods strings.Builder
	for _, good := range line.Goods {
		fmt.Fprintf(&goods, " %q %q %.4f %t %q %q", good.ID, good.Variant, good.Odds, good.Loot, good.Mob, good.Entity)
	}
	line.identity += goods.String()
	return line, each
}

// goodsOf joins the options that are one item turned in different ways.
func goodsOf(options []Option) []Good {
	var goods []Good
	places := map[Good]int{}
	for _, option := range options {
		good := Good{Loot: option.Loot, Mob: option.Mob, Entity: option.Entity}
		good.Item, _ = option.Block.Item()
		if _, known := places[good]; !known {
			places[good], goods = len(goods), append(goods, good)
		}
		goods[places[good]].Odds += option.Odds
	}
	slices.SortStableFunc(goods, func(a, b Good) int { return cmp.Compare(b.Odds, a.Odds) })
	return goods
}

func (l *Line) markFor(cell Cell) *Mark {
	wanted := Mark{Line: l, Repeats: cell.Repeats && l.Section != Spaces}
	if len(cell.Options) == 1 {
		wanted.Pose, wanted.Form = cell.Options[0].Block.Pose(), cell.Options[0].Block.Form()
	}
	for _, mark := range l.marks {
		if mark.Pose == wanted.Pose && mark.Repeats == wanted.Repeats {
			return mark
		}
	}
	l.marks = append(l.marks, &wanted)
	return &wanted
}

// label gives each line letters and a colour, and numbers its marks if it has several.
func (b *Bill) label() {
	hasAir := slices.ContainsFunc(b.Lines, func(l *Line) bool { return l.Kind == Air })
	lettered := 0
	for _, line := range b.Lines {
		switch {
		case line.Kind == Keep && hasAir:
			line.Label = "~"
		case line.Kind == Keep || line.Kind == Air:
			line.Label = "."
		case line.Kind == Gap:
			line.Label = "x"
		case line.Kind == Controller:
			line.Label, line.Colour = "@", ControllerColour
		default:
			line.Label, line.Colour = letters(lettered), distinctColour(lettered)
			lettered++
		}
		doubt := map[Kind]string{AnyOf: "*", Random: "?"}[line.Kind]
		for i, mark := range line.marks {
			if mark.Label = line.Label + doubt; len(line.marks) > 1 {
				mark.Label = line.Label + strconv.Itoa(i+1) + doubt
			}
		}
		line.Label += doubt
		b.Marks = append(b.Marks, line.marks...)
	}
}

// letters counts A, B … Z, AA, AB, without the I and the O that look like digits.
func letters(n int) string {
	const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ"
	label := ""
	for ; n >= 0; n = n/len(alphabet) - 1 {
		label = string(alphabet[n%len(alphabet)]) + label
	}
	return label
}

// ControllerColour is brighter than any that distinctColour gives.
const ControllerColour = 0xFFE033

// distinctColour steps around the colour wheel by the golden angle, which keeps the first few far
// apart, and changes the shade before the hues crowd.
func distinctColour(n int) (colour uint32) {
	shade := [][2]int{{120, 215}, {175, 240}, {110, 170}}[n/8%3]
	hue := (205 + n*1375/10) % 360
	for _, peak := range []int{0, 120, 240} {
		away := min((hue-peak+360)%360, (peak-hue+360)%360)
		colour = colour<<8 | uint32(shade[0]+(shade[1]-shade[0])*min(max(120-away, 0), 60)/60)
	}
	return colour
}
