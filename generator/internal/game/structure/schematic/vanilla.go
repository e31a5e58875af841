package schematic

import (
	"errors"
	"fmt"

	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

func readVanilla(root nbt.Compound) (*structure.Structure, error) {
	read, err := structure.New("vanilla", pointOf(root["size"]))
	if err != nil {
		return nil, err
	}
	palettes := root.List("palettes")
	if len(palettes) == 0 {
		palettes = nbt.List{root.List("palette")}
	}
	cells, err := cellsOf(palettes, eraOf(root, block.WithProperties))
	for i := 0; i < len(cells) && err == nil; i++ {
		_, err = read.Add(cells[i])
	}
	if err != nil {
		return nil, err
	}
	var entities []entity
	for _, listed := range root.List("blocks") {
		tag, _ := listed.(nbt.Compound)
		at, state := pointOf(tag["pos"]), tag.Int("state")
		if !read.Contains(at) {
			return nil, errors.New("a block lies outside its size")
		}
		if state < 0 || state >= int64(len(cells)) {
			return nil, fmt.Errorf("its palette has no block %d", state)
		}
		read.Set(at, uint16(state+1))
		if data := tag.Compound("nbt"); data != nil {
			entities = append(entities, entity{at, data})
		}
	}
	return read, tellApart(read, entities)
}

// cellsOf joins the palettes, of which the game picks one each time, as it does for a shipwreck's wood.
func cellsOf(palettes nbt.List, era block.Era) ([]structure.Cell, error) {
	var options [][]structure.Option
	for n, listed := range palettes {
		palette, _ := listed.(nbt.List)
		if n == 0 {
			options = make([][]structure.Option, len(palette))
		} else if len(palette) != len(options) {
			return nil, errors.New("its palettes differ in length")
		}
		for i, entry := range palette {
			tag, _ := entry.(nbt.Compound)
			if tag.String("Name") == "" {
				return nil, errors.New("a block of its palette has no name")
			}
			options[i] = append(options[i], structure.Option{Block: block.FromTag(tag, era), Odds: 1 / float64(len(palettes))})
		}
	}
	cells := make([]structure.Cell, len(options))
	for i := range cells {
		cells[i] = structure.OneOf(options[i], true)
	}
	return cells, nil
}

// pointOf returns a point outside every box for a tag that is not three whole numbers.
func pointOf(tag any) structure.Point {
	point := structure.Point{-1, -1, -1}
	if numbers, ok := tag.([]int32); ok && len(numbers) == len(point) {
		return structure.Point{int(numbers[0]), int(numbers[1]), int(numbers[2])}
	}
	if list, _ := tag.(nbt.List); len(list) == len(point) {
		for axis, element := range list {
			if number, ok := element.(int64); ok && number == int64(int32(number)) {
				point[axis] = int(number)
			}
		}
	}
	return point
}
