package theme

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
)

const (
	palettesDir    = "css/palettes"
	defaultPalette = "parchment" // css/parts/colours.css itself
)

// Look is what the settings say of the colours. Its zero value leaves them as they are.
type Look struct {
	Accent    string // a colour such as "#3a7d44"
	Palette   string // the name of a sheet in css/palettes
	PaletteAt diag.Pos
}

func (t *Theme) loadStyles(look Look) {
	palette := t.paletteSheet(look)
	for _, name := range t.entryPoints("css") {
		sheets, accent := []string{"css/" + name + ".css"}, ""
		if stylesWholePage := name == "site" || name == "book" || name == "lost"; stylesWholePage {
			sheets, accent = append(sheets, palette...), accentRules(look.Accent)
		}
		t.styles[name] = t.bundleStyle(accent, sheets...)
	}
}

// paletteSheet lists the sheet to add, if any.
func (t *Theme) paletteSheet(look Look) []string {
	names := []string{defaultPalette}
	for _, layer := range t.layers {
		children, _ := layer.List(palettesDir)
		for _, child := range children {
			if name, ok := strings.CutSuffix(child.Name, ".css"); ok && !slices.Contains(names, name) {
				names, t.bundled[palettesDir+"/"+child.Name] = append(names, name), true // not choosing one is no mistake
			}
		}
	}
	wanted := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, look.Palette) })
	if wanted < 0 && look.Palette != "" {
		t.report.Add(diag.Errorf(look.PaletteAt, "bad-setting", "palette cannot be %s", diag.Quote(look.Palette)).
			WithHint(suggest.Hint(look.Palette, slices.Values(names), `it is one of "`+strings.Join(names, `", "`)+`"`)))
	}
	if wanted <= 0 {
		return nil
	}
	return []string{palettesDir + "/" + names[wanted] + ".css"}
}
