package raster

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"iter"
	"math"
)

const (
	signature      = "\x89PNG\r\n\x1a\n"
	ticksPerSecond = 20
)

// EncodeAnimation writes frames of one size as an APNG that loops for ever.
func EncodeAnimation(frames []Frame) []byte {
	out := []byte(signature)
	var sequence uint32
	next := func() []byte { sequence++; return binary.BigEndian.AppendUint32(nil, sequence-1) }
	for i, still := range encodeAlike(frames) {
		announced := false
		for kind, data := range chunks(still) {
			if kind == "IDAT" && !announced {
				out, announced = appendChunk(out, "fcTL", appendFrameControl(next(), frames[i])), true
			}
			switch {
			case i == 0 && kind != "IEND":
				out = appendChunk(out, kind, data)
			case kind == "IDAT":
				out = appendChunk(out, "fdAT", append(next(), data...))
			}
			if i == 0 && kind == "IHDR" {
				out = appendChunk(out, "acTL", binary.BigEndian.AppendUint64(nil, uint64(len(frames))<<32))
			}
		}
	}
	return appendChunk(out, "IEND", nil)
}

// IsAnimation reports whether a PNG is an APNG.
func IsAnimation(data []byte) bool {
	for kind := range chunks(data) {
		if kind == "acTL" {
			return true
		}
	}
	return false
}

// encodeAlike writes each frame as a PNG, all with one colour type and palette, as APNG requires.
func encodeAlike(frames []Frame) [][]byte {
	pictures := make([]*image.NRGBA, len(frames))
	for i, frame := range frames {
		pictures[i] = frame.Picture
	}
	indexed := withPalette(pictures...)
	stills := make([][]byte, len(frames))
	for i, picture := range pictures {
		if indexed != nil {
			stills[i] = encode(indexed[i])
		} else {
			stills[i] = encode(keepingAlpha{picture})
		}
	}
	return stills
}

// keepingAlpha stops the encoder from dropping the alpha channel of a frame that happens to be opaque.
type keepingAlpha struct{ *image.NRGBA }

func (keepingAlpha) Opaque() bool { return false }

func appendFrameControl(data []byte, frame Frame) []byte {
	data = binary.BigEndian.AppendUint32(data, uint32(frame.Picture.Rect.Dx()))
	data = binary.BigEndian.AppendUint32(data, uint32(frame.Picture.Rect.Dy()))
	data = binary.BigEndian.AppendUint64(data, 0) // no offset
	data = binary.BigEndian.AppendUint16(data, uint16(min(frame.Ticks, math.MaxUint16)))
	data = binary.BigEndian.AppendUint16(data, ticksPerSecond)
	return append(data, 0, 0) // each frame replaces the whole of the last
}

// chunks yields the kind and data of each whole chunk of a PNG.
func chunks(file []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		const framing = 12 // length, kind and checksum
		for rest := file[min(len(signature), len(file)):]; len(rest) >= framing; {
			size := int64(binary.BigEndian.Uint32(rest))
			if size > int64(len(rest)-framing) || !yield(string(rest[4:8]), rest[8:8+size]) {
				return
			}
			rest = rest[framing+size:]
		}
	}
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
