package load

import (
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
)

// chooseLocales leaves out those that are translated too little, unless they are asked for by name. nil means all.
func (p *Project) chooseLocales(draft *book.Draft) []locale.Code {
	s := &p.Settings
	if len(s.Locales) > 0 || s.MinTranslated == 0 {
		return s.Locales
	}
	return slices.DeleteFunc(slices.Clone(draft.Locales), func(code locale.Code) bool {
		return code != draft.Default && draft.Coverage(code).Percent() < s.MinTranslated
	})
}
