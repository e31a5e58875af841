package screenview

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"packbook/generator/internal/game/screen"
	"packbook/generator/internal/model/text"
)

// tabPage draws in the game's order: the background, the tab's widgets, the tab buttons, then the widgets of every tab.
func (s *view) tabPage(index int) {
	tab := s.Tabs[index]
	s.openTab(index)
	s.Raw(`<div class=screen-stage dir=ltr><div class=gui style="`, boxStyle(s.View.Sub(s.View.Min)), `">`)
	s.openBox(plainUnless(tab.Background == nil || s.has(tab.Background)), s.Canvas.Sub(s.View.Min), s.paint(tab.Background))
	s.Raw(">")
	s.widgets(tab.Widgets)
	for i, other := range s.Tabs {
		s.tabButton(other, i, i == index)
	}
	s.widgets(s.Global)
	s.Raw("</div></div></div></div>")
}

func (s *view) tabButton(tab *screen.Tab, index int, isOpen bool) {
	art, class, label := tab.Idle, "gui-tab", text.Strip(tab.Label)
	if isOpen {
		art, class = tab.Active, "gui-tab on"
	}
	if len(s.Tabs) == 1 && !s.has(art) {
		return
	}
	s.openBox(class+plainUnless(s.has(art)), tab.Button, s.paint(art))
	s.Attribute("title", label)
	s.Raw(" aria-hidden=true data-open=", strconv.Itoa(index), ">")
	if initial := []rune(label); !s.has(art) && len(initial) > 0 {
		s.Text(string(initial[0]))
	}
	s.Raw("</div>")
}

func (s *view) widgets(widgets []*screen.Widget) {
	for _, w := range widgets {
		s.openBox(s.widgetClass(w), w.Box, s.widgetStyle(w))
		s.conditions(w)
		s.behaviour(w)
		s.Raw(">")
		s.inside(w)
		if number := s.numbers[w]; number > 0 {
			s.Element("b class=screen-number", strconv.Itoa(number))
		}
		s.Raw("</div>")
	}
}

func (s *view) widgetClass(w *screen.Widget) string {
	class := "gui-" + string(w.Kind)
	switch w.Kind {
	case screen.Text:
		if !w.Shadow {
			return class + " flat"
		}
	case screen.Group:
		return class + plainUnless(w.Art == nil || s.has(w.Art))
	case screen.Toggle:
		if w.Value.Number() != 0 {
			return class + " on"
		}
	case screen.Progress, screen.Slider:
		return class + " " + w.Direction + plainUnless(s.has(w.Art))
	case screen.Button, screen.Field, screen.Image:
		return class + plainUnless(s.has(w.Art))
	}
	return class
}

func (s *view) widgetStyle(w *screen.Widget) string {
	switch w.Kind {
	case screen.Text:
		return ";color:" + w.Colour + ";text-align:" + w.Align
	case screen.Toggle:
		return ""
	case screen.Progress, screen.Slider:
		return s.paint(w.Art) + fmt.Sprintf(";--part:%.3g", w.Range.Fraction(w.Value.Number()))
	}
	return s.paint(w.Art)
}

// behaviour writes the attributes by which a widget follows its value.
func (s *view) behaviour(w *screen.Widget) {
	switch w.Kind {
	case screen.Toggle:
		s.bind("data-on", w.Value)
	case screen.Progress, screen.Slider:
		s.Attribute("data-part", `["norm",`+w.Value.JSON()+`,["is",`+shortest(w.Range.Min)+`],["is",`+shortest(w.Range.Max)+`]]`)
	}
	if (w.Kind == screen.Toggle || w.Kind == screen.Slider) && w.Value.Op == screen.Lookup {
		s.bind("data-sets", w.Value)
	}
	if w.Tooltip != nil {
		s.bind("data-title", w.Tooltip)
		s.Attribute("title", w.Tooltip.Text())
	} else if !isScenery(w) {
		s.Attribute("title", s.nameOf(w))
	}
}

