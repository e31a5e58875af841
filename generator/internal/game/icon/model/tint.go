package model

import (
	"regexp"
	"strings"

	"packbook/generator/internal/base/raster"
)

// Paint is a texture and the colour that it is multiplied by.
type Paint struct {
	Texture *Texture
	Tint    raster.Tint
}

// Plain is the texture in its own colours.
func (t *Texture) Plain() Paint { return Paint{t, raster.White} }

// The colours of plants outside any biome.
const (
	grassTint   raster.Tint = 0x7CBD6B
	foliageTint raster.Tint = 0x48B518
)

// usualTints are matched against a texture's file. They want whole words: a "divine_ingot" is no vine.
var usualTints = []struct {
	file *regexp.Regexp
	tint raster.Tint
}{
	{regexp.MustCompile(`(?i)(leaves[^/]*|/leaves/[^/]+|[/_]vines?\.png)$`), foliageTint},
	{regexp.MustCompile(`(?i)[/_](grass|fern)(_block)?(_top|_side_overlay)?\.png$`), grassTint},
	{regexp.MustCompile(`/plants?/`), grassTint},
	{regexp.MustCompile(`/lily_pad\.png$`), 0x71C35C},
	{regexp.MustCompile(`/water_(still|flow)\.png$`), 0x3F76E4},
	{regexp.MustCompile(`^assets/minecraft/.*/potion_overlay\.png$`), 0x385DC6},
	{regexp.MustCompile(`^assets/minecraft/.*/leather_`), 0xA06540},
}

var withered = regexp.MustCompile(`/plants?/(.*[/_])?(dead|dry)[_./]`)

// Natural is the texture as the game's code would most likely colour it: grey leaves become green.
func (t *Texture) Natural() Paint {
	if t.isGrey() && !withered.MatchString(t.from) {
		for _, rule := range usualTints {
			if rule.file.MatchString(t.from) {
				return Paint{t, rule.tint}
			}
		}
	}
	return t.Plain()
}

func (t *Texture) isGrey() bool {
	const tolerance = 12
	picture := t.frames.First()
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := picture.NRGBAAt(x, y); c.A > 0 && max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > tolerance {
				return false
			}
		}
	}
	return true
}

// dyes has each longer name before the one that it ends in.
var dyes = []struct {
	name string
	tint raster.Tint
}{
	{"light_blue", 0x3AB3DA}, {"light_gray", 0x9D9D97}, {"white", 0xF9FFFE}, {"orange", 0xF9801D},
	{"magenta", 0xC74EBD}, {"yellow", 0xFED83D}, {"lime", 0x80C71F}, {"pink", 0xF38BAA},
	{"gray", 0x474F52}, {"cyan", 0x169C9C}, {"purple", 0x8932B8}, {"blue", 0x3C44AA},
	{"brown", 0x835432}, {"green", 0x5E7C16}, {"red", 0xB02E26}, {"black", 0x1D1D21},
}

// dyed is Natural for a face that asks for a tint. One grey texture often serves a block in all
// sixteen colours, so a dye that begins or ends the block's name gives the colour.
func (t *Texture) dyed(block string) (paint Paint, isDyed bool) {
	_, block = locate(block)
	for _, dye := range dyes {
		if strings.HasPrefix(block, dye.name+"_") || strings.HasSuffix(block, "_"+dye.name) {
			if strings.Contains(t.from, dye.name) || !t.isGrey() {
				break
			}
			return Paint{t, dye.tint}, true
		}
	}
	return t.Natural(), false
}
