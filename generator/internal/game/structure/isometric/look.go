package isometric

import (
	"image"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/game/structure/block"
)

// look is how one kind of block is drawn: by its quads, or else by its form in its skin.
type look struct {
	form     block.Form
	pose     block.Pose
	skin     skin
	fluid    string        // its name, whether it flows or not
	quads    []raster.Quad // facing north, unless isPlaced
	isPlaced bool
	isOpaque bool // it hides all that is behind its cell
}

// The colours that stand in for the textures of the game's own fluids.
const waterColour, lavaColour = 0x3F76E4, 0xE8701A

// lookOf takes the best that the icon sources have, and else the plain colour.
func lookOf(state block.State, colour uint32, icons *icon.Library) (l *look, isTextured bool) {
	l = &look{form: state.Form(), pose: state.Pose()}
	if isTextured = l.dress(state, icons); !isTextured {
		if isTextured = l.form == block.Fluid; isTextured {
			if colour = waterColour; strings.HasSuffix(state.Name, "lava") {
				colour = lavaColour
			}
		}
		l.skin = plainSkin(colour)
	}
	l.isOpaque = covers(probe(setting{look: l, facing: l.pose.Facing}.quads()), probedCube())
	return l, isTextured
}

// probe draws what tells whole, opaque cubes from all else, whatever made them.
func probe(quads []raster.Quad) *image.NRGBA {
	return raster.Draw(quads, camera{half: 16, rise: 20}.view(), 0)
}

var probedCube = sync.OnceValue(func() *image.NRGBA { return probe(whiteCube()) })

func (l *look) dress(state block.State, icons *icon.Library) bool {
	if state.Era != block.WithMeta && l.placeBy(icons.Block(state.Name, state.Properties)) {
		return true
	}
	placer, _ := state.Item()
	figure, shown := icons.Figure(placer.ID), icons.Icon(placer.ID)
	if figure == nil || l.form == block.Fluid {
		if fluid := icons.Fluid(state.Name); fluid != nil {
			l.form, l.skin, l.fluid = block.Fluid, skinOfFigure(fluid), strings.Replace(state.Name, "flowing_", "", 1)
			return true
		}
	}
	if l.form == block.Bed { // its sheet of textures fits no box
		figure = nil
	}
	// An icon that the game drew is truer than a guess at its textures.
	if shown.Image != nil && (figure == nil || figure.Flat || shown.Source == icon.Dump) {
		if picture, err := raster.Decode(shown.Image.PNG); err == nil {
			if inSlot := newSlotIcon(picture); inSlot.isCube() {
				l.skin = inSlot.cubeSkin()
				return true
			} else if figure == nil {
				l.skin = inSlot.otherSkin(l.form)
				return true
			}
		}
	}
	if figure == nil {
		return false
	}
	// A cauldron or a hopper is flat in the hand, and has a model only in the world.
	if figure.Flat && l.form == block.Cube && l.placeBy(icons.Block(state.Name, "facing="+l.pose.Facing)) {
		return true
	}
	l.wear(figure, state)
	return true
}

func (l *look) placeBy(figure *model.Figure) bool {
	if figure != nil {
		l.quads, l.isPlaced = figure.Quads, true
	}
	return l.isPlaced
}

// wear takes an item's own geometry where it is the block's too, and else only its textures.
func (l *look) wear(figure *model.Figure, state block.State) {
	l.skin = skinOfFigure(figure)
	switch {
	case figure.Flat || l.pose.Part == block.Double || l.form != block.Cube && l.form != block.Small:
	case l.pose.Facing != "" && slices.ContainsFunc([]string{"piston", "_shulker_box", "end_rod"}, func(name string) bool { return strings.Contains(state.Name, name) }):
		l.quads = moved(slices.Clone(figure.Quads), raster.Turn(0, -90)) // in the hand, these face up
	default:
		l.quads = figure.Quads
	}
}
