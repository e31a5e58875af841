package model

import (
	"maps"
	"strconv"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
)

const (
	maxLayers = 16
	// maxParts bounds the models within one model, which may name the one that holds them.
	maxParts = 256
)

// styling is what a blockstate or an item definition adds to a model.
type styling struct {
	textures variables
	tints    []raster.Tint // by tint index; where there is none, the texture's name decides
	name     string        // of the item or block, where only code knows its tints
	inWorld  bool          // it is placed, and not in a slot
	asBlock  bool          // without a pose of its own, it gets the standard one
}

func (s styling) paint(texture *Texture, tintIndex int) Paint {
	switch {
	case texture == nil || tintIndex < 0:
		return texture.Plain()
	case tintIndex < len(s.tints):
		return Paint{texture, s.tints[tintIndex]}
	}
	return texture.Natural()
}

// builder makes one figure, of a model and those within it.
type builder struct {
	*Loader
	styling
	parts int
}

// figure builds the model with this name.
func (l *Loader) figure(model string, style styling) (*Figure, error) {
	b := builder{Loader: l, styling: style}
	return b.build(&definition{Parent: model}, nil)
}

// build gives a model those textures of the one around it that it lacks.
func (b *builder) build(model *definition, around variables) (*Figure, error) {
	if b.parts++; b.parts > maxParts {
		return nil, limit.Count(maxParts, "parts in a model")
	}
	whole, err := b.merged(model)
	if err != nil {
		return nil, err
	}
	whole.Textures = whole.Textures.over(around)
	maps.Copy(whole.Textures, b.styling.textures)
	figure, err := b.byLoader(whole)
	if figure == nil {
		return nil, err
	}
	if whole.Transform != nil {
		figure.move(readTransform(whole.Transform, farCorner))
	}
	for i := range figure.Quads {
		figure.Quads[i].Unlit = figure.Quads[i].Unlit || whole.GUILight == "front"
	}
	return figure, nil
}

func (v variables) over(defaults variables) variables {
	all := variables{}
	maps.Copy(all, defaults)
	maps.Copy(all, v)
	return all
}

// plain builds a model as the game does without Forge.
func (b *builder) plain(whole *definition) (*Figure, error) {
	if b.inWorld && whole.Elements == nil {
		whole.Elements = whole.inWorld
	}
	switch _, root := locate(whole.Parent); {
	case whole.isFlat():
		return b.layers(whole)
	case len(whole.Elements) > 0:
		return b.boxes(whole)
	case root == codeParent || root == "":
		return nil, errCode
	}
	return nil, b.lackingModel(whole.Parent)
}

func (b *builder) boxes(whole *definition) (*Figure, error) {
	s := surface{figure: Figure{View: whole.view(b.asBlock)}}
	s.addBoxes(whole.Elements, func(f face) (Paint, string) {
		index, texture := -1, whole.Textures.resolve(f.Texture)
		if f.TintIndex != nil {
			index = int(min(max(*f.TintIndex, -1), maxQuads))
		}
		paint := b.paint(b.Texture(texture), index)
		if index == 0 && b.name != "" && paint.Texture != nil {
			var isDyed bool
			paint, isDyed = paint.Texture.dyed(b.name)
			s.figure.IsGuess = s.figure.IsGuess || isDyed
		}
		return paint, texture
	})
	return b.finish(&s)
}

func (b *builder) finish(s *surface) (*Figure, error) {
	if figure := s.whole(); figure != nil {
		return figure, nil
	}
	return nil, b.lackingTexture(s.lacked)
}

func (b *builder) layers(whole *definition) (*Figure, error) {
	var layers []Paint
	for i := 0; i == 0 || i < maxLayers && whole.Textures["layer"+strconv.Itoa(i)] != ""; i++ {
		name := whole.Textures.resolve("layer" + strconv.Itoa(i))
		texture := b.Texture(name)
		if texture == nil {
			return nil, b.lackingTexture(name)
		}
		layers = append(layers, b.paint(texture, i))
	}
	figure := Layered(layers...)
	figure.IsGuess = b.tints == nil && strings.HasSuffix(layers[0].Texture.from, "/spawn_egg.png") // code colours it
	return figure, nil
}
