package raster

import (
	"crypto/sha256"
	"image"
	"maps"
	"slices"
	"sort"
	"sync"
)

// Frame is one picture of an animation.
type Frame struct {
	Picture *image.NRGBA
	Ticks   int // how long it shows, in twentieths of a second; at least 1
}

// Texture is a picture, or a loop of pictures of one size.
type Texture struct {
	pictures []*image.NRGBA
	ends     []int                    // the tick at which each picture gives way
	digest   func() [sha256.Size]byte // of the first picture
}

// NewTexture makes a texture of one frame or more.
func NewTexture(frames ...Frame) *Texture {
	t, end := &Texture{}, 0
	for _, frame := range frames {
		end += frame.Ticks
		t.pictures, t.ends = append(t.pictures, frame.Picture), append(t.ends, end)
	}
	t.digest = sync.OnceValue(func() [sha256.Size]byte { return digestOf(t.First()) })
	return t
}

// First is the picture that the texture starts with.
func (t *Texture) First() *image.NRGBA { return t.pictures[0] }

func (t *Texture) period() int { return t.ends[len(t.ends)-1] }

func (t *Texture) at(tick int) *image.NRGBA {
	return t.pictures[sort.SearchInts(t.ends, tick%t.period()+1)]
}

// Animate draws one loop of the quads' textures in at most maxFrames frames. If nothing that shows
// ever changes, there is one frame.
func Animate(quads []Quad, view View, maxFrames int) []Frame {
	starts, period := timeline(quads, maxFrames)
	var frames []Frame
	for i, start := range starts {
		end := period
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		picture := Draw(quads, view, start)
		if last := len(frames) - 1; last >= 0 && slices.Equal(frames[last].Picture.Pix, picture.Pix) {
			frames[last].Ticks += end - start
		} else {
			frames = append(frames, Frame{picture, end - start})
		}
	}
	return frames
}

// timeline returns the ticks at which some texture changes. The loop is as long as the slowest
// texture's, so a faster one may skip when it starts again.
func timeline(quads []Quad, maxFrames int) (starts []int, period int) {
	moving := map[*Texture]bool{}
	period = 1
	for _, quad := range quads {
		if len(quad.Texture.pictures) > 1 {
			moving[quad.Texture], period = true, max(period, quad.Texture.period())
		}
	}
	changes := map[int]bool{0: true}
	for texture := range moving {
		for base := 0; base < period && len(changes) <= maxFrames; base += texture.period() {
			for _, end := range texture.ends {
				if base+end < period {
					changes[base+end] = true
				}
			}
		}
	}
	if len(changes) <= maxFrames {
		return slices.Sorted(maps.Keys(changes)), period
	}
	for i := range maxFrames {
		starts = append(starts, i*period/maxFrames)
	}
	return starts, period
}
