package model

import (
	"encoding/json"
	"errors"

	"packbook/generator/internal/base/raster"
)

// storedFigure is a figure in an export. It keeps what a structure needs: no view, and no animation.
type storedFigure struct {
	Flat     bool         `json:"flat,omitempty"`
	Textures [][]byte     `json:"textures"` // PNG
	Quads    []storedQuad `json:"quads"`
}

type storedQuad struct {
	Edges   [3]raster.Vector `json:"at"`
	UV      [4]float64       `json:"uv"`
	Texture int              `json:"tex,omitempty"`
	Turns   int              `json:"turns,omitempty"`
	Dye     raster.Tint      `json:"dye,omitempty"` // the tint's complement, so that white is left out
	Unlit   bool             `json:"unlit,omitempty"`
	IsHalf  bool             `json:"half,omitempty"`
	Shear   [2]float64       `json:"shear,omitzero"`
}

// MarshalJSON implements json.Marshaler.
func (f *Figure) MarshalJSON() ([]byte, error) {
	stored, numbers := storedFigure{Flat: f.Flat}, map[*raster.Texture]int{}
	for _, q := range f.Quads {
		if _, known := numbers[q.Texture]; !known {
			numbers[q.Texture] = len(stored.Textures)
			stored.Textures = append(stored.Textures, raster.Encode(q.Texture.First()))
		}
		stored.Quads = append(stored.Quads, storedQuad{[3]raster.Vector{q.Corner, q.Right, q.Down}, q.UV, numbers[q.Texture], q.Turns, q.Tint ^ raster.White, q.Unlit, q.IsHalf, q.Shear})
	}
	return json.Marshal(stored)
}

// UnmarshalJSON implements json.Unmarshaler.
func (f *Figure) UnmarshalJSON(data []byte) error {
	var stored storedFigure
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if len(stored.Quads) == 0 {
		return errors.New("a figure has no face")
	}
	var textures []*raster.Texture
	for _, encoded := range stored.Textures {
		picture, err := raster.Decode(encoded)
		if err != nil {
			return err
		}
		textures = append(textures, raster.NewTexture(raster.Frame{Picture: picture, Ticks: 1}))
	}
	f.Flat = stored.Flat
	for _, q := range stored.Quads {
		if q.Texture < 0 || q.Texture >= len(textures) {
			return errors.New("a face has no texture")
		}
		f.Quads = append(f.Quads, raster.Quad{
			Corner: q.Edges[0], Right: q.Edges[1], Down: q.Edges[2], UV: q.UV,
			Texture: textures[q.Texture], Turns: q.Turns, Tint: q.Dye ^ raster.White, Unlit: q.Unlit, IsHalf: q.IsHalf, Shear: q.Shear,
		})
	}
	return nil
}
