package structure

import "slices"

// Bounds is the smallest box around some points. Its zero value holds none.
type Bounds struct {
	Low, Size Point
}

// Include grows the box to hold p.
func (b *Bounds) Include(p Point) {
	if b.Size == (Point{}) {
		b.Low = p
	}
	for axis, at := range p {
		end := max(b.Low[axis]+b.Size[axis], at+1)
		b.Low[axis] = min(b.Low[axis], at)
		b.Size[axis] = end - b.Low[axis]
	}
}

// Trimmed is the structure as a builder sees it: without empty margins, and with the controller in
// its place, whatever the pattern puts there. It is nil if there is nothing to build.
func (s *Structure) Trimmed() (*Structure, error) {
	var bounds Bounds
	for p, index := range s.all() {
		if s.Palette[index].Kind >= Gap {
			bounds.Include(p)
		}
	}
	if s.Controller != nil {
		bounds.Include(*s.Controller)
	}
	if bounds == (Bounds{}) {
		return nil, nil
	}
	box, err := New(s.Format, bounds.Size)
	if err != nil {
		return nil, err
	}
	trimmed := *s
	trimmed.Size, trimmed.Cells = box.Size, box.Cells
	if s.Buried > 0 { // a controller may lie below the box, which says nothing of the ground
		trimmed.Buried = min(max(s.Buried-bounds.Low[1], 0), bounds.Size[1])
	}
	for p := range box.all() {
		trimmed.Set(p, s.At(p.Plus(bounds.Low)))
	}
	if s.Controller != nil {
		trimmed.Controller = new(s.Controller.Minus(bounds.Low))
		trimmed.Palette = append(slices.Clip(s.Palette), Cell{Kind: Controller})
		trimmed.Set(*trimmed.Controller, uint16(len(s.Palette)))
	}
	return &trimmed, nil
}
