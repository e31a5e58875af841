package model

import (
	"encoding/json"
	"math"
	"strings"

	"packbook/generator/internal/base/raster"
)

// blockSide is a block in a model's units. Transforms and OBJ files count in blocks.
const blockSide = 16

// What a transform turns about unless it says: in an item definition, and in Forge's models.
var nearCorner, farCorner = raster.Vector{}, raster.Vector{1, 1, 1}

var unmoved = raster.Move(raster.Vector{})

// readTransform reads a matrix, or a translation, rotation and scale. What it cannot read moves nothing.
func readTransform(data json.RawMessage, origin raster.Vector) raster.Transform {
	inBlocks := raster.Scale(farCorner.Times(1.0 / blockSide))
	return inBlocks.Then(transformInBlocks(data, origin)).Then(raster.Scale(farCorner.Times(blockSide)))
}

func transformInBlocks(data json.RawMessage, origin raster.Vector) raster.Transform {
	var flat []float64
	if json.Unmarshal(data, &flat) == nil && len(flat) == 16 {
		return raster.Matrix([3][4]float64{[4]float64(flat), [4]float64(flat[4:]), [4]float64(flat[8:])})
	}
	var parts struct {
		Matrix                  *[3][4]float64
		Translation             raster.Vector
		Origin, Rotation, Scale json.RawMessage
		Left                    json.RawMessage `json:"left_rotation"`
		Right                   json.RawMessage `json:"right_rotation"`
		Post                    json.RawMessage `json:"post_rotation"`
	}
	if json.Unmarshal(data, &parts) != nil {
		return unmoved
	} else if parts.Matrix != nil {
		return raster.Matrix(*parts.Matrix)
	}
	scale, factor := farCorner, 1.0
	if json.Unmarshal(parts.Scale, &scale) != nil && json.Unmarshal(parts.Scale, &factor) == nil {
		scale = farCorner.Times(factor)
	}
	var place string
	if json.Unmarshal(parts.Origin, &origin) != nil && json.Unmarshal(parts.Origin, &place) == nil {
		origin = farCorner.Times(map[string]float64{"center": 0.5, "opposing-corner": 1}[place])
	}
	return readRotation(parts.Right).Then(readRotation(parts.Post)).Then(raster.Scale(scale)).
		Then(readRotation(parts.Left)).Then(readRotation(parts.Rotation)).Then(raster.Move(parts.Translation)).About(origin)
}

// readRotation reads a quaternion, degrees about x, y and z, an axis with radians, {"y": 90} or a list of those last.
func readRotation(data json.RawMessage) raster.Transform {
	var numbers []float64
	var about struct {
		Axis  *raster.Vector
		Angle float64
	}
	steps := make([]map[string]float64, 1)
	switch {
	case json.Unmarshal(data, &numbers) == nil && len(numbers) == 4:
		return raster.Quaternion(raster.Vector(numbers), numbers[3])
	case json.Unmarshal(data, &numbers) == nil && len(numbers) == 3:
		return raster.Turn(2, numbers[2]).Then(raster.Turn(1, numbers[1])).Then(raster.Turn(0, numbers[0]))
	case json.Unmarshal(data, &about) == nil && about.Axis != nil:
		half := about.Angle * (90 / math.Pi)
		return raster.Quaternion(about.Axis.Times(raster.Cos(half-90)), raster.Cos(half))
	case json.Unmarshal(data, &steps[0]) != nil && json.Unmarshal(data, &steps) != nil:
		return unmoved
	}
	turn := unmoved
	for _, step := range steps {
		for axis, name := range strings.Split("xyz", "") {
			turn = raster.Turn(axis, step[name]).Then(turn)
		}
	}
	return turn
}
