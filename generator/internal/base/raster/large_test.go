package raster

import (
	"image"
	"image/color"
	"testing"
)

func TestALargePictureReadsBackAsItWas(t *testing.T) {
	for _, colours := range []int{1, 256, 257, 1200} {
		whole := image.NewNRGBA(image.Rect(0, 0, 60, 50))
		part, _ := whole.SubImage(image.Rect(3, 2, 53, 50)).(*image.NRGBA)
		for i := range 50 * 48 {
			n := i / 2 % colours
			part.SetNRGBA(3+i%50, 2+i/50, color.NRGBA{uint8(n), uint8(n >> 8), 0, uint8(n * 7)})
		}
		read, err := Decode(EncodeLarge(part))
		if err != nil || digestOf(read) != digestOf(part) {
			t.Errorf("with %d colours it differs: %v", colours, err)
		}
	}
}
