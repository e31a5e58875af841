package outerspace

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/model/book"
)

// picture finds <id>.png, padded to four digits as the game's are or not, in the source and then in the assets.
func (r *reader) picture(id int) book.Icon {
	names := slices.Compact([]string{fmt.Sprintf("%04d.png", id), fmt.Sprintf("%d.png", id)})
	for _, dir := range []string{"client/resources/techs", "icons", "techs", r.rules} {
		for _, name := range names {
			if name = path.Join(dir, name); r.Files.Has(name) {
				data, err := r.Files.Read(name, limit.DataFile)
				return r.checked(r.Files.Path(name), data, err)
			}
		}
	}
	for _, name := range names {
		if data := r.Assets.Picture(name); data != nil {
			return r.checked(name, data, nil)
		}
	}
	return book.Icon{}
}

func (r *reader) checked(file string, data []byte, err error) book.Icon {
	if err == nil {
		_, err = raster.Decode(data)
	}
	if err != nil {
		r.Report.Add(diag.Warnf(diag.File(file), "bad-picture", "cannot use this icon: %v", err).WithHint("save it again as a PNG"))
		return book.Icon{}
	}
	return book.Icon{Picture: string(data)}
}

// emblemRows draws each kind, for the many technologies without an icon. The game's own stand-in
// is a question mark, which on a site would pass for a masked entry.
var emblemRows = map[string]string{
	"":          "...####... ..#....#.. .#......#. .#..##..#. .#..##..#. ..#.##.#.. ...####... .......... ...####... ....##....",
	"structure": ".......##. .......##. .#..#..##. .##.##.##. .########. .#......#. .#.#..#.#. .#......#. .#..##..#. ##########",
	"shiphull":  "....##.... ...####... ...#..#... ...#..#... ...####... ..######.. .########. ##.####.## #..#..#..# ...#..#...",
	"shipequip": "..#.##.#.. .......... #.######.# ..#....#.. #.#.##.#.# #.#.##.#.# ..#....#.. #.######.# .......... ..#.##.#..",
	"project":   "...####... .###..###. .#.####.#. .#......#. .#.####.#. .#......#. .#.###..#. .#......#. .#......#. .########.",
	"mine":      "....##.... .#..##..#. ..######.. ..#..###.. ###.###### ########## ..######.. ..######.. .#..##..#. ....##....",
}

func drawEmblems() map[string]book.Icon {
	const size, margin = 16, 3
	ground, ink := color.NRGBA{0x40, 0x40, 0x40, 0xff}, color.NRGBA{0xb8, 0xc8, 0xd8, 0xff}
	emblems := map[string]book.Icon{}
	for kind, rows := range emblemRows {
		canvas := image.NewNRGBA(image.Rect(0, 0, size, size))
		draw.Draw(canvas, canvas.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
		for y, row := range strings.Fields(rows) {
			for x, mark := range row {
				if mark == '#' {
					canvas.SetNRGBA(margin+x, margin+y, ink)
				}
			}
		}
		emblems[kind] = book.Icon{Picture: string(raster.Encode(canvas))}
	}
	return emblems
}
