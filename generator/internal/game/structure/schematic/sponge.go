package schematic

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

func readSponge(root, palette nbt.Compound, cells []byte) (*structure.Structure, error) {
	read, err := declaredBox("sponge", root, cells)
	if err != nil {
		return nil, err
	}
	indexes := map[uint64]uint16{}
	for _, written := range slices.Sorted(maps.Keys(palette)) {
		if indexes[uint64(palette.Int(written))], err = add(read, block.Parse(written, eraOf(root, block.Flattened))); err != nil {
			return nil, err
		}
	}
	for i := range read.Cells {
		number, size := binary.Uvarint(cells)
		if size <= 0 {
			return nil, errTooFewBlocks
		}
		if cells, read.Cells[i] = cells[size:], indexes[number]; read.Cells[i] == 0 {
			return nil, fmt.Errorf("its palette has no block %d", number)
		}
	}
	// Each of the three versions keeps them elsewhere.
	entities := slices.Concat(root.List("TileEntities"), root.List("BlockEntities"), root.Compound("Blocks").List("BlockEntities"))
	return read, tellApart(read, listedEntities(entities))
}
