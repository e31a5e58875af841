package patchouli

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/text"
)

func isMultiblock(v *jsontree.Value) bool {
	return v.Get("mapping") != nil && first(v, "pattern", "sparse_pattern") != nil
}

// readMultiblock lists the blocks that must be placed. Air is left out, unless a symbol is mapped to it.
func readMultiblock(v *jsontree.Value) ([]text.PlacedBlock, error) {
	mapping := map[string]string{" ": "ANY", "_": "ANY", "0": "ANY"}
	for _, member := range v.Get("mapping").Members() {
		mapping[member.Name] = strings.TrimSpace(member.Value.Scalar())
	}
	var blocks []text.PlacedBlock
	for symbol, at := range cells(v) {
		name, isMapped := mapping[symbol]
		switch tag, isTag := strings.CutPrefix(name, "#"); {
		case !isMapped || name == "":
			return nil, fmt.Errorf("its mapping has no block for %s", diag.Quote(symbol))
		case len(blocks) == limit.MultiblockBlocks:
			return nil, limit.Count(limit.MultiblockBlocks, "blocks")
		case name == "ANY", symbol == " " && (name == "AIR" || name == "minecraft:air"):
		case name == "AIR":
			blocks = append(blocks, text.PlacedBlock{At: at, Block: "minecraft:air"})
		case isTag:
			tag, _, _ = strings.Cut(tag, "[")
			blocks = append(blocks, text.PlacedBlock{At: at, Tag: qualified(tag, "minecraft")})
		default:
			blocks = append(blocks, text.PlacedBlock{At: at, Block: qualified(name, "minecraft")})
		}
	}
	if len(blocks) == 0 {
		return nil, errors.New("its pattern has no block")
	}
	return blocks, nil
}

// cells yields each symbol and its place. Layers come top first; their rows go east, and a row's symbols south.
func cells(v *jsontree.Value) iter.Seq2[string, [3]int] {
	return func(yield func(string, [3]int) bool) {
		layers := v.Get("pattern").Items()
		for down, layer := range layers {
			for x, row := range layer.Items() {
				for z, symbol := range []rune(row.Scalar()) {
					if !yield(string(symbol), [3]int{x, len(layers) - 1 - down, z}) {
						return
					}
				}
			}
		}
		for _, places := range v.Get("sparse_pattern").Members() {
			for _, place := range places.Value.Items() {
				if xyz := place.Items(); len(xyz) == 3 && !yield(places.Name, [3]int{number(xyz[0], 0), number(xyz[1], 0), number(xyz[2], 0)}) {
					return
				}
			}
		}
	}
}
