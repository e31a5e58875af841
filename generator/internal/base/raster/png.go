package raster

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"sync"

	"packbook/generator/internal/base/limit"
)

// Decode reads a PNG, unless it declares more pixels than the limit.
func Decode(data []byte) (*image.NRGBA, error) {
	data = pixelsOnly(data)
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("it is not a PNG picture")
	}
	if int64(size.Width)*int64(size.Height) > limit.ImagePixels {
		return nil, limit.Count(limit.ImagePixels, "pixels")
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is a damaged PNG picture (%w)", err)
	}
	return unpremultiplied(decoded), nil
}

// pixelsOnly leaves out the chunks that do not affect the pixels. The game never looks at them, so
// mods ship pictures in which one has a wrong checksum, and image/png would refuse those.
func pixelsOnly(data []byte) []byte {
	if !bytes.HasPrefix(data, []byte(signature)) {
		return data
	}
	kept, hasAlpha := append(make([]byte, 0, len(data)), signature...), false
	for kind, content := range chunks(data) {
		const colourType, alphaBit = 9, 4
		if kind == "IHDR" && len(content) > colourType {
			hasAlpha = content[colourType]&alphaBit != 0
		}
		if kind[0] < 'a' || kind == "tRNS" && !hasAlpha {
			kept = appendChunk(kept, kind, content)
		}
	}
	return kept
}

func unpremultiplied(from image.Image) *image.NRGBA {
	if same, ok := from.(*image.NRGBA); ok {
		return same
	}
	to := image.NewNRGBA(from.Bounds())
	indexed, ok := from.(*image.Paletted)
	if !ok {
		draw.Draw(to, to.Rect, from, image.Point{}, draw.Src)
		return to
	}
	// Drawing would premultiply, which is slow and loses the colours of translucent pixels.
	var palette [256]color.NRGBA
	for i, c := range indexed.Palette {
		palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
	}
	for i, index := range indexed.Pix {
		c := palette[index]
		copy(to.Pix[4*i:], []byte{c.R, c.G, c.B, c.A})
	}
	return to
}

// Encode writes a PNG, with a palette if the picture has few enough colours.
func Encode(picture *image.NRGBA) []byte {
	if indexed := withPalette(picture); indexed != nil {
		return encode(indexed[0])
	}
	return encode(picture)
}

// encoderBuffers spares each picture the megabyte that a new compressor takes.
var encoderBuffers bufferPool

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func encode(picture image.Image) []byte {
	var out bytes.Buffer
	encoder := png.Encoder{BufferPool: &encoderBuffers}
	_ = encoder.Encode(&out, picture) // fails only for an empty picture, which Decode and Draw never give
	return out.Bytes()
}

// withPalette gives the pictures one shared palette, or returns nil if they have over 256 colours.
func withPalette(pictures ...*image.NRGBA) []*image.Paletted {
	var palette color.Palette
	indexes := map[uint32]uint8{}
	indexed := make([]*image.Paletted, len(pictures))
	for i, picture := range pictures {
		size := picture.Rect.Size()
		indexed[i] = image.NewPaletted(image.Rectangle{Max: size}, nil)
		var last uint32
		var index uint8
		for y := range size.Y {
			row := picture.Pix[y*picture.Stride:]
			for x := range size.X {
				pixel := row[4*x : 4*x+4]
				if packed := binary.LittleEndian.Uint32(pixel); packed != last || x == 0 {
					var known bool
					if index, known = indexes[packed]; !known {
						if len(palette) == 256 {
							return nil
						}
						index = uint8(len(palette))
						indexes[packed] = index
						palette = append(palette, color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
					}
					last = packed
				}
				indexed[i].Pix[y*size.X+x] = index
			}
		}
	}
	for _, picture := range indexed {
		picture.Palette = palette
	}
	return indexed
}
