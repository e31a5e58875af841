package book

import (
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

// Coverage counts how much of a book one locale has translated.
type Coverage struct {
	Locale      locale.Code
	Translated  int
	Missing     int
	Identical   int // present, but word for word as in the default locale; not among Translated
	TreeDiffers int
}

// Percent is the share of the pages that are translated.
func (c Coverage) Percent() float64 {
	return 100 * float64(c.Translated) / float64(max(1, c.Translated+c.Missing+c.Identical))
}

// Coverage compares the locale with the default one, page by page.
func (d *Draft) Coverage(code locale.Code) Coverage {
	coverage := Coverage{Locale: code}
	for texts := range d.all() {
		own, original := texts[code], texts[d.Default]
		switch {
		case original == nil: // there is nothing to translate
		case own == nil:
			coverage.Missing++
		case code != d.Default && slices.Equal(own.Title, original.Title) && text.Plain(own.Body) == text.Plain(original.Body):
			coverage.Identical++
		default:
			coverage.Translated++
		}
		if own != nil && own.TreeDiffers {
			coverage.TreeDiffers++
		}
	}
	return coverage
}
