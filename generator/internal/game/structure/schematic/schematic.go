// Package schematic reads the structure files that are binary NBT: MCEdit's, the game's own and Sponge's.
package schematic

import (
	"errors"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

// Read tells the formats apart by their tags, since extensions and root names are often wrong.
// It returns nil after it has reported why.
func Read(file string, data []byte, report *diag.Report) *structure.Structure {
	read, err := parse(data)
	if err != nil {
		report.Add(structure.Unreadable(diag.File(file), err, "save or copy it again; if it went through git, mark it as binary in .gitattributes"))
		return nil
	}
	return read
}

func parse(data []byte) (*structure.Structure, error) {
	root, err := nbt.ParseBinary(data)
	if err != nil {
		return nil, err
	}
	if inner := root.Compound("Schematic"); inner != nil {
		root = inner
	}
	switch {
	case root.Compound("Palette") != nil:
		return readSponge(root, root.Compound("Palette"), root.Bytes("BlockData"))
	case root.Compound("Blocks") != nil:
		return readSponge(root, root.Compound("Blocks").Compound("Palette"), root.Compound("Blocks").Bytes("Data"))
	case root["Blocks"] != nil:
		return readMCEdit(root)
	case root["size"] != nil:
		return readVanilla(root)
	}
	return nil, errors.New("it is NBT, but not an MCEdit schematic, a Sponge schematic or a structure block's file")
}

// declaredBox makes the box of an MCEdit or Sponge file, whose cells take a byte or more each.
func declaredBox(format string, root nbt.Compound, cells []byte) (*structure.Structure, error) {
	side := func(key string) int { return int(uint16(root.Int(key))) }
	size := structure.Point{side("Width"), side("Height"), side("Length")}
	if int64(size[0])*int64(size[1])*int64(size[2]) > int64(len(cells)) {
		return nil, errTooFewBlocks
	}
	return structure.New(format, size)
}

var errTooFewBlocks = errors.New("it holds fewer blocks than its size says")

// eraOf goes by the version of the game that wrote the file.
func eraOf(root nbt.Compound, otherwise block.Era) block.Era {
	const firstFlattened = 1451
	switch version := root.Int("DataVersion"); {
	case version == 0:
		return otherwise
	case version < firstFlattened:
		return block.WithProperties
	}
	return block.Flattened
}

func add(to *structure.Structure, state block.State) (uint16, error) {
	return to.Add(structure.Holding(structure.Option{Block: state}))
}
