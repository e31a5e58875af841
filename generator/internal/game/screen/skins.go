package screen

import (
	"image"
	"maps"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
)

// skin is one of the mod's built-in looks, at rest.
type skin struct {
	kind         Kind
	file, second string // under gui/gui_states; the second is a switch when on, or a slider's handle
	width        int
	border       Border // less the guide lines
	guides       bool
	handle       image.Point
}

const skinPrefix = "gui_states/"

var skins = map[string]skin{
	"empty_button/normal":      {kind: Button, file: "empty_button/normal/default_n"},
	"empty_button/shadow":      {kind: Button, file: "empty_button/shadow/default_n"},
	"expand_button/normal":     {kind: Button, file: "empty_button/normal/default_expand", width: 16, border: Border{3, 8, 10, 8}, guides: true},
	"expand_button/shadow":     {kind: Button, file: "empty_button/shadow/default_expand", width: 16, border: Border{3, 8, 10, 8}, guides: true},
	"input_box/expand/normal":  {kind: Field, file: "input_box/box_expand", width: 8, border: Border{2, 5, 3, 5}, guides: true},
	"input_box/expand/shadow":  {kind: Field, file: "input_box/box_expand_shadow", width: 8, border: Border{2, 5, 3, 5}, guides: true},
	"input_box/normal":         {kind: Field, file: "input_box/box", width: 56, border: Border{2, 2, 3, 3}},
	"input_box/shadow":         {kind: Field, file: "input_box/box_shadow", width: 56, border: Border{2, 2, 3, 3}},
	"slider/m/x/normal":        {kind: Slider, file: "slider/m/normal/lr_base", second: "slider/m/lr_default", handle: image.Pt(11, 11)},
	"slider/m/x/shadow":        {kind: Slider, file: "slider/m/shadow/lr_base", second: "slider/m/lr_default", handle: image.Pt(11, 11)},
	"slider/m/x_expand/normal": {kind: Slider, file: "slider/m/normal/lr_base_expand", width: 17, border: Border{6, 0, 8, 0}, guides: true, second: "slider/m/lr_default", handle: image.Pt(11, 11)},
	"slider/m/x_expand/shadow": {kind: Slider, file: "slider/m/shadow/lr_base_expand", width: 14, border: Border{5, 0, 6, 0}, guides: true, second: "slider/m/lr_default", handle: image.Pt(11, 11)},
	"slider/m/y/normal":        {kind: Slider, file: "slider/m/normal/ud_base", second: "slider/m/ud_default", handle: image.Pt(10, 12)},
	"slider/m/y/shadow":        {kind: Slider, file: "slider/m/shadow/ud_base", second: "slider/m/ud_default", handle: image.Pt(10, 12)},
	"slider/m/y_expand/normal": {kind: Slider, file: "slider/m/normal/ud_base_expand", width: 13, border: Border{0, 7, 0, 8}, guides: true, second: "slider/m/ud_default", handle: image.Pt(10, 12)},
	"slider/m/y_expand/shadow": {kind: Slider, file: "slider/m/shadow/ud_base_expand", width: 13, border: Border{0, 7, 0, 8}, guides: true, second: "slider/m/ud_default", handle: image.Pt(10, 12)},
	"slider/s/x/normal":        {kind: Slider, file: "slider/s/normal/lr_base", second: "slider/s/lr_default", handle: image.Pt(7, 8)},
	"slider/s/x/shadow":        {kind: Slider, file: "slider/s/shadow/lr_base", second: "slider/s/lr_default", handle: image.Pt(7, 8)},
	"slider/s/x_expand/normal": {kind: Slider, file: "slider/s/normal/lr_base_expand", width: 14, border: Border{5, 0, 6, 0}, guides: true, second: "slider/s/lr_default", handle: image.Pt(7, 8)},
	"slider/s/x_expand/shadow": {kind: Slider, file: "slider/s/shadow/lr_base_expand", width: 14, border: Border{5, 0, 6, 0}, guides: true, second: "slider/s/lr_default", handle: image.Pt(7, 8)},
	"slider/s/y/normal":        {kind: Slider, file: "slider/s/normal/ud_base", second: "slider/s/ud_default", handle: image.Pt(7, 8)},
	"slider/s/y/shadow":        {kind: Slider, file: "slider/s/shadow/ud_base", second: "slider/s/ud_default", handle: image.Pt(7, 8)},
	"slider/s/y_expand/normal": {kind: Slider, file: "slider/s/normal/ud_base_expand", width: 10, border: Border{0, 7, 0, 6}, guides: true, second: "slider/s/ud_default", handle: image.Pt(7, 8)},
	"slider/s/y_expand/shadow": {kind: Slider, file: "slider/s/shadow/ud_base_expand", width: 10, border: Border{0, 7, 0, 6}, guides: true, second: "slider/s/ud_default", handle: image.Pt(7, 8)},
	"switch/normal":            {kind: Toggle, file: "switch/normal/off", second: "switch/normal/on"},
	"switch/shadow":            {kind: Toggle, file: "switch/shadow/off", second: "switch/shadow/on"},
}

// applySkin reports whether the widget names a skin of its kind, and now wears it.
func (o object) applySkin(w *Widget) bool {
	name, at := strings.TrimPrefix(o.word("skin"), skinPrefix), o.Get("skin")
	s, known := skins[name]
	if !known || s.kind != w.Kind {
		if name != "" && name != "default" {
			hint := `remove "skin" for the plain look`
			if nearest := suggest.Nearest(name, maps.Keys(skins)); skins[nearest].kind == w.Kind {
				hint = "did you mean " + diag.Quote(skinPrefix+nearest) + "?"
			}
			o.r.warn(at, "missing-texture", hint, "%s has no skin %s", o.title(), diag.Quote(o.word("skin")))
		}
		return false
	}
	const dir = "gui/" + skinPrefix
	w.Art = o.r.art(at, artName{Namespace: modNamespace, Path: dir + s.file, Border: s.border, width: s.width, guides: s.guides})
	switch w.Kind {
	case Toggle:
		w.ArtOn = o.r.art(at, artName{Namespace: modNamespace, Path: dir + s.second})
	case Slider:
		w.Handle, w.HandleSize = o.r.art(at, artName{Namespace: modNamespace, Path: dir + s.second}), s.handle
	}
	return true
}
