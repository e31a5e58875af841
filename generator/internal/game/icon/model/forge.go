package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
)

// loaderName says which code reads a model, such as "forge:obj".
type loaderName string

// UnmarshalJSON also takes NeoForge's object with an id.
func (n *loaderName) UnmarshalJSON(data []byte) error {
	var object struct{ ID string }
	if json.Unmarshal(data, &object.ID) != nil {
		_ = json.Unmarshal(data, &object) // anything else names no loader
	}
	*n = loaderName(object.ID)
	return nil
}

// isForge includes the library that brings Forge's loaders to Fabric.
func isForge(namespace string) bool {
	return namespace == "forge" || namespace == "neoforge" || namespace == "porting_lib"
}

// forgeStandIn takes the place of a parent model in the jar of Forge or NeoForge.
func forgeStandIn(namespace, path string) *definition {
	switch path {
	case "item-layer", "block/item-layer", "item/default", "item/default-tool":
		return standIns["item/generated"]
	case "item/bucket", "item/bucket_drip":
		mask := namespace + ":item/mask/bucket_fluid" + strings.TrimPrefix(path, "item/bucket")
		return &definition{Parent: flatParent, Textures: variables{"base": "item/bucket", "fluid": reference(mask)}}
	}
	return nil
}

// byLoader returns neither a figure nor an error for a model that is meant to be empty.
func (b *builder) byLoader(whole *definition) (*Figure, error) {
	namespace, name := locate(string(whole.Loader))
	figure, err := b.byForge(strings.ReplaceAll(name, "-", "_"), whole)
	if name == "" || namespace == "minecraft" || isForge(namespace) {
		return figure, err
	}
	// A mod's own loader often copies one of Forge's, or only adds to a plain model.
	if figure == nil {
		figure = b.ownSprite(whole)
	}
	if figure == nil {
		return nil, fmt.Errorf("its model needs the loader %s, which is the mod's code", whole.Loader)
	}
	figure.IsGuess = true
	return figure, nil
}

// ownSprite is the small texture that has the model's own name, if the model uses it.
func (b *builder) ownSprite(whole *definition) *Figure {
	const largest = 32 // a larger one is more likely the sheet of a model
	for _, name := range whole.Textures {
		if whole.file != nil && whole.file.Name == resourceName(string(name), "models", ".json") && strings.Contains(string(name), ":item/") {
			if texture := b.Texture(string(name)); texture != nil && texture.IsSquare() && texture.frames.First().Rect.Dx() <= largest {
				return Layered(texture.Plain())
			}
		}
	}
	return nil
}

// byForge knows the loaders by their present names and by those before 1.19.
func (b *builder) byForge(loader string, whole *definition) (*Figure, error) {
	switch loader {
	case "obj":
		return b.obj(whole)
	case "composite", "multi_layer":
		return b.composite(whole)
	case "separate_transforms", "separate_perspective":
		return b.inInventory(whole)
	case "fluid_container", "bucket":
		return b.container(whole)
	case "item_layers":
		return b.layers(whole)
	case "empty":
		return nil, nil
	}
	return b.plain(whole)
}

func readFields(data []byte, into any) error {
	if json.Unmarshal(data, into) != nil {
		return errors.New("its model is not as its loader expects")
	}
	return nil
}

func (b *builder) composite(whole *definition) (*Figure, error) {
	var fields struct {
		Children, Parts, Layers object
		Order                   []string `json:"item_render_order"`
	}
	if err := readFields(whole.source, &fields); err != nil {
		return nil, err
	}
	children := slices.Concat(fields.Children, fields.Parts, fields.Layers)
	if len(fields.Order) > 0 {
		children = slices.DeleteFunc(children, func(child member) bool { return !slices.Contains(fields.Order, child.name) })
		slices.SortStableFunc(children, func(a, b member) int { return slices.Index(fields.Order, a.name) - slices.Index(fields.Order, b.name) })
	}
	var all *Figure
	for _, child := range slices.DeleteFunc(children, func(child member) bool { return whole.hides(child.name) }) {
		part, err := b.inner(child.value, whole)
		if err != nil {
			return nil, err
		} else if part == nil {
			continue
		}
		if !part.Flat || all != nil && !all.Flat || whole.Display.GUI != nil {
			part.View = whole.view(b.asBlock) // a part's own pose does not count
		}
		if all = join(all, part); len(all.Quads) > maxQuads {
			return nil, limit.Count(maxQuads, "faces")
		}
	}
	return all, nil
}

func (b *builder) inInventory(whole *definition) (*Figure, error) {
	var fields struct {
		Base         json.RawMessage
		Perspectives struct{ GUI json.RawMessage }
	}
	if err := readFields(whole.source, &fields); err != nil {
		return nil, err
	}
	if fields.Perspectives.GUI != nil {
		return b.inner(fields.Perspectives.GUI, whole)
	}
	return b.inner(fields.Base, whole)
}

func (b *builder) inner(data json.RawMessage, around *definition) (*Figure, error) {
	var model definition
	if err := readFields(data, &model); err != nil {
		return nil, err
	}
	if len(model.Elements)*len(sides) > maxQuads {
		return nil, limit.Count(maxQuads, "faces")
	}
	return b.build(&model, around.Textures)
}

// container is a bucket or a bottle. Without its fluid it would pass for an empty one, so it is then not drawn.
func (b *builder) container(whole *definition) (*Figure, error) {
	var fields struct{ Fluid string }
	if err := readFields(whole.source, &fields); err != nil {
		return nil, err
	}
	base := b.Texture(whole.Textures.resolve("base"))
	if _, fluid := locate(cmp.Or(fields.Fluid, "empty")); fluid == "empty" && base != nil {
		return Layered(base.Plain()), nil
	} else if fluid == "empty" {
		return nil, b.lackingTexture(whole.Textures.resolve("base"))
	}
	fluid, err := b.fluidPaint(fields.Fluid)
	if err != nil {
		return nil, fmt.Errorf("only code knows how its fluid %s looks", fields.Fluid)
	}
	mask := b.Texture(whole.Textures.resolve("fluid"))
	if base == nil {
		return nil, b.lackingTexture(whole.Textures.resolve("base"))
	} else if mask == nil {
		return nil, b.lackingTexture(whole.Textures.resolve("fluid"))
	}
	figure := Layered(base.Plain(), Paint{fluid.Texture.through(mask), fluid.Tint})
	figure.IsGuess = true
	return figure, nil
}
