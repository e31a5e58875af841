package schematic

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

func readMCEdit(root nbt.Compound) (*structure.Structure, error) {
	if materials := root.String("Materials"); materials != "" && materials != "Alpha" {
		return nil, fmt.Errorf("its block ids are those of the %s edition", diag.Quote(materials))
	}
	ids, metas := root.Bytes("Blocks"), root.Bytes("Data")
	read, err := declaredBox("mcedit", root, ids)
	if err != nil {
		return nil, err
	}
	names, highBits := namesOfIDs(root), highBitsOf(root)
	indexes := make([]uint16, 1<<20) // by id and meta; 0 until one is met
	for i := range read.Cells {
		id, meta := highBits(i)<<8|int(ids[i]), byteAt(metas, i)&15
		index := &indexes[id<<4|meta]
		if *index == 0 {
			state := block.Numbered(id, meta)
			if name := names[id]; name != "" && id != 0 {
				state = block.Named(name, meta)
			}
			if *index, err = add(read, state); err != nil {
				return nil, err
			}
		}
		read.Cells[i] = *index
	}
	return read, tellApart(read, listedEntities(root.List("TileEntities")))
}

func byteAt(data []byte, i int) int {
	if i >= len(data) {
		return 0
	}
	return int(data[i])
}

// highBitsOf returns a way to get the part of a cell's id that is above 255.
func highBitsOf(root nbt.Compound) func(cell int) int {
	if whole := root.Bytes("Add"); whole != nil {
		return func(cell int) int { return byteAt(whole, cell) }
	}
	// Two cells share a byte. WorldEdit puts the first in the low half, and the others in the high one.
	packed, inHighHalf := root.Bytes("AddBlocks"), 0
	if root["WEOriginX"] != nil && root["SchematicaMapping"] == nil {
		inHighHalf = 1
	}
	return func(cell int) int {
		if cell%2 == inHighHalf {
			return byteAt(packed, cell/2) >> 4
		}
		return byteAt(packed, cell/2) & 15
	}
}

func namesOfIDs(root nbt.Compound) map[int]string {
	names := map[int]string{}
	byID, byName := root.Compound("BlockIDs"), root.Compound("SchematicaMapping")
	for _, written := range slices.Sorted(maps.Keys(byID)) {
		if id, err := strconv.Atoi(written); err == nil {
			names[id] = byID.String(written)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		// Forge's registry of 1.7 starts a block's name with a control character.
		names[int(uint16(byName.Int(name)))] = strings.TrimLeft(name, "\x01")
	}
	return names
}
