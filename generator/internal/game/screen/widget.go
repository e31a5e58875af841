package screen

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/suggest"
)

// widgetType is what the format says about one type of widget.
type widgetType struct {
	kind     Kind
	aliases  []string
	required []string    // besides x and y; "w|width" takes either name
	size     image.Point // unless it names its own
	fill     func(*Widget, object)
	arrange  func(*Widget, object) // for a type that has children
}

var (
	anySize      = []string{"w|width", "h|height"}
	imageSources = []string{"texture", "texturePath", "path"}
)

var widgetTypes = map[string]widgetType{
	"text":            {kind: Text, required: []string{"w", "h"}, fill: fillText},
	"progress":        {kind: Progress, required: []string{"w", "h"}, fill: fillProgress},
	"slotGrid":        {kind: Slots, required: []string{"cols", "rows"}, fill: fillSlots},
	"button":          {kind: Button, size: image.Pt(27, 15), fill: fillButton},
	"toggle":          {kind: Toggle, aliases: []string{"toggleButton", "toggle_button"}, size: image.Pt(27, 15), fill: fillToggle},
	"slider":          {kind: Slider, size: image.Pt(100, 14), fill: fillSlider},
	"textField":       {kind: Field, aliases: []string{"text_field", "input_box", "inputBox"}, size: image.Pt(56, 13), fill: fillField},
	"image":           {kind: Image, required: append(anySize, strings.Join(imageSources, "|")), fill: fillImage},
	"playerInventory": {kind: Inventory, aliases: []string{"player_inventory"}, fill: fillInventory},
	"panel":           {kind: Group, required: anySize, arrange: arrangePanel},
	"row":             {kind: Group, arrange: arrangeRow},
	"column":          {kind: Group, arrange: arrangeColumn},
	"grid":            {kind: Group, arrange: arrangeGrid},
	"scroll_container": {
		kind: Scroll, aliases: []string{"scrollContainer", "scroll", "scrollArea"}, required: anySize, arrange: arrangeScroll,
	},
}

func findType(name string) (widgetType, bool) {
	matches := func(candidate string) bool { return strings.EqualFold(candidate, name) }
	for candidate, t := range widgetTypes {
		if matches(candidate) || slices.ContainsFunc(t.aliases, matches) {
			return t, true
		}
	}
	return widgetType{}, false
}

// count reports whether the screen has room for one more widget.
func (r *reader) count(source object) bool {
	if r.widgets += r.copies; r.widgets > limit.ScreenWidgets {
		r.reject(source.Value, "split it into several screens", "its tabs together are past the limit of %d widgets", limit.ScreenWidgets)
	}
	return !r.rejected
}

// appendWidget adds a widget with its children, or warns that the game drops it.
func (r *reader) appendWidget(widgets []*Widget, source object, depth int) []*Widget {
	if !r.count(source) {
		return widgets
	}
	t, _ := findType(source.word("type"))
	size := image.Pt(source.integer(t.size.X, "w", "width"), source.integer(t.size.Y, "h", "height"))
	if reason, hint := t.objection(source, size, depth); reason != "" {
		r.warn(cmp.Or(source.Get("type"), source.Value), "dropped-widget", hint, "%s is left out: %s", source.title(), reason)
		return widgets
	}
	corner := image.Pt(source.integer(0, "x"), source.integer(0, "y"))
	w := &Widget{Kind: t.kind, Box: image.Rectangle{corner, corner}}
	w.resize(size)
	// A machine that works is a better start than one that shows its warnings.
	w.VisibleIf, w.EnabledIf = source.condition("visibleIf", 1), source.condition("enabledIf", 2)
	if id := source.word("id"); !strings.ContainsAny(id, "0123456789") { // an id with digits was probably generated
		w.Name = readable(id)
	}
	if t.arrange == nil {
		t.fill(w, source)
		return append(widgets, w)
	}
	if ids := source.Get("childrenIds"); len(ids.Items()) > 0 && source.Get("children") == nil {
		r.warn(ids, "dropped-widget", "export the screen as runtime JSON", `the game ignores "childrenIds", which only the editor's own saves have`)
	}
	for _, child := range source.list("children") {
		w.Children = r.appendWidget(w.Children, child, depth+1)
	}
	t.arrange(w, source)
	return append(widgets, w)
}

// objection says why the game drops a widget, if it does.
func (t widgetType) objection(source object, size image.Point, depth int) (reason, hint string) {
	switch name := source.word("type"); {
	case source.Kind() != jsontree.Object || name == "":
		return "it has no type", `write a widget as {"type": "button", "x": 0, "y": 0}`
	case t.kind == "":
		types := slices.Sorted(maps.Keys(widgetTypes))
		return "there is no type " + diag.Quote(name), suggest.Hint(name, slices.Values(types), "the types are "+strings.Join(types, ", "))
	case depth > limit.ScreenNesting:
		return fmt.Sprintf("it is nested more than %d deep", limit.ScreenNesting), "remove some of the containers around it"
	}
	for _, required := range append([]string{"x", "y"}, t.required...) {
		if names := strings.Split(required, "|"); strings.TrimSpace(scalar(source.field(names...))) == "" {
			return "it has no " + diag.Quote(names[0]), "add that field; the game drops the widget too"
		}
	}
	if t.kind == Scroll && min(size.X, size.Y) < 1 || t.kind == Slots && min(source.integer(0, "cols"), source.integer(0, "rows")) < 1 {
		return "it has no area", "make its width and its height at least 1"
	}
	return "", ""
}

// title names a widget in a message.
func (o object) title() string {
	if name := cmp.Or(scalar(o.Get("id")), scalar(o.Get("text"))); name != "" {
		return "the widget " + diag.Quote(name)
	}
	return "a widget"
}

func (w *Widget) resize(size image.Point) {
	w.declared = image.Pt(min(max(size.X, 0), limit.ScreenSide), min(max(size.Y, 0), limit.ScreenSide))
	w.Box.Max = w.Box.Min.Add(w.declared)
}
