package generator

import (
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/outerspace"
	"packbook/generator/internal/format/questline"
	"packbook/generator/internal/format/techtree"
)

// formats lists the readers. The first one that finds its files in SOURCE reads it.
func formats() []format.Format {
	return []format.Format{
		techtree.Format(),
		questline.Format(),
		outerspace.Format(),
	}
}
