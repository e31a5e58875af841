package theme

import (
	"fmt"
	"math"
	"strconv"
)

// Luminances at which text meets WCAG AA on every surface of the light and of the dark theme.
const (
	brightestOnLight = 0.09
	darkestOnDark    = 0.40
)

// accentRules gives a sheet the author's colour, in shades that stay readable.
func accentRules(accent string) string {
	if accent == "" {
		return ""
	}
	digits := accent[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	value, _ := strconv.ParseUint(digits, 16, 32) // the settings checked it
	onLight, onDark := shades(uint32(value))
	return fmt.Sprintf(":root{--accent-on-light:%v;--accent-on-dark:%v}", onLight, onDark)
}

// Readable is the CSS for 0xRRGGBB as a colour of text, in a shade for each scheme.
func Readable(value uint32) string {
	onLight, onDark := shades(value)
	return fmt.Sprintf("light-dark(%v,%v)", onLight, onDark)
}

func shades(value uint32) (onLight, onDark rgb) {
	colour := rgb{int(value >> 16), int(value >> 8 & 0xff), int(value & 0xff)}
	return colour.towards(0, func(c rgb) bool { return c.luminance() <= brightestOnLight }),
		colour.towards(255, func(c rgb) bool { return c.luminance() >= darkestOnDark })
}

type rgb [3]int

func (c rgb) String() string { return fmt.Sprintf("#%02x%02x%02x", c[0], c[1], c[2]) }

// towards mixes in just enough black or white.
func (c rgb) towards(grey int, enough func(rgb) bool) rgb {
	mixed := c
	for percent := 1; percent <= 100 && !enough(mixed); percent++ {
		for i := range c {
			mixed[i] = c[i] + (grey-c[i])*percent/100
		}
	}
	return mixed
}

// luminance is WCAG's relative luminance.
func (c rgb) luminance() float64 {
	total := 0.0
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		linear := float64(c[i]) / 255 / 12.92
		if c[i] > 10 {
			linear = math.Pow((float64(c[i])/255+0.055)/1.055, 2.4)
		}
		total += float64(weight * linear)
	}
	return total
}
