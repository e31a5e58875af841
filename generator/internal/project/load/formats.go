package load

import (
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/betterquesting"
	"packbook/generator/internal/format/ftbquests"
	"packbook/generator/internal/format/outerspace"
	"packbook/generator/internal/format/patchouli"
	"packbook/generator/internal/format/questline"
	"packbook/generator/internal/format/techtree"
)

// formats lists the readers. Without --book, the first book that they find is published.
func formats() []format.Format {
	return []format.Format{
		techtree.Format(),
		questline.Format(),
		outerspace.Format(),
		betterquesting.Format(),
		ftbquests.Format(),
		patchouli.Format(),
	}
}
