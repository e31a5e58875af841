package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"packbook/generator/internal/base/raster"
)

// maxSubmodels is more parts than any real variant has.
const maxSubmodels = 16

// blockstate is a file of blockstates/, in the game's form or in Forge's. Its zero value has no variants.
type blockstate struct {
	ForgeMarker int `json:"forge_marker"`
	Defaults    variant
	Variants    object
}

// variant is a model and how it is dressed. In Forge's form any part may be left to the defaults.
type variant struct {
	Model    string
	Textures variables
	X, Y     *float64
	Submodel json.RawMessage
	Custom   lenient[*objOptions]

	block string // its name, if it is placed in the world
}

// object is a JSON object with its members in the order written, which is usually that of the metas.
type object []member

type member struct {
	name  string
	value json.RawMessage
}

// UnmarshalJSON leaves the object empty if data is some other value.
func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, err := decoder.Token(); opening != json.Delim('{') {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var next member
		next.name, _ = key.(string)
		if err := decoder.Decode(&next.value); err != nil {
			return err
		}
		*o = append(*o, next)
	}
	return nil
}

func (l *Loader) blockstate(name string) blockstate {
	var states blockstate
	if file, found := l.stack.Find(resourceName(name, "blockstates", ".json")); found && l.readJSON(file, &states) {
		return states
	}
	return blockstate{}
}

// readVariant reads a variant, or the first of a list of them. Anything else adds nothing.
func readVariant(data json.RawMessage) variant {
	var list []variant
	if json.Unmarshal(data, &list) == nil && len(list) > 0 {
		return list[0]
	}
	var one variant
	if json.Unmarshal(data, &one) != nil {
		return variant{}
	}
	return one
}

// over fills in what v leaves out.
func (v variant) over(defaults variant) variant {
	if v.Submodel == nil {
		v.Submodel = defaults.Submodel
	}
	return variant{cmp.Or(v.Model, defaults.Model), v.Textures.over(defaults.Textures), cmp.Or(v.X, defaults.X), cmp.Or(v.Y, defaults.Y), v.Submodel, cmp.Or(v.Custom, defaults.Custom), defaults.block}
}

func (b blockstate) named(name string) (variant, bool) {
	for _, entry := range b.Variants {
		if entry.name == name {
			return readVariant(entry.value).over(b.Defaults), true
		}
	}
	return variant{}, false
}

// first is the variant that meta 0 most likely has, and whether it is the only one.
func (b blockstate) first() (chosen variant, only bool) {
	if normal, found := b.named("normal"); found {
		return normal, len(b.Variants) == 1
	}
	const maxProperties = 32
	properties := 0
	for _, entry := range b.Variants {
		if values := b.property(entry); values != nil && properties < maxProperties {
			chosen = readVariant(values[0].value).over(chosen)
			properties++
		}
	}
	if properties == 0 && len(b.Variants) > 0 {
		return readVariant(b.Variants[0].value).over(b.Defaults), len(b.Variants) == 1
	}
	return chosen.over(b.Defaults), false
}

// property returns the values of an entry that is one of Forge's properties and not a whole variant.
func (b blockstate) property(entry member) object {
	var values object
	if b.ForgeMarker != 1 || json.Unmarshal(entry.value, &values) != nil || len(values) == 0 ||
		values[0].value[0] != '{' || values[0].name == "textures" {
		return nil
	}
	return values
}

func (l *Loader) fromVariant(v variant) (*Figure, error) {
	var parts []variant
	if v.Model != "" {
		parts = append(parts, v)
	}
	var single string
	var several object
	if json.Unmarshal(v.Submodel, &single) == nil {
		parts = append(parts, variant{Model: single, Textures: v.Textures, X: v.X, Y: v.Y})
	} else if json.Unmarshal(v.Submodel, &several) == nil {
		for _, part := range several[:min(len(several), maxSubmodels)] {
			parts = append(parts, readVariant(part.value).over(variant{Textures: v.Textures}))
		}
	}
	var whole *Figure
	for i, part := range parts {
		figure, err := l.placed(part)
		if err != nil && i == 0 && v.Model != "" {
			return nil, err
		}
		whole = join(whole, figure)
	}
	return whole, nil
}

// placed builds a variant's own model, turned as it asks.
func (l *Loader) placed(v variant) (*Figure, error) {
	figure, err := l.variantModel(v)
	if figure != nil && !figure.Flat {
		figure.move(raster.Turn(0, -*cmp.Or(v.X, new(0.0))).Then(raster.Turn(1, -*cmp.Or(v.Y, new(0.0)))).About(blockCentre))
	}
	return figure, err
}

func (l *Loader) variantModel(v variant) (*Figure, error) {
	style := styling{textures: v.Textures, name: v.block, inWorld: v.block != "", asBlock: true}
	namespace, path := locate(v.Model)
	switch old := namespace + ":block/" + path; {
	case path == flatParent:
		return l.figure("item/generated", style)
	case strings.HasSuffix(path, ".obj"):
		b, options := builder{Loader: l, styling: style}, cmp.Or(v.Custom.value, &objOptions{})
		return b.fromOBJ(objOptions{Model: namespace + ":models/block/" + path, OldFlipV: options.OldFlipV}, &definition{Textures: v.Textures})
	case l.definition(old) != nil:
		return l.figure(old, style)
	case isForge(namespace):
		return nil, errCode
	}
	return l.figure(v.Model, style) // from 1.13 the folder is spelled out
}
