package isometric

import (
	"crypto/sha256"
	"image"
	"slices"
	"sync"

	"packbook/generator/internal/base/raster"
)

// sprite is a piece as one camera sees it.
type sprite struct {
	picture *image.NRGBA
	margin  image.Point // around the block's own cell
	ink     image.Rectangle
	runs    []run
}

// run is a stretch of a row whose pixels are all opaque, or all translucent.
type run struct {
	y, from, to int32
	isOpaque    bool
}

func newSprite(picture *image.NRGBA) *sprite {
	s, size := &sprite{picture: picture}, picture.Rect.Size()
	for y := range size.Y {
		row := picture.Pix[y*picture.Stride:]
		for x := 0; x < size.X; x++ {
			if from, isOpaque := x, row[4*x+3] == 255; row[4*x+3] != 0 {
				for x+1 < size.X && row[4*x+7] != 0 && (row[4*x+7] == 255) == isOpaque {
					x++
				}
				s.runs = append(s.runs, run{int32(y), int32(from), int32(x + 1), isOpaque})
				s.ink = s.ink.Union(image.Rect(from, y, x+1, y+1))
			}
		}
	}
	return s
}

// inked is the smallest rectangle around a picture's visible pixels.
func inked(picture *image.NRGBA) image.Rectangle { return newSprite(picture).ink }

// stamp lays the sprite over a picture, which must hold its ink.
func (s *sprite) stamp(picture *image.NRGBA, corner image.Point) {
	for _, r := range s.runs {
		from := s.picture.Pix[int(r.y)*s.picture.Stride:][4*r.from : 4*r.to]
		to := picture.Pix[(corner.Y+int(r.y))*picture.Stride+4*(corner.X+int(r.from)):]
		if r.isOpaque {
			copy(to, from)
		} else {
			raster.Blend(to, from)
		}
	}
}

// overhangs reports whether a model reaches out of its cell, as a water wheel does.
func overhangs(quads []raster.Quad) bool {
	return slices.ContainsFunc(quads, func(q raster.Quad) bool {
		return slices.ContainsFunc([]raster.Vector{q.Corner, q.Corner.Plus(q.Right), q.Corner.Plus(q.Down)}, func(v raster.Vector) bool {
			return min(v[0], v[1], v[2]) < -0.5 || max(v[0], v[1], v[2]) > 16.5
		})
	})
}

// mostSpriteBytes bounds the memory that sprites are kept in.
const mostSpriteBytes = 32 << 20

// sprites keeps what was drawn, since a book's structures are mostly made of the same blocks.
type sprites struct {
	mu    sync.Mutex
	kept  map[spriteKey]*sprite
	bytes int
}

type spriteKey struct {
	piece [sha256.Size]byte
	camera
}

func (s *sprites) of(p *piece, c camera) *sprite {
	key := spriteKey{p.digest, c}
	s.mu.Lock()
	found := s.kept[key]
	s.mu.Unlock()
	if found != nil {
		return found
	}
	view, margin := c.view(), image.Point{}
	if overhangs(p.quads) {
		margin = image.Pt(view.Width, view.Height)
		view.Width, view.Height = 3*view.Width, 3*view.Height
	}
	found = newSprite(raster.Draw(p.quads, view, 0))
	found.margin = margin
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bytes += len(found.picture.Pix); s.kept == nil || s.bytes > mostSpriteBytes {
		s.kept, s.bytes = map[spriteKey]*sprite{}, 0
	}
	s.kept[key] = found
	return found
}
