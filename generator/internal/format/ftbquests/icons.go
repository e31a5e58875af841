package ftbquests

import (
	"image"
	"image/color"
	"image/draw"

	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// icon is the one that the author chose, if it can be shown.
func (w *writer) icon(o object) book.Icon {
	written := o.Get("icon")
	s := stackIn(written)
	switch {
	case s.isEmpty():
		return book.Icon{}
	case s.name != customIcon:
		return w.ingredientIcon(s.ingredient())
	case s.picture() != "":
		return w.pictureIcons.Get(s.picture(), func(string) book.Icon { return iconOf(w.resource(s.picture(), written.Pos)) })
	}
	return w.knownItem(s.data.resource("ftbquests:entity_face") + spawnEgg)
}

const spawnEgg = "_spawn_egg"

func iconOf(found resource) book.Icon {
	if found.format != "png" {
		return book.Icon{}
	}
	if !found.isAnimated {
		return book.Icon{Picture: string(found.data)}
	}
	frames, err := raster.Decode(found.data)
	if err != nil {
		return book.Icon{}
	}
	first := image.NewNRGBA(found.frame)
	draw.Draw(first, first.Rect, frames, image.Point{}, draw.Src)
	return book.Icon{Picture: string(raster.Encode(first))}
}

func (w *writer) ingredientIcon(ingredient item.Ingredient) book.Icon {
	if shown := ingredient.Shown(); shown.Name != "" {
		return book.Icon{Item: shown.First()}
	}
	switch ingredient.Kind {
	case item.Choice:
		return w.ingredientIcon(ingredient.Options[0])
	case item.Tag:
		for _, member := range w.Recipes.Members(recipes.ItemTag, ingredient.Name) {
			return book.Icon{Item: member.First()}
		}
	default:
	}
	return book.Icon{}
}

// knownItem is the icon of the first of these items that has one. A stand-in without its picture would mislead.
func (w *writer) knownItem(names ...string) book.Icon {
	for _, name := range names {
		if id := plainItem(name).First(); w.Assets.KnowsItem(name) && w.Assets.HasIcon(id) {
			return book.Icon{Item: id}
		}
	}
	return book.Icon{}
}

// questIcon is the quest's own, or the first that its tasks have.
func (w *writer) questIcon(q *quest) book.Icon {
	icon := w.icon(q.object)
	for _, t := range q.tasks {
		if icon.IsZero() {
			icon = w.taskIcon(t)
		}
	}
	if icon.IsZero() {
		return w.tick
	}
	return icon
}

func (w *writer) taskIcon(t *task) book.Icon {
	if own := w.icon(t.object); !own.IsZero() {
		return own
	}
	if items := t.items(); len(items) > 0 {
		return w.ingredientIcon(items[0])
	}
	switch t.kind() {
	case "kill":
		return w.knownItem(t.resource("entity")+spawnEgg, "minecraft:iron_sword")
	case "advancement":
		shown := w.advancement(t.resource("advancement")).Get("icon")
		return w.knownItem(fields{shown}.resource("id"), fields{shown}.resource("item"), "minecraft:knowledge_book")
	case "observation":
		return w.knownItem(t.observed(), t.observed()+spawnEgg, "minecraft:spyglass")
	case "dimension", "biome", "structure", "location":
		return w.knownItem("minecraft:map")
	case "xp":
		return w.knownItem("minecraft:experience_bottle")
	}
	return book.Icon{}
}

// drawTick makes the icon of a quest that has nothing else to show.
func drawTick() book.Icon {
	const size, stroke = 16, 3
	canvas := image.NewNRGBA(image.Rect(0, 0, size, size))
	const bendX, bendY = 6, 10
	for x := 2; x < size-2; x++ {
		top := bendY - max(x-bendX, bendX-x)
		draw.Draw(canvas, image.Rect(x, top, x+1, top+stroke), image.NewUniform(color.NRGBA{0x8a, 0x93, 0x9e, 0xff}), image.Point{}, draw.Src)
	}
	return book.Icon{Picture: string(raster.Encode(canvas))}
}
