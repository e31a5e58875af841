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

// Figure returns the item as textured geometry, for drawing it in some other way than in a slot.
// It is nil where there are no textures, as for an item known only from a dump.
func (l *Library) Figure(id item.ID) *model.Figure {
	if figure := l.own.figure(exact(id)); figure != nil {
		return figure
	}
	return journal.Derive(l.journal, "the shape of "+id.Short(), func() *model.Figure {
		figure, _ := l.assetFigure(exact(id))
		return figure
	})
}
