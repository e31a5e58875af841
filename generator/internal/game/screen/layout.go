package screen

import (
	"cmp"
	"image"
)

func arrangePanel(w *Widget, o object) {
	w.Art = o.texture("backgroundTexture", "backgroundTexturePath", "background", "texturePath")
}

func arrangeScroll(w *Widget, o object) {
	w.ScrollX = o.flag("scrollX", false) || o.choice("direction", "", "horizontal", "x", "both", "xy") != ""
	w.ScrollY = o.flag("scrollY", true)
}

func arrangeRow(w *Widget, o object) {
	arrangeLine(w, o, func(p image.Point) image.Point { return p })
}

func arrangeColumn(w *Widget, o object) {
	arrangeLine(w, o, func(p image.Point) image.Point { return image.Pt(p.Y, p.X) })
}

// arrangeLine puts the children one after another, centred across the line. turn makes X the line's axis.
func arrangeLine(w *Widget, o object, turn func(image.Point) image.Point) {
	spacing, breadth := o.integer(0, "spacing"), turn(w.Box.Size()).Y
	if breadth == 0 {
		for _, child := range w.Children {
			breadth = max(breadth, turn(child.cell()).Y)
		}
	}
	along := 0
	for _, child := range w.Children {
		cell := turn(child.cell())
		child.Box = child.Box.Add(turn(image.Pt(along, (breadth-cell.Y)/2)))
		along += cell.X + spacing
	}
	w.fitTo(turn(image.Pt(along-spacing, breadth)))
}

// arrangeGrid fills rows. A column is as wide, and a row as tall, as its largest cell.
func arrangeGrid(w *Widget, o object) {
	columns := min(max(o.integer(1, "columns", "cols"), 1), max(len(w.Children), 1))
	spacing := image.Pt(o.integer(0, "columnSpacing", "column_spacing"), o.integer(0, "rowSpacing", "row_spacing"))
	// Each side of a cell has half the spacing, rounded up.
	margins := image.Pt(max(spacing.X, 0)+1, max(spacing.Y, 0)+1).Div(2).Mul(2)
	widths, heights := make([]int, columns), make([]int, (len(w.Children)+columns-1)/columns)
	for i, child := range w.Children {
		widths[i%columns] = max(widths[i%columns], max(child.cell().X, SlotSize)+margins.X)
		heights[i/columns] = max(heights[i/columns], max(child.cell().Y, SlotSize)+margins.Y)
	}
	lefts, tops := edges(widths), edges(heights)
	for i, child := range w.Children {
		column, row := i%columns, i/columns
		slack := image.Pt(widths[column], heights[row]).Sub(child.cell())
		child.Box = child.Box.Add(image.Pt(lefts[column], tops[row]).Add(slack.Div(2)))
	}
	w.fitTo(image.Pt(lefts[len(widths)], tops[len(heights)]))
}

// edges are the running totals of lengths, from 0 to their sum.
func edges(lengths []int) []int {
	totals := make([]int, len(lengths)+1)
	for i, length := range lengths {
		totals[i+1] = totals[i] + length
	}
	return totals
}

// cell is the room that a row, column or grid gives to w.
func (w *Widget) cell() image.Point {
	return image.Pt(cmp.Or(w.declared.X, SlotSize), cmp.Or(w.declared.Y, SlotSize))
}

// fitTo gives w the content's width or height where it names none.
func (w *Widget) fitTo(content image.Point) {
	w.Box.Max = w.Box.Min.Add(image.Pt(cmp.Or(w.declared.X, max(content.X, 0)), cmp.Or(w.declared.Y, max(content.Y, 0))))
}

// overhang is how far outside the canvas a widget is still shown. One parked far away must not shrink the rest.
const overhang = 128

func (s *Screen) view() image.Rectangle {
	view, reach := s.Canvas, s.Canvas.Inset(-overhang)
	var include func(widgets []*Widget, corner image.Point)
	include = func(widgets []*Widget, corner image.Point) {
		for _, w := range widgets {
			if w.Kind != Group || w.Art != nil {
				view = view.Union(w.Box.Add(corner).Intersect(reach))
			}
			if w.Kind == Group {
				include(w.Children, corner.Add(w.Box.Min))
			}
		}
	}
	include(s.Global, image.Point{})
	for _, tab := range s.Tabs {
		include(tab.Widgets, image.Point{})
		if len(s.Tabs) > 1 {
			view = view.Union(tab.Button)
		}
	}
	return view
}
