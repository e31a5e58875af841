package icon

import (
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/model/item"
)

// Block returns a block as its blockstate file shapes it in the world. It is nil if there is no
// such file, or if the author has given the block a look of their own.
func (l *Library) Block(name string, properties model.Properties) *model.Figure {
	if picture, table := l.own.find(item.ID{Name: name}); picture != nil || table != nil {
		return nil
	}
	if figure := l.loader.Block(name, properties); figure != nil && !figure.Flat {
		return figure
	}
	return nil
}
