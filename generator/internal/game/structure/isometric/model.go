package isometric

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"sync"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/structure"
)

// Model is a scene as bare geometry. Its views depend on nothing that Digest leaves out.
type Model struct {
	size    structure.Point
	cells   []uint32 // indexes into pieces: x runs fastest, then z
	pieces  []piece  // the first is empty space
	sprites *sprites
}

// piece is a block as it stands among its neighbours.
type piece struct {
	quads    []raster.Quad
	digest   [sha256.Size]byte // of the quads
	isOpaque bool
}

// Model sets every block in its place.
func (s *Scene) Model(ctx context.Context) (*Model, error) {
	size, indexes := s.of.Size, map[setting]uint32{}
	m := &Model{size: size, cells: make([]uint32, len(s.of.Cells)), pieces: []piece{{}}, sprites: s.sprites}
	var last setting
	var index uint32
	for i, cell := range s.of.Cells {
		if i%(1<<16) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if s.looks[cell] == nil {
			continue
		}
		if set := s.settingAt(structure.Point{i % size[0], i / (size[0] * size[2]), i / size[0] % size[2]}); set != last {
			if last, index = set, indexes[set]; index == 0 {
				quads := set.quads()
				index = uint32(len(m.pieces))
				indexes[set], m.pieces = index, append(m.pieces, piece{quads, raster.Digest(quads), set.isOpaque})
			}
		}
		m.cells[i] = index
	}
	return m, nil
}

// Digest is the same only for models whose views are.
func (m *Model) Digest() []byte {
	sum := sha256.New()
	fmt.Fprint(sum, m.size, len(m.pieces))
	for _, p := range m.pieces {
		sum.Write(fmt.Append(p.digest[:], p.isOpaque))
	}
	_ = binary.Write(sum, binary.LittleEndian, m.cells) // a hash takes all
	return sum.Sum(nil)
}

// at returns the index of the piece at p. All around the box is empty.
func (m *Model) at(p structure.Point) uint32 {
	if min(p[0], p[1], p[2]) < 0 || p[0] >= m.size[0] || p[1] >= m.size[1] || p[2] >= m.size[2] {
		return 0
	}
	return m.cells[(p[1]*m.size[2]+p[2])*m.size[0]+p[0]]
}

var canvases = sync.Pool{New: func() any { return new(image.NRGBA) }}

// Views paints each turn and hands it to use, which must not keep it. All are cut down alike, to what any of them shows.
func (m *Model) Views(ctx context.Context, use func(*image.NRGBA)) error {
	var shown image.Rectangle
	for turn := range Turns {
		m.arrange(ctx, turn, func(s *sprite, corner image.Point) { shown = shown.Union(s.ink.Add(corner)) })
	}
	if shown.Empty() {
		_, shown.Max = cameraFor(m.size, 0)
	}
	picture := canvases.Get().(*image.NRGBA)
	defer canvases.Put(picture)
	picture.Rect, picture.Stride = image.Rectangle{Max: shown.Size()}, 4*shown.Dx()
	picture.Pix = slices.Grow(picture.Pix[:0], picture.Stride*shown.Dy())[:picture.Stride*shown.Dy()]
	for turn := range Turns {
		clear(picture.Pix)
		m.arrange(ctx, turn, func(s *sprite, corner image.Point) { s.stamp(picture, corner.Sub(shown.Min)) })
		if ctx.Err() != nil {
			return ctx.Err()
		}
		use(picture)
	}
	return nil
}

// arrange visits the blocks that may show in one view, from back to front, until ctx ends.
func (m *Model) arrange(ctx context.Context, turn int, visit func(s *sprite, corner image.Point)) {
	c, _ := cameraFor(m.size, turn)
	size, drawn := m.size, make([]*sprite, len(m.pieces))
	width, depth := size[0], size[2]
	if turn%2 == 1 {
		width, depth = depth, width
	}
	hides := func(u, y, v int) bool { return m.pieces[m.at(c.place(size, u, y, v))].isOpaque }
	for y := range size[1] {
		for v := range depth {
			if ctx.Err() != nil {
				return
			}
			for u := range width {
				index := m.at(c.place(size, u, y, v))
				if index == 0 || hides(u+1, y+1, v+1) || hides(u+1, y, v) && hides(u, y+1, v) && hides(u, y, v+1) {
					continue
				}
				if drawn[index] == nil {
					drawn[index] = m.sprites.of(&m.pieces[index], c)
				}
				visit(drawn[index], image.Pt((u-v+depth-1)*c.half, (u+v)*c.half/2+(size[1]-1-y)*c.rise).Sub(drawn[index].margin))
			}
		}
	}
}
