package render

import (
	"testing"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/site/theme"
)

// A template that is not compiled slows every build, and so does each copy that an author makes of it.
func TestTheDefaultPagesAreCompiled(t *testing.T) {
	english := theme.Load(nil, theme.Look{}, new(diag.Report)).Locale(locale.English)
	for _, kind := range []string{"front", "category", "entry", "article", "tree"} {
		if !english.CannotFail(kind+".html", new(PageView)) {
			t.Errorf("%s.html uses something that package compiled does not know", kind)
		}
	}
}