func (s *view) inside(w *screen.Widget) {
	whole := image.Rectangle{Max: w.Box.Size()}
	switch w.Kind {
	case screen.Text, screen.Button:
		s.words(w.Text)
	case screen.Toggle:
		s.toggleFace("gui-off", whole, w.Art, w.Text)
		s.toggleFace("gui-on", whole, w.ArtOn, w.TextOn)
	case screen.Progress:
		s.emptyBox("gui-fill", whole, s.paint(w.Art))
	case screen.Slider:
		s.emptyBox("gui-handle"+plainUnless(s.has(w.Handle)), image.Rectangle{Max: handleSize(w)}, s.paint(w.Handle))
	case screen.Field:
		s.Raw("<span class=digits")
		s.bind("data-text", w.Value)
		s.Raw(">")
		s.Text(w.Value.Text())
		s.Raw("</span>")
	case screen.Inventory:
		s.emptyBox("gui-slots", image.Rect(0, 0, whole.Dx(), 3*screen.SlotSize), "")
		s.emptyBox("gui-slots", image.Rect(0, whole.Dy()-screen.SlotSize, whole.Dx(), whole.Dy()), "")
	case screen.Scroll:
		s.scrollArea(w)
	case screen.Group:
		s.widgets(w.Children)
	}
}

func handleSize(w *screen.Widget) image.Point {
	const thickness = 7
	switch {
	case w.Handle != nil:
		return w.HandleSize
	case w.Direction == "right":
		return image.Pt(thickness, w.Box.Dy())
	}
	return image.Pt(w.Box.Dx(), thickness)
}

func (s *view) toggleFace(class string, box image.Rectangle, art *screen.Art, label string) {
	s.openBox(class+plainUnless(s.has(art)), box, s.paint(art))
	s.Raw(">")
	s.words(label)
	s.Raw("</div>")
}

func (s *view) scrollArea(w *screen.Widget) {
	overflow := map[bool]string{true: "auto", false: "hidden"}
	s.openBox("", image.Rectangle{Max: w.Box.Size()}, ";overflow:"+overflow[w.ScrollX]+" "+overflow[w.ScrollY])
	s.Attribute("aria-label", s.nameOf(w))
	s.Raw(" role=group tabindex=0>")
	s.widgets(w.Children)
	s.Raw("</div>")
}

func (s *view) words(coded string) {
	if coded == "" {
		return
	}
	if strings.ContainsAny(text.Strip(coded), "0123456789") {
		s.Raw("<span class=digits>")
	} else {
		s.Raw("<span>")
	}
	s.Coded(coded)
	s.Raw("</span>")
}

// openBox leaves the tag open for more attributes.
func (s *view) openBox(class string, box image.Rectangle, style string) {
	s.Raw("<div")
	if class = strings.TrimSpace(class); class != "" {
		s.Attribute("class", class)
	}
	s.Attribute("style", boxStyle(box)+style)
}

func (s *view) emptyBox(class string, box image.Rectangle, style string) {
	s.openBox(class, box, style)
	s.Raw("></div>")
}

func boxStyle(box image.Rectangle) string {
	return fmt.Sprintf("--x:%d;--y:%d;--w:%d;--h:%d", box.Min.X, box.Min.Y, box.Dx(), box.Dy())
}

func (s *view) has(art *screen.Art) bool { return s.textures[art] != nil }

// plainUnless is the class of something that the style sheet draws, for lack of a texture.
func plainUnless(hasLook bool) string {
	if hasLook {
		return ""
	}
	return " plain"
}

// paint is the style that draws a texture, if it was found.
func (s *view) paint(art *screen.Art) string {
	if !s.has(art) {
		return ""
	}
	if art.Border == (screen.Border{}) {
		return ";background-image:" + s.variables[art]
	}
	var slices, widths string
	for _, edge := range []int{art.Border.Top, art.Border.Right, art.Border.Bottom, art.Border.Left} {
		slices += fmt.Sprintf(" %d", edge*s.textures[art].Scale)
		widths += fmt.Sprintf(" calc(%d*var(--px))", edge)
	}
	return ";border-image:" + s.variables[art] + slices + " fill /" + widths
}
