package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// The colour types of PNG.
const indexedColour, trueColourWithAlpha = 3, 6

// workbench is the megabytes that encoding takes, which are slow to come by.
type workbench struct {
	compressor *zlib.Writer
	rows       []byte
	packed     bytes.Buffer
}

var workbenches = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, 4) // the level is valid
	return &workbench{compressor: compressor}
}}

// EncodeLarge writes a PNG of a large drawing in which the same pixels recur. It is several times as
// fast as Encode: image/png has a slower compressor, and tries filters that only hide such repeats.
func EncodeLarge(picture *image.NRGBA) []byte {
	size, colourType := picture.Rect.Size(), byte(indexedColour)
	var colours palette
	bench := workbenches.Get().(*workbench)
	defer workbenches.Put(bench)
	bench.rows = slices.Grow(bench.rows[:0], (1+4*size.X)*size.Y)
	rows := bench.rows[:(1+size.X)*size.Y]
	if !colours.index(picture, rows) {
		colourType, rows = trueColourWithAlpha, rows[:0]
		for y := range size.Y {
			rows = append(append(rows, 0), picture.Pix[y*picture.Stride:][:4*size.X]...)
		}
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	out := appendChunk([]byte(signature), "IHDR", append(header, 8, colourType, 0, 0, 0))
	if colourType == indexedColour {
		out = appendChunk(appendChunk(out, "PLTE", colours.rgb), "tRNS", colours.alpha)
	}
	return appendChunk(appendChunk(out, "IDAT", bench.compress(rows)), "IEND", nil)
}

func (b *workbench) compress(data []byte) []byte {
	b.packed.Reset()
	b.compressor.Reset(&b.packed)
	_, _ = b.compressor.Write(data) // a buffer takes all
	_ = b.compressor.Close()
	return b.packed.Bytes()
}

// palette numbers up to 256 colours. A map would take longer than the compressor.
type palette struct {
	rgb, alpha []byte
	table      [1 << 12]struct {
		pixel  uint32
		index  uint8
		isUsed bool
	}
}

// index writes each row as a filter byte and its pixels' indexes, unless there are too many colours.
func (p *palette) index(picture *image.NRGBA, rows []byte) bool {
	size := picture.Rect.Size()
	for y := range size.Y {
		rows[y*(1+size.X)] = 0
		from, to := picture.Pix[y*picture.Stride:], rows[y*(1+size.X)+1:][:size.X]
		var last uint32
		var index uint8
		for x := range to {
			pixel := binary.LittleEndian.Uint32(from[4*x:])
			if pixel == last && x > 0 {
				to[x] = index
				continue
			}
			at := pixel * 0x9E3779B1 >> 20
			for p.table[at].isUsed && p.table[at].pixel != pixel {
				at = (at + 1) % uint32(len(p.table))
			}
			entry := &p.table[at]
			if !entry.isUsed {
				if len(p.alpha) == 256 {
					return false
				}
				entry.pixel, entry.index, entry.isUsed = pixel, uint8(len(p.alpha)), true
				p.rgb, p.alpha = append(p.rgb, from[4*x:4*x+3]...), append(p.alpha, from[4*x+3])
			}
			last, index, to[x] = pixel, entry.index, entry.index
		}
	}
	return true
}
