package raster

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

var (
	red   = color.NRGBA{200, 0, 0, 255}
	green = color.NRGBA{0, 200, 0, 255}
	blue  = color.NRGBA{0, 0, 200, 255}
	white = color.NRGBA{255, 255, 255, 255}
)

func picture(width int, pixels ...color.NRGBA) *image.NRGBA {
	made := image.NewNRGBA(image.Rect(0, 0, width, len(pixels)/width))
	for i, c := range pixels {
		made.SetNRGBA(i%width, i/width, c)
	}
	return made
}

// card fills a canvas of two by two pixels.
func card(z float64, frames ...Frame) Quad {
	return Quad{
		Corner: Vector{-1, 1, z}, Right: Vector{2, 0, 0}, Down: Vector{0, -2, 0},
		Texture: NewTexture(frames...), UV: [4]float64{0, 0, 1, 1}, Tint: White, Unlit: true,
	}
}

func plain(z float64, c color.NRGBA) Quad { return card(z, Frame{picture(1, c), 1}) }

var tiny = View{Move(Vector{}), 2, 2}

func TestTextureMapping(t *testing.T) {
	for name, c := range map[string]struct {
		uv    [4]float64
		turns int
		want  []color.NRGBA
	}{
		"upright":  {[4]float64{0, 0, 1, 1}, 0, []color.NRGBA{red, green, blue, white}},
		"mirrored": {[4]float64{1, 0, 0, 1}, 0, []color.NRGBA{green, red, white, blue}},
		"turned":   {[4]float64{0, 0, 1, 1}, 1, []color.NRGBA{blue, red, white, green}},
		"corner":   {[4]float64{0.5, 0, 1, 0.5}, 0, []color.NRGBA{green, green, green, green}},
	} {
		quad := card(0, Frame{picture(2, red, green, blue, white), 1})
		quad.UV, quad.Turns = c.uv, c.turns
		if got := Draw([]Quad{quad}, tiny, 0); !slices.Equal(got.Pix, picture(2, c.want...).Pix) {
			t.Errorf("%s: %v", name, got.Pix)
		}
	}
}

func TestWhatShows(t *testing.T) {
	tinted := plain(0, white)
	tinted.Tint = 0x804020
	for name, c := range map[string]struct {
		quads []Quad
		want  color.NRGBA
	}{
		"the nearer":         {[]Quad{plain(1, red), plain(0, blue)}, red},
		"the later of a tie": {[]Quad{plain(0, red), plain(0, blue)}, blue},
		"no back":            {[]Quad{plain(0, red).Moved(Turn(1, 180))}, color.NRGBA{}},
		"nothing faint":      {[]Quad{plain(0, color.NRGBA{9, 9, 9, 20})}, color.NRGBA{}},
		"through glass":      {[]Quad{plain(1, color.NRGBA{0, 0, 255, 51}), plain(0, red)}, color.NRGBA{160, 0, 51, 255}},
		"a tint":             {[]Quad{tinted}, color.NRGBA{0x80, 0x40, 0x20, 255}},
	} {
		if got := Draw(c.quads, tiny, 0).NRGBAAt(0, 0); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnimation(t *testing.T) {
	quad := card(0, Frame{picture(1, red), 2}, Frame{picture(1, red), 1}, Frame{picture(1, blue), 5})
	frames := Animate([]Quad{quad}, tiny, 10)
	if len(frames) != 2 || frames[0].Ticks != 3 || frames[1].Ticks != 5 || frames[1].Picture.NRGBAAt(0, 0) != blue {
		t.Fatalf("frames: %v", frames)
	}
	if hidden := Animate([]Quad{quad, plain(1, green)}, tiny, 10); len(hidden) != 1 {
		t.Errorf("a hidden animation has %d frames", len(hidden))
	}
	file := EncodeAnimation(frames)
	var kinds []string
	for kind := range chunks(file) {
		kinds = append(kinds, kind)
	}
	if got := strings.Join(kinds, " "); got != "IHDR acTL PLTE fcTL IDAT fcTL fdAT IEND" {
		t.Errorf("chunks: %s", got)
	}
	if still, err := Decode(file); err != nil || still.NRGBAAt(1, 1) != red || !IsAnimation(file) {
		t.Errorf("the still is %v, %v", still, err)
	}
}

func TestEncodingLosesNothing(t *testing.T) {
	for _, colours := range []int{3, 256, 257} {
		var pixels []color.NRGBA
		for i := range colours {
			pixels = append(pixels, color.NRGBA{byte(i), byte(i >> 8), 77, byte(30 + i%200)})
		}
		if got, err := Decode(Encode(picture(1, pixels...))); err != nil || !slices.Equal(got.Pix, picture(1, pixels...).Pix) {
			t.Errorf("%d colours changed (%v)", colours, err)
		}
	}
}

func TestHugePictureIsRefusedUnread(t *testing.T) {
	file := Encode(picture(1, red))
	binary.BigEndian.PutUint64(file[16:], 50_000<<32|50_000)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}
