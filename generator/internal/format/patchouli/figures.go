package patchouli

import (
	"bytes"
	"image"
	"image/png"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

const (
	textureGrid = 256 // the size that the game takes a texture to have
	imageSide   = 200 // how much of that an image page shows
	// zoom is CSS pixels for one of the book's own.
	zoom = 2
)

// texture returns the bytes of "ns:textures/x.png", or warns and returns nil.
func (w *writer) texture(id string, at diag.Pos) []byte {
	id = strings.ToLower(qualified(id, "minecraft"))
	data := w.pictures.Get(id, func(id string) []byte {
		file, _ := w.Assets.File("assets/" + namespaceOf(id) + "/" + pathOf(id))
		return file.Data
	})
	if data == nil {
		w.warnMissing(at, "picture", id, "it belongs at assets/"+namespaceOf(id)+"/"+pathOf(id))
	}
	return data
}

// warnMissing names each thing that a known mod lacks, but an absent mod only once.
func (w *writer) warnMissing(at diag.Pos, what, id, hint string) {
	mod := namespaceOf(id)
	if mod == "minecraft" {
		hint = "name Minecraft's own jar with --assets; if it is a mod's, begin its id with the mod"
	}
	if mod != w.namespace() && !w.Assets.HasMod(mod) {
		w.warnOnce(diag.Warnf(at, "missing-"+what, "a %s of %s was not found, so it is left out", what, diag.Quote(mod)).
			WithHint("name the game's folder, or that jar, with --assets"))
	} else {
		w.warnOnce(diag.Warnf(at, "missing-"+what, "no %s %s, so it is left out", what, diag.Quote(id)).WithHint(hint))
	}
}

// icon reads a picture's id or an item.
func (w *writer) icon(field *jsontree.Value) book.Icon {
	if strings.HasSuffix(strings.ToLower(field.Scalar()), ".png") {
		return book.Icon{Picture: string(w.texture(field.Scalar(), field.Pos()))}
	}
	for _, one := range ingredientsOf(field) {
		if one.Kind == item.Item {
			return book.Icon{Item: one.Stack.First()}
		}
	}
	return book.Icon{}
}

func (w *writer) imagePage(page *jsontree.Value, title passage) []text.Figure {
	var figures []text.Figure
	for _, field := range listed(page.Get("images")) {
		figures = append(figures, w.picture(field.Scalar(), field.Pos(), image.Rect(0, 0, imageSide, imageSide), image.Pt(textureGrid, textureGrid), imageSide*zoom)...)
	}
	for i := range figures {
		figures[i].Caption = text.Strip(title.text) // for those who cannot see it
	}
	return figures
}

// picture is a part of a texture, or nothing.
func (w *writer) picture(id string, at diag.Pos, crop image.Rectangle, grid image.Point, width int) []text.Figure {
	data := w.texture(id, at)
	if data == nil {
		return nil
	}
	size, _ := png.DecodeConfig(bytes.NewReader(data)) // drawing it reports what is no picture
	isEnlarged := size.Width*crop.Dx() <= width*grid.X
	return []text.Figure{{At: at, Held: &text.Picture{Name: id, Data: data, Crop: crop, Grid: grid, Width: width, Align: text.AlignCentre, Crisp: isEnlarged}}}
}

func (w *writer) multiblockPage(page *jsontree.Value, words []text.Block) []text.Block {
	name := w.title(page.Get("name"), w.i18n)
	var figures []text.Figure
	if field := page.Get("multiblock"); field != nil {
		figures = w.multiblock(field)
	} else {
		w.lack = lacksSubject // multiblock_id names one that is made in code
	}
	if len(figures) > 0 && w.speaks(name) {
		figures[0].Caption, name.text = text.Strip(name.text), ""
	}
	return append(w.heading(name), captioned(asBlocks(figures), words)...)
}

// largestSpecimen is how many blocks it takes to show a plant on its soil.
const largestSpecimen = 4

// multiblockSeries draws what a page cycles through. Small ones are stages or kinds of one thing, and nothing to build.
func (w *writer) multiblockSeries(fields []*jsontree.Value) []text.Block {
	var figures, specimens []text.Figure
	for _, field := range fields {
		if isMultiblock(field) {
			figures = append(figures, w.multiblock(field)...)
		}
	}
	for _, figure := range figures {
		specimen := *figure.Held.(*text.Multiblock)
		if specimen.PictureOnly = true; len(specimen.Blocks) > largestSpecimen || len(figures) == 1 {
			return folded(figures, "book_more_figures")
		}
		specimens = append(specimens, text.Figure{At: figure.At, Held: &specimen})
	}
	return gallery(specimens)
}

func (w *writer) multiblock(field *jsontree.Value) []text.Figure {
	built := w.multiblocks.Get(field.Source(), func(string) builtMultiblock {
		blocks, err := readMultiblock(field)
		members := map[string][]string{"": nil}
		for i, block := range blocks {
			if _, known := members[block.Tag]; !known {
				members[block.Tag] = nil
				for _, member := range w.Recipes.Members(recipes.BlockTag, block.Tag) {
					members[block.Tag] = append(members[block.Tag], member.Name)
				}
			}
			blocks[i].Members = members[block.Tag]
		}
		return builtMultiblock{&text.Multiblock{Blocks: blocks, Legacy: w.era == legacy}, err}
	})
	if built.err != nil {
		w.warnOnce(diag.Warnf(field.Pos(), "bad-multiblock", "this multiblock is left out: %v", built.err).
			WithHint(`it needs a "pattern" of layers, and a "mapping" from each symbol to a block`))
		return nil
	}
	return []text.Figure{{At: field.Pos(), Held: built.Multiblock}}
}
