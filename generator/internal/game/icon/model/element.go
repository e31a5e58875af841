package model

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/raster"
)

var blockCentre = raster.Vector{8, 8, 8}

// sides is every face, in the order that decides which file a figure credits first.
var sides = [...]string{"north", "east", "up", "south", "west", "down"}

// element is one box of a model.
type element struct {
	From, To raster.Vector
	Rotation *rotation
	Faces    map[string]face
}

type rotation struct {
	Origin  *raster.Vector
	Axis    string
	Angle   float64
	X, Y, Z float64 // the newer form, which turns about all three
	Rescale bool
}

type face struct {
	Texture   string
	UV        *[4]float64
	Rotation  float64
	TintIndex *float64

	// squareUV measures v in widths too, because a mob's skin comes in two heights.
	squareUV bool
}

func (r *rotation) transform() raster.Transform {
	turn := raster.Turn(0, r.X).Then(raster.Turn(1, r.Y)).Then(raster.Turn(2, r.Z))
	if axis := strings.Index("xyz", strings.ToLower(r.Axis)); len(r.Axis) == 1 && axis >= 0 {
		turn = raster.Turn(axis, r.Angle)
		if cos := raster.Cos(r.Angle); r.Rescale && cos > 0.1 {
			stretch := raster.Vector{1 / cos, 1 / cos, 1 / cos}
			stretch[axis] = 1
			turn = turn.Then(raster.Scale(stretch))
		}
	}
	return turn.About(*cmp.Or(r.Origin, &blockCentre))
}

// quad returns one face of the box, without its texture.
func (e element) quad(side string) raster.Quad {
	x1, y1, z1, x2, y2, z2 := e.From[0], e.From[1], e.From[2], e.To[0], e.To[1], e.To[2]
	type v = raster.Vector
	east, down, south := v{x2 - x1, 0, 0}, v{0, y1 - y2, 0}, v{0, 0, z2 - z1}
	var q raster.Quad
	switch side {
	case "north":
		q = raster.Quad{Corner: v{x2, y2, z1}, Right: east.Times(-1), Down: down, UV: [4]float64{16 - x2, 16 - y2, 16 - x1, 16 - y1}}
	case "south":
		q = raster.Quad{Corner: v{x1, y2, z2}, Right: east, Down: down, UV: [4]float64{x1, 16 - y2, x2, 16 - y1}}
	case "west":
		q = raster.Quad{Corner: v{x1, y2, z1}, Right: south, Down: down, UV: [4]float64{z1, 16 - y2, z2, 16 - y1}}
	case "east":
		q = raster.Quad{Corner: v{x2, y2, z2}, Right: south.Times(-1), Down: down, UV: [4]float64{16 - z2, 16 - y2, 16 - z1, 16 - y1}}
	case "up":
		q = raster.Quad{Corner: v{x1, y2, z1}, Right: east, Down: south, UV: [4]float64{x1, z1, x2, z2}}
	case "down":
		q = raster.Quad{Corner: v{x1, y1, z2}, Right: east, Down: south.Times(-1), UV: [4]float64{x1, 16 - z2, x2, 16 - z1}}
	}
	given := e.Faces[side]
	for i, value := range *cmp.Or(given.UV, &q.UV) {
		q.UV[i] = value / 16
	}
	q.Turns = int(min(max(given.Rotation, -360), 360)) / 90
	if e.Rotation != nil {
		q = q.Moved(e.Rotation.transform())
	}
	return q
}

// surface gathers a figure's faces, and weighs those that have no texture.
type surface struct {
	figure         Figure
	shown, missing float64
	lacked         string // the texture of a face that has none
}

func (s *surface) add(quad raster.Quad, paint Paint, texture string) {
	area := max(quad.Moved(s.figure.View).Area(), 0)
	if s.shown += area; paint.Texture != nil {
		s.figure.add(quad, paint)
	} else if s.missing += area; s.lacked == "" {
		s.lacked = texture
	}
}

// whole leaves out the faces without a texture if they are a small part of what shows. Otherwise
// the icon would mislead, and the result is nil.
func (s *surface) whole() *Figure {
	if s.figure.Quads == nil || s.missing > s.shown/4 {
		return nil
	}
	return &s.figure
}

// addBoxes takes the paint of each face, and the name of its texture, from paintOf.
func (s *surface) addBoxes(elements []element, paintOf func(face) (Paint, string)) {
	for _, box := range elements {
		for _, side := range sides {
			given, listed := box.Faces[side]
			if !listed {
				continue
			}
			quad := box.quad(side)
			paint, texture := paintOf(given)
			if given.squareUV && paint.Texture != nil {
				size := paint.Texture.frames.First().Rect.Size()
				quad.UV[1], quad.UV[3] = quad.UV[1]*float64(size.X)/float64(size.Y), quad.UV[3]*float64(size.X)/float64(size.Y)
			}
			s.add(quad, paint, texture)
		}
	}
}

// pose is a model's `display.gui`.
type pose struct {
	Rotation, Translation raster.Vector
	Scale                 *raster.Vector
}

// inventoryPose is how blocks are shown: 30 degrees from above, after turning by yaw.
func inventoryPose(yaw, scale float64) *pose {
	return &pose{Rotation: raster.Vector{30, yaw, 0}, Scale: &raster.Vector{scale, scale, scale}}
}

// blockPose shows the top, east on the left and north on the right.
var blockPose = inventoryPose(225, 0.625)

func (p *pose) view() raster.Transform {
	scale, shift := *cmp.Or(p.Scale, &raster.Vector{1, 1, 1}), p.Translation
	for i := range 3 {
		scale[i], shift[i] = min(max(scale[i], -4), 4), min(max(shift[i], -80), 80)
	}
	return raster.Move(blockCentre.Times(-1)).Then(raster.Scale(scale)).
		Then(raster.Turn(2, p.Rotation[2])).Then(raster.Turn(1, p.Rotation[1])).Then(raster.Turn(0, p.Rotation[0])).
		Then(raster.Move(shift))
}
