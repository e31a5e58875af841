// Package screen reads PrototypeMachinery's runtime JSON into machine screens that are laid out
// and ready to draw. All lengths are in the game's interface pixels.
package screen

import "image"

// SlotSize is the side of an item slot.
const SlotSize = 18

// Screen is one machine's interface.
type Screen struct {
	Machine string // the id that a script registers it under, if any
	Canvas  image.Rectangle
	View    image.Rectangle // the canvas, and what sticks out of it
	Tabs    []*Tab          // at least one; the first is open
	Global  []*Widget       // on every tab, above the tab's own
	Keys    []*Key
	Arts    []*Art
}

// Tab is one page of a screen.
type Tab struct {
	ID, Label    string
	Background   *Art // nil for none
	Widgets      []*Widget
	Button       image.Rectangle
	Idle, Active *Art // the button's looks
}

// Kind is the type of a widget.
type Kind string

// The kinds.
const (
	Text      Kind = "text"
	Progress  Kind = "progress"
	Slots     Kind = "slots"
	Button    Kind = "button"
	Toggle    Kind = "toggle"
	Slider    Kind = "slider"
	Field     Kind = "field"
	Image     Kind = "image"
	Inventory Kind = "inventory"
	Group     Kind = "group" // a panel, row, column or grid
	Scroll    Kind = "scroll"
)

// Widget is anything on a screen. Each kind uses the fields that apply to it.
type Widget struct {
	Kind     Kind
	Box      image.Rectangle // from the parent's corner
	Name     string          // what a reader would call it; may be empty
	Children []*Widget

	VisibleIf, EnabledIf *Expr // nil for always
	Value                *Expr // of a progress bar, toggle, slider or field
	Tooltip              *Expr

	Text, TextOn string // a toggle has Text when it is off
	Art, ArtOn   *Art
	Handle       *Art // of a slider, drawn at HandleSize
	HandleSize   image.Point

	Colour string // #rrggbb
	Shadow bool
	Align  string // left, center or right

	Direction string // in which a progress bar fills or a slider rises: right, left, up or down
	Range     Range  // of a slider
	Whole     bool   // a field takes whole numbers only
	Min, Max  string // a field's bounds, which a float64 could not hold; may be empty

	CanInsert, CanExtract bool
	ScrollX, ScrollY      bool

	declared image.Point // its size as the file has it; 0 where a container leaves that to its children
}

// Range is the values that a number can be set to.
type Range struct{ Min, Max, Step float64 }

// Fraction is how far along the range a value is, from 0 to 1.
func (r Range) Fraction(value float64) float64 {
	if r.Min == r.Max {
		return 0
	}
	return min(max((value-r.Min)/(r.Max-r.Min), 0), 1)
}
