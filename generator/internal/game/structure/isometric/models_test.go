package isometric

import (
	"image/color"
	"testing"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/resources/resourcestest"
	"packbook/generator/internal/game/structure"
)

func filled(c color.NRGBA) string {
	return string(raster.Encode(painted(func(int, int) color.NRGBA { return c }).texture.First()))
}

func TestAPoolIsOneBodyOfWater(t *testing.T) {
	game := resourcestest.New(t, map[string]string{"assets/minecraft/textures/block/water_still.png": filled(color.NRGBA{255, 255, 255, 128})})
	blocks := map[structure.Point]string{}
	for i := range 8 {
		blocks[structure.Point{i % 2, i / 2 % 2, i / 4}] = []string{"minecraft:water", "minecraft:water[level=1]"}[i%2]
	}
	picture := scene(game.Icons, structure.Point{2, 2, 2}, blocks).draw(0)
	size := picture.Rect.Size()
	if c := picture.NRGBAAt(size.X*5/8, size.Y*5/8); c.A != 128 || c.B <= c.R {
		t.Errorf("its side is %v, and not one layer of blue", c)
	}
}

func TestAModelMayOverhangItsCell(t *testing.T) {
	game := resourcestest.New(t, map[string]string{
		"assets/m/textures/a.png": filled(color.NRGBA{200, 0, 0, 255}), "assets/m/blockstates/wheel.json": `{"variants": {"": {"model": "m:wheel"}}}`,
		"assets/m/models/wheel.json": `{"textures": {"a": "m:a"}, "elements": [{"from": [-8,0,-8], "to": [24,8,24], "faces": {"up": {"texture": "#a"}}}]}`,
	})
	one := structure.Point{1, 1, 1}
	wheel, cube := scene(game.Icons, one, map[structure.Point]string{{}: "m:wheel"}), scene(game.Icons, one, map[structure.Point]string{{}: "m:cube"})
	if wide, usual := wheel.draw(0).Rect.Dx(), cube.draw(0).Rect.Dx(); wide < 2*usual-4 {
		t.Errorf("it is %d pixels wide, and a cube %d", wide, usual)
	}
}
