package icon

import (
	"strings"

	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// Block returns a block as its blockstate file shapes it in the world. Properties are as in
// "facing=north,half=top". It is nil if there is no such file, or if the author has given the block
// a look of their own.
func (l *Library) Block(name, properties string) *model.Figure {
	if picture, table := l.own.find(item.ID{Name: name}); picture != nil || table != nil {
		return nil
	}
	return journal.Derive(l.journal, strings.TrimSuffix("the block "+name+"["+properties+"]", "[]"), func() *model.Figure {
		if figure := l.loader.Block(name, model.ParseProperties(properties)); figure != nil && !figure.Flat {
			return figure
		}
		return nil
	})
}

// Fluid returns the texture of a block that is a fluid, as a flat figure, or nil.
func (l *Library) Fluid(block string) *model.Figure {
	if picture, table := l.own.find(item.ID{Name: block}); picture != nil || table != nil {
		return nil
	}
	return journal.Derive(l.journal, "the fluid of the block "+block, func() *model.Figure { return l.loader.FluidBlock(block) })
}

// Figure returns the item as textured geometry, for drawing it in some other way than in a slot.
// It is nil where there are no textures, as for an item known only from a dump.
func (l *Library) Figure(id item.ID) *model.Figure {
	if figure := l.own.figure(exact(id)); figure != nil {
		return figure
	}
	return journal.Derive(l.journal, "the shape of "+id.Short(), func() *model.Figure {
		figure, _, _ := l.assetFigure(exact(id)) // its icon has the reason
		return figure
	})
}
