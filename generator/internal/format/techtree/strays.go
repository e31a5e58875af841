package techtree

import (
	"fmt"
	"strings"

	"packbook/generator/internal/base/diag"
)

// checkStrays tells a translator which files to rename. An entry that was renamed in the default locale has the same items.
func (a *assembler) checkStrays(folder *folder) {
	if len(a.strays) == 0 {
		return
	}
	untranslated := map[string][]*file{} // by their items
	for _, first := range a.originals {
		if first.spec.Texts[folder.code] == nil && len(first.items) > 0 {
			untranslated[fmt.Sprint(first.items)] = append(untranslated[fmt.Sprint(first.items)], first.file)
		}
	}
	for _, f := range a.strays {
		if same := untranslated[fmt.Sprint(f.items)]; len(same) == 1 {
			a.warnOnlyHere(f, fmt.Sprintf("rename it to %s, as in %s", folder.shown+strings.TrimPrefix(same[0].shown, a.main.shown), a.Default))
		} else {
			a.warnOnlyHere(f, "")
		}
	}
	a.strays = nil
}

func (a *assembler) warnOnlyHere(f *file, hint string) {
	if hint == "" {
		hint = "if it was renamed or removed in " + string(a.Default) + ", do the same here"
	}
	a.warn(diag.Warnf(diag.File(f.shown), "only-in-translation", "%s has no such page, so it is published in %s alone", a.Default, f.code).WithHint(hint))
}
