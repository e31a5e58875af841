package screen

import (
	"cmp"
	"image"
	"regexp"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/text"
)

// colour has its alpha first, and the game discards it.
var colour = regexp.MustCompile(`^#(?:[[:xdigit:]]{2})?([[:xdigit:]]{6})$`)

func fillText(w *Widget, o object) {
	w.Text, w.Colour = o.text("text"), "#ffffff"
	w.Name, w.Shadow, w.Align = unstyled(w.Text), o.flag("shadow", true), o.choice("align", "left", "center", "right")
	if match := colour.FindStringSubmatch(o.word("color")); match != nil {
		w.Colour = "#" + match[1]
	}
}

func unstyled(label string) string { return strings.TrimSpace(text.Strip(label)) }

func fillProgress(w *Widget, o object) {
	w.Direction = o.choice("direction", "right", "left", "up", "down")
	if w.Art = o.texture("runTexturePath"); w.Art == nil {
		w.Art = o.texture("baseTexturePath")
	}
	bound := o.binding("progressKey", binder.number)
	w.Value, w.Range = cmp.Or(bound, literal(0.5)), between(0, 1)
	w.Value.suggest(w.Range, fromProgress)
	w.Name = cmp.Or(w.Value.subject(), w.Name)
	template := o.word("tooltipTemplate")
	if template == "" {
		return
	}
	w.Tooltip = phrase(text.Strip(template))
	if bound == nil {
		return
	}
	if filled, fits := tooltip(w.Tooltip.text, bound); fits {
		w.Tooltip = filled
	} else {
		o.r.warn(o.Get("tooltipTemplate"), "screen-expression", "write %4$s for the percentage, and %% for a percent sign",
			"the tooltip %s cannot be filled in, so it is shown as it is", diag.Quote(template))
	}
}

func fillSlots(w *Widget, o object) {
	w.resize(image.Pt(o.integer(1, "cols"), o.integer(1, "rows")).Mul(SlotSize))
	w.CanInsert, w.CanExtract = o.flag("canInsert", true), o.flag("canExtract", true)
	if key := o.word("slotKey"); key != "default" && key != "" {
		w.Name = readable(key)
	}
}

func fillButton(w *Widget, o object) {
	w.Text = o.text("text")
	w.Name = cmp.Or(unstyled(w.Text), readable(o.word("actionKey")), w.Name)
	o.applySkin(w)
}

func fillToggle(w *Widget, o object) {
	if o.word("textOn") != "" || o.word("textOff") != "" {
		w.TextOn, w.Text = cmp.Or(o.word("textOn"), "ON"), cmp.Or(o.word("textOff"), "OFF")
	}
	w.Value = cmp.Or(o.binding("stateKey", binder.boolean), literal(0))
	w.Name = cmp.Or(w.Value.subject(), w.Name)
	if !o.applySkin(w) {
		off, on := o.texture("textureOff", "textureOffPath", "textureOffTexture"), o.texture("textureOn", "textureOnPath", "textureOnTexture")
		w.Art, w.ArtOn = cmp.Or(off, on), cmp.Or(on, off)
	}
}

func fillSlider(w *Widget, o object) {
	w.Range = between(o.number(0, "min"), o.number(100, "max"))
	if step := o.number(1, "step"); step >= 1e-9 {
		w.Range.Step = step
	}
	if w.Direction = "right"; !o.flag("horizontal", true) {
		w.Direction = "down"
	}
	w.Value = cmp.Or(o.binding("valueKey", binder.number), literal(w.Range.Min))
	w.Value.suggest(w.Range, fromSlider)
	w.Name = cmp.Or(w.Value.subject(), w.Name)
	o.applySkin(w)
}

func fillField(w *Widget, o object) {
	w.Value = cmp.Or(o.binding("valueKey", binder.text), phrase(""))
	w.Name = cmp.Or(w.Value.subject(), w.Name)
	if w.Whole = o.choice("inputType", "string", "long") == "long"; w.Whole {
		w.Min, w.Max = o.long("minLong"), o.long("maxLong")
	}
	o.applySkin(w)
}

func fillImage(w *Widget, o object) {
	if w.Art = o.texture(imageSources...); w.Art != nil {
		w.Name = cmp.Or(w.Name, readable(w.Art.Path))
	}
}

func fillInventory(w *Widget, _ object) {
	w.Name = ""
	w.resize(image.Pt(9*SlotSize, 76))
}
