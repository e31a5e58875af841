package structure

import "strings"

// Plan writes each layer as rows of marks in even columns, lowest first and north at the top.
func (s *Structure) Plan(bill *Bill) []string {
	width := bill.MarkWidth()
	layers := make([]string, s.Size[1])
	for y := range layers {
		var layer strings.Builder
		for z := range s.Size[2] {
			for x := range s.Size[0] {
				label := bill.MarkOf(s.At(Point{x, y, z})).Label
				if layer.WriteString(label); x < s.Size[0]-1 {
					layer.WriteString(strings.Repeat(" ", width+1-len(label)))
				}
			}
			layer.WriteByte('\n')
		}
		layers[y] = strings.TrimSuffix(layer.String(), "\n")
	}
	return layers
}

// MarkWidth is the length of the longest mark.
func (b *Bill) MarkWidth() (width int) {
	for _, mark := range b.Marks {
		width = max(width, len(mark.Label))
	}
	return width
}
