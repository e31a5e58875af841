// Package multiblock reads a structure that a guide's own text lists block by block.
package multiblock

import (
	"errors"
	"slices"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
	"packbook/generator/internal/model/text"
)

// Read returns nil if no block is listed.
func Read(listed *text.Multiblock) (*structure.Structure, error) {
	if len(listed.Blocks) == 0 {
		return nil, nil
	}
	var bounds structure.Bounds
	for _, placed := range listed.Blocks {
		if slices.Min(placed.At[:]) < -limit.StructureCells || slices.Max(placed.At[:]) > limit.StructureCells {
			return nil, errors.New("a block lies too far out")
		}
		bounds.Include(placed.At)
	}
	built, err := structure.New("multiblock", bounds.Size)
	if err != nil {
		return nil, err
	}
	era, indexes := block.Flattened, map[[2]string]uint16{}
	if listed.Legacy {
		era = block.WithProperties
	}
	for _, placed := range listed.Blocks {
		key := [2]string{placed.Block, placed.Tag}
		if indexes[key] == 0 {
			if indexes[key], err = built.Add(cellOf(placed, era)); err != nil {
				return nil, err
			}
		}
		built.Set(structure.Point(placed.At).Minus(bounds.Low), indexes[key])
	}
	return built, nil
}

func cellOf(placed text.PlacedBlock, era block.Era) structure.Cell {
	if placed.Tag != "" {
		cell := structure.Cell{Kind: structure.AnyOf, Tag: placed.Tag}
		for _, member := range placed.Members {
			cell.Options = append(cell.Options, structure.Option{Block: block.Parse(member, era)})
		}
		return cell
	}
	only := structure.Option{Block: block.Parse(placed.Block, era)}
	if only.Block.IsAir() {
		return structure.Cell{Kind: structure.Gap}
	}
	return structure.Holding(only)
}
