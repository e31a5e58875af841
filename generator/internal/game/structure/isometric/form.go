package isometric

import (
	"slices"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/structure/block"
)

// centre is the middle of a block, which spans 0 to 16.
var centre = raster.Vector{8, 8, 8}

// setting is a look in its place.
type setting struct {
	*look
	facing  string
	joins   [4]bool // to the north, west, south and east
	isUnder bool    // more of its fluid lies on it
}

// turnsTo holds the turns that take north to each other direction, and upright to each other axis.
var turnsTo = map[string]raster.Transform{
	"west": raster.Turn(1, 90), "south": raster.Turn(1, 180), "east": raster.Turn(1, 270),
	"up": raster.Turn(0, 90), "down": raster.Turn(0, -90), "x": raster.Turn(2, 90), "z": raster.Turn(0, 90),
}

func (s setting) quads() []raster.Quad {
	if s.isPlaced {
		return s.look.quads
	}
	quads := slices.Clone(s.look.quads)
	if quads == nil {
		quads = s.shape()
	}
	for _, direction := range []string{s.pose.Axis, s.facing} {
		staysUpright := s.skin.isSprite && (direction == "up" || direction == "down")
		if turn, known := turnsTo[direction]; known && !staysUpright {
			quads = moved(quads, turn)
		}
	}
	return quads
}

func moved(quads []raster.Quad, turn raster.Transform) []raster.Quad {
	for i := range quads {
		quads[i] = quads[i].Moved(turn.About(centre))
	}
	return quads
}

// shape builds the form, facing north.
func (s setting) shape() []raster.Quad {
	box := func(x1, y1, z1, x2, y2, z2 float64) []raster.Quad {
		if s.pose.Part == block.Top {
			y1, y2 = 16-y2, 16-y1
		}
		return s.skin.box(x1, y1, z1, x2, y2, z2)
	}
	switch s.form {
	case block.Fluid: // no face shows between two of its cells
		var outer []raster.Quad
		for face, isInner := range [...]bool{s.joins[0], s.joins[3], s.isUnder, s.joins[2], s.joins[1]} {
			if !isInner {
				outer = append(outer, box(0, 0, 0, 16, 16, 16)[face])
			}
		}
		return outer
	case block.Stairs:
		return slices.Concat(box(0, 0, 0, 16, 8, 16), box(0, 8, 0, 16, 16, 8))
	case block.Slab, block.Bed:
		return box(0, 0, 0, 16, 8, 16)
	case block.Fence:
		return s.joined(box(6, 0, 6, 10, 16, 10), slices.Concat(box(7, 6, 0, 9, 9, 6), box(7, 12, 0, 9, 15, 6)))
	case block.Wall:
		return s.joined(box(4, 0, 4, 12, 16, 12), box(5, 0, 0, 11, 13, 4))
	case block.Pane:
		if s.joins == [4]bool{} {
			s.joins = [4]bool{true, true, true, true}
		}
		return s.joined(nil, box(7.5, 0, 0, 8.5, 16, 8))
	case block.Gate:
		return slices.Concat(box(0, 5, 7, 2, 16, 9), box(14, 5, 7, 16, 16, 9), box(2, 6, 7, 14, 9, 9), box(2, 12, 7, 14, 15, 9))
	case block.Door:
		return s.door()
	case block.Trapdoor:
		if s.pose.Open {
			return box(0, 0, 13, 16, 16, 16)
		}
		return box(0, 0, 0, 16, 3, 16)
	case block.Hanging:
		return box(0, 0, 15, 16, 16, 15.5)
	case block.Mat:
		return box(0, 0, 0, 16, 1, 16)
	case block.Small, block.Plant:
		return s.standing()
	}
	if s.skin.isSprite && !s.skin.side.texture.First().Opaque() {
		return s.standing()
	}
	return box(0, 0, 0, 16, 16, 16)
}

// joined adds an arm, which is given pointing north, to each side that has a neighbour.
func (s setting) joined(post, arm []raster.Quad) []raster.Quad {
	for side, joins := range s.joins {
		if joins {
			post = append(post, moved(slices.Clone(arm), raster.Turn(1, float64(90*side)))...)
		}
	}
	return post
}

// door stretches the item's picture of the whole door over the two cells.
func (s setting) door() []raster.Quad {
	quads := s.skin.box(0, 0, 13, 16, 16, 16)
	if !s.skin.isSprite {
		return quads
	}
	picture := s.skin.side.texture.First()
	ink, width, height := inked(picture), float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	top, bottom := float64(ink.Min.Y+ink.Max.Y)/2, float64(ink.Max.Y)
	if s.pose.Part == block.Second {
		top, bottom = float64(ink.Min.Y), top
	}
	for i := range quads {
		quads[i].UV = [4]float64{float64(ink.Min.X) / width, top / height, float64(ink.Max.X) / width, bottom / height}
	}
	return quads
}

// standing is a cut-out that looks the same from every corner, or else a peg. One that faces some way clings to the wall behind it.
func (s setting) standing() []raster.Quad {
	back := 0.0
	if s.form == block.Small && s.facing != "" {
		back = 5
	}
	if !s.skin.isSprite {
		return s.skin.box(5, 0, 5+back, 11, 10, 11+back)
	}
	var quads []raster.Quad
	for corner := range Turns {
		sheet := s.skin.box(0, 0, 8, 16, 16, 8)[northFace]
		sheet = sheet.Moved(raster.Turn(1, float64(45+90*corner)).About(centre).Then(raster.Move(raster.Vector{0, 0, back})))
		quads = append(quads, sheet)
	}
	return quads
}

// The faces of a box that a slot shows.
const (
	northFace = iota
	eastFace
	topFace
)

// box cuts each face's texture from where the face lies, as the game does.
func (s skin) box(x1, y1, z1, x2, y2, z2 float64) []raster.Quad {
	type v = raster.Vector
	east, down, south := v{x2 - x1, 0, 0}, v{0, y1 - y2, 0}, v{0, 0, z2 - z1}
	face := func(p paint, corner, right, down v, left, top, rightEdge, bottom float64) raster.Quad {
		return raster.Quad{
			Corner: corner, Right: right, Down: down, Texture: p.texture, Tint: p.tint,
			UV: [4]float64{left / 16, top / 16, rightEdge / 16, bottom / 16},
		}
	}
	return []raster.Quad{
		face(s.front, v{x2, y2, z1}, east.Times(-1), down, 16-x2, 16-y2, 16-x1, 16-y1),
		face(s.side, v{x2, y2, z2}, south.Times(-1), down, 16-z2, 16-y2, 16-z1, 16-y1),
		face(s.top, v{x1, y2, z1}, east, south, x1, z1, x2, z2),
		face(s.side, v{x1, y2, z2}, east, down, x1, 16-y2, x2, 16-y1),
		face(s.side, v{x1, y2, z1}, south, down, z1, 16-y2, z2, 16-y1),
		face(s.top, v{x1, y1, z2}, east, south.Times(-1), x1, 16-z2, x2, 16-z1),
	}
}
