package model

import (
	"cmp"

	"packbook/generator/internal/base/raster"
)

// Skin is the textures of a built-in shape. Side stands in for any that is left out.
type Skin struct {
	Side, Top, Front, Bottom Paint
}

// Shaped makes a built-in shape, such as "cube" or "stairs". It returns nil if there is no such
// shape or the skin has no side.
func Shaped(name string, skin Skin) *Figure {
	shape, known := shapes[name]
	if !known {
		return nil
	}
	paints := map[string]Paint{
		"side": skin.Side, "top": cmp.Or(skin.Top, skin.Side),
		"front": cmp.Or(skin.Front, skin.Side), "bottom": cmp.Or(skin.Bottom, skin.Top, skin.Side),
	}
	s := surface{figure: Figure{View: cmp.Or(shape.pose, blockPose).view()}}
	s.addBoxes(shape.elements, func(f face) (Paint, string) { return paints[f.Texture], "" })
	return s.whole()
}

// shape is boxes whose faces are called "top", "bottom", "front" (north) and "side".
type shape struct {
	elements []element
	pose     *pose
}

func shapeOf(pose *pose, elements ...element) shape { return shape{elements, pose} }

func box(x1, y1, z1, x2, y2, z2 float64) element {
	return element{From: raster.Vector{x1, y1, z1}, To: raster.Vector{x2, y2, z2}, Faces: map[string]face{
		"up": {Texture: "top"}, "down": {Texture: "bottom"}, "north": {Texture: "front"},
		"south": {Texture: "side"}, "east": {Texture: "side"}, "west": {Texture: "side"},
	}}
}

// in gives the whole box one texture.
func (e element) in(texture string) element {
	for side := range e.Faces {
		e.Faces[side] = face{Texture: texture}
	}
	return e
}

// only drops all faces but these.
func (e element) only(kept ...string) element {
	faces := map[string]face{}
	for _, side := range kept {
		faces[side] = e.Faces[side]
	}
	e.Faces = faces
	return e
}

func (e element) turned(side string, degrees float64) element {
	e.Faces[side] = face{Texture: e.Faces[side].Texture, Rotation: degrees}
	return e
}

// patch puts a rectangle of an entity's sheet, which is sheet texels wide, on one face.
func (e element) patch(side, texture string, sheet, degrees float64, texels [4]float64) element {
	for i := range texels {
		texels[i] *= 16 / sheet
	}
	e.Faces[side] = face{Texture: texture, UV: &texels, Rotation: degrees, squareUV: true}
	return e
}

// unfolded is a box that faces north, with its net at u, v on an entity's sheet.
func unfolded(texture string, sheet, u, v float64, corner, size raster.Vector) element {
	w, h, d := size[0], size[1], size[2]
	return element{From: corner, To: corner.Plus(size), Faces: map[string]face{}}.
		patch("up", texture, sheet, 180, [4]float64{u + d, v, u + d + w, v + d}).
		patch("down", texture, sheet, 0, [4]float64{u + d + w, v, u + d + w + w, v + d}).
		patch("east", texture, sheet, 0, [4]float64{u, v + d, u + d, v + d + h}).
		patch("north", texture, sheet, 0, [4]float64{u + d, v + d, u + d + w, v + d + h}).
		patch("west", texture, sheet, 0, [4]float64{u + d + w, v + d, u + d + w + d, v + d + h}).
		patch("south", texture, sheet, 0, [4]float64{u + d + w + d, v + d, u + d + w + d + w, v + d + h})
}

// upended is unfolded for a sheet that draws the box upside down and from behind.
func upended(texture string, sheet, u, v float64, corner, size raster.Vector) element {
	w, h, d := size[0], size[1], size[2]
	return element{From: corner, To: corner.Plus(size), Faces: map[string]face{}}.
		patch("up", texture, sheet, 0, [4]float64{u + d + w + w, v + d, u + d + w, v}).
		patch("down", texture, sheet, 0, [4]float64{u + d, v, u + d + w, v + d}).
		patch("east", texture, sheet, 180, [4]float64{u, v + d, u + d, v + d + h}).
		patch("south", texture, sheet, 180, [4]float64{u + d, v + d, u + d + w, v + d + h}).
		patch("west", texture, sheet, 180, [4]float64{u + d + w, v + d, u + d + w + d, v + d + h}).
		patch("north", texture, sheet, 180, [4]float64{u + d + w + d, v + d, u + d + w + d + w, v + d + h})
}

