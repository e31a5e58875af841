// Package isometric draws a structure from above each of its four corners.
package isometric

import (
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
	"packbook/generator/internal/model/item"
)

// Turns is the number of views. They look from the south-east, south-west, north-west and north-east.
const Turns = 4

// Studio makes scenes with one library of icons, and works out what their blocks and pictures share only once.
// Its scenes may be drawn concurrently, but not made so.
type Studio struct {
	icons    *icon.Library
	textured map[block.State]*look
	plain    map[plainBlock]*look
	sprites  sprites
}

type plainBlock struct {
	block.State
	colour uint32
}

// NewStudio returns a studio that has drawn nothing yet.
func NewStudio(icons *icon.Library) *Studio {
	return &Studio{icons: icons, textured: map[block.State]*look{}, plain: map[plainBlock]*look{}}
}

func (st *Studio) lookOf(state block.State, colour uint32) (found *look, isTextured bool) {
	if found = st.textured[state]; found != nil {
		return found, true
	}
	if found = st.plain[plainBlock{state, colour}]; found != nil {
		return found, false
	}
	if found, isTextured = lookOf(state, colour, st.icons); isTextured {
		st.textured[state] = found
	} else {
		st.plain[plainBlock{state, colour}] = found
	}
	return found, isTextured
}

// Scene is a structure with a look for each of its blocks.
type Scene struct {
	of      *structure.Structure
	looks   []*look // by index into the palette; nil where nothing is drawn
	sprites *sprites

	// Untextured are the items that are drawn in a plain colour for want of anything better.
	Untextured []item.ID
}

// NewScene finds the textures. A cell with several options shows the first.
func (st *Studio) NewScene(of *structure.Structure, bill *structure.Bill) *Scene {
	s := &Scene{of: of, sprites: &st.sprites, looks: make([]*look, len(of.Palette))}
	for index, cell := range of.Palette {
		switch mark := bill.MarkOf(uint16(index)); {
		case mark == nil || cell.Kind < structure.Controller:
		case cell.Kind == structure.Controller:
			s.looks[index] = &look{skin: controllerSkin(), isOpaque: true}
		case len(cell.Options) == 0:
			s.looks[index] = &look{skin: plainSkin(mark.Colour), isOpaque: true}
		default:
			state := cell.Options[0].Block
			found, isTextured := st.lookOf(state, mark.Colour)
			if s.looks[index] = found; !isTextured && !state.IsUnknown() {
				placer, _ := state.Item()
				s.Untextured = append(s.Untextured, placer.ID)
			}
		}
	}
	return s
}

func (s *Scene) lookAt(p structure.Point) *look { return s.looks[s.of.At(p)] }

// around is the steps to the north, west, south and east.
var around = [...]structure.Point{{0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}

// settingAt adds what a block takes from its neighbours.
func (s *Scene) settingAt(p structure.Point) setting {
	set := setting{look: s.lookAt(p)}
	set.facing = set.pose.Facing
	switch set.form {
	case block.Fence, block.Wall, block.Pane:
		for side, step := range around {
			other := s.lookAt(p.Plus(step))
			set.joins[side] = other != nil && (other.form == block.Cube || other.form == block.Gate || other.form == set.form)
		}
	case block.Fluid:
		isSame := func(step structure.Point) bool {
			other := s.lookAt(p.Plus(step))
			return other != nil && other.form == block.Fluid && other.fluid == set.fluid
		}
		for side, step := range around {
			set.joins[side] = isSame(step) && !set.isOpaque
		}
		set.isUnder = isSame(structure.Point{0, 1, 0}) && !set.isOpaque
	case block.Door:
		if below := s.lookAt(p.Minus(structure.Point{0, 1, 0})); set.facing == "" && below != nil {
			set.facing = below.pose.Facing
		}
	}
	return set
}
