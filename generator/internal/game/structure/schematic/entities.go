package schematic

import (
	"cmp"
	"strings"

	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

// entity is the data that a block keeps beside its state.
type entity struct {
	at   structure.Point
	data nbt.Compound
}

// listedEntities reads the list of an MCEdit or Sponge file.
func listedEntities(list nbt.List) (entities []entity) {
	for _, listed := range list {
		data, _ := listed.(nbt.Compound)
		at := structure.Point{int(data.Int("x")), int(data.Int("y")), int(data.Int("z"))}
		if data["Pos"] != nil {
			at = pointOf(data["Pos"])
		}
		entities = append(entities, entity{at, data})
	}
	return entities
}

// kind names what the entity is. GregTech has one entity for all its machines, and names them within it.
func (e entity) kind() string {
	return cmp.Or(e.data.String("MetaId"), e.data.Compound("Data").String("MetaId"), e.data.String("id"), e.data.String("Id"))
}

// tellApart splits a mod's block by its entities where they are of several kinds, as a mod's machines often are.
func tellApart(read *structure.Structure, entities []entity) error {
	type placed struct {
		at    structure.Point
		index uint16
		item  block.Item
		kind  string
	}
	var all []placed
	first, isMixed := map[block.Item]string{}, map[block.Item]bool{}
	for _, e := range entities {
		index := read.At(e.at)
		cell := read.Palette[index]
		if cell.Kind != structure.Fixed || e.kind() == "" || strings.HasPrefix(cell.Options[0].Block.Name, "minecraft:") {
			continue
		}
		item, _ := cell.Options[0].Block.Item()
		first[item] = cmp.Or(first[item], e.kind())
		isMixed[item] = isMixed[item] || first[item] != e.kind()
		all = append(all, placed{e.at, index, item, e.kind()})
	}
	added := map[placed]uint16{} // without their place
	for _, p := range all {
		if !isMixed[p.item] {
			continue
		}
		key := placed{index: p.index, kind: p.kind}
		if added[key] == 0 {
			option := read.Palette[p.index].Options[0]
			option.Entity = p.kind
			var err error
			if added[key], err = read.Add(structure.Holding(option)); err != nil {
				return err
			}
		}
		read.Set(p.at, added[key])
	}
	return nil
}