// mattress is half a bed. Its sheet draws it standing on end, from row v.
func mattress(z, v float64) element {
	return box(0, 3, z, 16, 9, z+16).only().
		patch("up", "side", 64, 180, [4]float64{6, v + 6, 22, v + 22}).
		patch("east", "side", 64, 270, [4]float64{0, v + 6, 6, v + 22}).
		patch("west", "side", 64, 90, [4]float64{22, v + 6, 28, v + 22}).
		patch("south", "side", 64, 180, [4]float64{6, v, 22, v + 6}).
		patch("north", "side", 64, 0, [4]float64{22, v + 6, 38, v})
}

type xyz = raster.Vector

var (
	sidePose    = inventoryPose(135, 0.625)
	uprightPose = &pose{Rotation: xyz{15, 160, 0}, Scale: &xyz{0.34, 0.34, 0.34}}
)

var shapes = map[string]shape{
	"cube":     shapeOf(nil, box(0, 0, 0, 16, 16, 16)),
	"slab":     shapeOf(nil, box(0, 0, 0, 16, 8, 16)),
	"top_slab": shapeOf(nil, box(0, 8, 0, 16, 16, 16)),
	"carpet":   shapeOf(nil, box(0, 0, 0, 16, 1, 16)),
	"layer":    shapeOf(nil, box(0, 0, 0, 16, 2, 16)),
	"trapdoor": shapeOf(nil, box(0, 0, 0, 16, 3, 16)),
	"sensor":   shapeOf(nil, box(0, 0, 0, 16, 6, 16)),
	"table":    shapeOf(nil, box(0, 0, 0, 16, 12, 16)),
	"frame":    shapeOf(nil, box(0, 0, 0, 16, 13, 16)),
	"path":     shapeOf(nil, box(0, 0, 0, 16, 15, 16)),
	"plate":    shapeOf(nil, box(1, 0, 1, 15, 1, 15)),
	"button":   shapeOf(nil, box(5, 6, 6, 11, 10, 10)),
	"stairs":   shapeOf(sidePose, box(0, 0, 0, 16, 8, 16), box(8, 8, 0, 16, 16, 16)),
	"wall":     shapeOf(sidePose, box(4, 0, 4, 12, 16, 12), box(5, 0, 0, 11, 13, 16)),
	"fence": shapeOf(sidePose, box(6, 0, 0, 10, 16, 4), box(6, 0, 12, 10, 16, 16),
		box(7, 13, -2, 9, 15, 18), box(7, 5, -2, 9, 7, 18)),
	"gate": shapeOf(&pose{Rotation: xyz{30, 45, 0}, Translation: xyz{0, -1, 0}, Scale: &xyz{0.8, 0.8, 0.8}},
		box(0, 5, 7, 2, 16, 9), box(14, 5, 7, 16, 16, 9), box(6, 6, 7, 10, 15, 9), box(2, 6, 7, 14, 9, 9), box(2, 12, 7, 14, 15, 9)),
	"cactus": shapeOf(nil, box(0, 0, 0, 16, 16, 16).only("up", "down"),
		box(0, 0, 1, 16, 16, 15).only("north", "south"), box(1, 0, 0, 15, 16, 16).only("east", "west")),
	"anvil": shapeOf(nil, box(2, 0, 2, 14, 4, 14).in("side"), box(4, 4, 3, 12, 5, 13).in("side"),
		box(6, 5, 4, 10, 10, 12).in("side"), box(3, 10, 0, 13, 16, 16).turned("up", 180)),
	"beacon": shapeOf(nil, box(2, 0.1, 2, 14, 3, 14).in("front"), box(3, 3, 3, 13, 14, 13).in("top"), box(0, 0, 0, 16, 16, 16).in("side")),
	"jelly":  shapeOf(nil, box(3, 3, 3, 13, 13, 13), box(0, 0, 0, 16, 16, 16)),
	"egg": shapeOf(nil, box(6, 15, 6, 10, 16, 10), box(5, 14, 5, 11, 15, 11), box(4, 13, 4, 12, 14, 12), box(3, 11, 3, 13, 13, 13),
		box(2, 8, 2, 14, 11, 14), box(1, 3, 1, 15, 8, 15), box(2, 1, 2, 14, 3, 14), box(3, 0, 3, 13, 1, 13)),
	"knot": shapeOf(nil, box(4, 0, 4, 12, 16, 12), box(0, 4, 4, 16, 12, 12), box(4, 4, 0, 12, 12, 16)),
	"bud":  shapeOf(nil, box(2, 0, 2, 14, 16, 14), box(0, 2, 2, 16, 14, 14), box(2, 2, 0, 14, 14, 16)),
	"rod": shapeOf(nil, unfolded("side", 16, -2, -2, xyz{7, 1, 7}, xyz{2, 15, 2}).only("north").
		patch("east", "side", 16, 0, [4]float64{0, 0, 2, 15}).patch("up", "side", 16, 0, [4]float64{2, 0, 4, 2}),
		box(6, 0, 6, 10, 1, 10).only().patch("up", "side", 16, 0, [4]float64{2, 2, 6, 6}).
			patch("north", "side", 16, 0, [4]float64{2, 6, 6, 7}).patch("east", "side", 16, 0, [4]float64{2, 6, 6, 7})),

	"chest": shapeOf(nil, unfolded("side", 64, 0, 19, xyz{1, 0, 1}, xyz{14, 10, 14}),
		unfolded("side", 64, 0, 0, xyz{1, 9, 1}, xyz{14, 5, 14}), unfolded("side", 64, 0, 0, xyz{7, 7, 0}, xyz{2, 4, 1})),
	"upended_chest": shapeOf(nil, upended("side", 64, 0, 19, xyz{1, 0, 1}, xyz{14, 10, 14}),
		upended("side", 64, 0, 0, xyz{1, 9, 1}, xyz{14, 5, 14}), upended("side", 64, 0, 0, xyz{7, 7, 0}, xyz{2, 4, 1})),
	"shulker": shapeOf(nil, unfolded("side", 64, 0, 28, xyz{0, 0, 0}, xyz{16, 8, 16}), unfolded("side", 64, 0, 0, xyz{0, 4, 0}, xyz{16, 12, 16})),
	"head":    shapeOf(inventoryPose(225, 1), unfolded("side", 64, 0, 0, xyz{4, 4, 4}, xyz{8, 8, 8})),
	"dragon_head": shapeOf(inventoryPose(225, 0.42), unfolded("side", 256, 112, 30, xyz{0, 0, 6}, xyz{16, 16, 16}),
		unfolded("side", 256, 176, 44, xyz{2, 4, -8}, xyz{12, 5, 16}), unfolded("side", 256, 176, 65, xyz{2, 0, -8}, xyz{12, 4, 16}),
		unfolded("side", 256, 0, 0, xyz{3, 16, 12}, xyz{2, 4, 6}), unfolded("side", 256, 0, 0, xyz{11, 16, 12}, xyz{2, 4, 6})),
	"bed": shapeOf(inventoryPose(225, 0.45), mattress(8, 0), mattress(-8, 22),
		unfolded("side", 64, 50, 0, xyz{0, 0, -8}, xyz{3, 3, 3}), unfolded("side", 64, 50, 0, xyz{13, 0, -8}, xyz{3, 3, 3}),
		unfolded("side", 64, 50, 0, xyz{0, 0, 21}, xyz{3, 3, 3}), unfolded("side", 64, 50, 0, xyz{13, 0, 21}, xyz{3, 3, 3})),
	"banner": shapeOf(uprightPose, unfolded("top", 64, 44, 0, xyz{7, -14, 7}, xyz{2, 42, 2}),
		unfolded("top", 64, 0, 42, xyz{-2, 28, 7}, xyz{20, 2, 2}), unfolded("side", 64, 0, 0, xyz{-2, -10, 6}, xyz{20, 40, 1})),
	"shield": shapeOf(&pose{Rotation: uprightPose.Rotation, Scale: &xyz{0.65, 0.65, 0.65}}, unfolded("side", 64, 0, 0, xyz{2, -3, 8}, xyz{12, 22, 1})),
}
