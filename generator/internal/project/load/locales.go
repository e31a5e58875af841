package load

import (
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
)

// chooseLocales leaves out those that are translated too little, unless they are asked for by name. nil means all.
func (p *Project) chooseLocales(draft *book.Draft, focus *Focus) []locale.Code {
	s := &p.Settings
	if len(s.Locales) > 0 || s.MinTranslated == 0 {
		return s.Locales
	}
	if focus != nil {
		return focus.Published
	}
	return slices.DeleteFunc(slices.Clone(draft.Locales), func(code locale.Code) bool {
		return code != draft.Default && draft.Coverage(code).Percent() < s.MinTranslated
	})
}
