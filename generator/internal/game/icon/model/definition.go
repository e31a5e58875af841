package model

import (
	"cmp"
	"encoding/json"
	"maps"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/assets"
)

const (
	flatParent = "builtin/generated"
	maxLayers  = 5
)

// definition is one model file, or a chain of them merged.
type definition struct {
	Parent   string
	Loader   json.RawMessage
	Textures variables
	Elements []element
	Display  display
	GUILight string `json:"gui_light"`

	file *assets.File // nil for a stand-in
}

type display struct {
	GUI *pose
	// Only 1.8 has this key, and there the GUI pose comes on top of the standard one.
	ThirdPerson *pose
}

type variables map[string]reference

// reference is a texture or a "#variable", written as a string or as an object with a sprite.
type reference string

func (r *reference) UnmarshalJSON(data []byte) error {
	var object struct{ Sprite string }
	if json.Unmarshal(data, &object.Sprite) != nil {
		_ = json.Unmarshal(data, &object) // anything else names no texture, as an editor's "texture_size" does not
	}
	*r = reference(object.Sprite)
	return nil
}

// resolve follows a variable to a texture's name. It returns "" for a dead end or a loop.
func (v variables) resolve(variable string) string {
	for range min(len(v), limit.Nesting) {
		value := string(v[strings.TrimPrefix(variable, "#")])
		if !strings.HasPrefix(value, "#") {
			return value
		}
		variable = value
	}
	return ""
}

// definition returns one model file, or nil if it is absent or bad.
func (l *Loader) definition(model string) *definition {
	return l.definitions.Get(model, func(model string) *definition {
		if file, found := l.stack.Find(resourceName(model, "models", ".json")); found {
			read := &definition{file: &file}
			if !l.readJSON(file, read) {
				return nil
			}
			if len(read.Elements)*len(sides) > maxQuads {
				l.warn(file, "limit", "cannot draw this model: %v", limit.Count(maxQuads/len(sides), "elements"))
				return nil
			}
			return read
		}
		switch namespace, path := locate(model); {
		case namespace == "minecraft":
			return standIns[path]
		case namespace == "forge" && (path == "item-layer" || path == "block/item-layer" || path == "item/default"):
			return standIns["item/generated"]
		}
		return nil
	})
}

// merged follows a model's parents. The result's Parent is the first that has no file.
func (l *Loader) merged(model string) *definition {
	var blamed *assets.File
	all := &definition{Parent: model, Textures: variables{}}
	seen := map[*definition]bool{}
	for next := l.definition(model); next != nil; next = l.definition(all.Parent) {
		blamed = cmp.Or(blamed, next.file) // stand-ins alone make no loop
		if seen[next] || len(seen) == limit.Nesting {
			l.warn(*blamed, "model-loop", "this model's parents never end: they lead to %s again and again", diag.Quote(all.Parent))
			return nil
		}
		seen[next] = true
		all.inherit(next)
	}
	return all
}

func (d *definition) inherit(parent *definition) {
	d.Parent, d.GUILight = parent.Parent, cmp.Or(d.GUILight, parent.GUILight)
	d.Display = display{cmp.Or(d.Display.GUI, parent.Display.GUI), cmp.Or(d.Display.ThirdPerson, parent.Display.ThirdPerson)}
	if d.Elements == nil {
		d.Elements = parent.Elements
	}
	if d.Loader == nil {
		d.Loader = parent.Loader
	}
	for name, value := range parent.Textures {
		if _, overridden := d.Textures[name]; !overridden {
			d.Textures[name] = value
		}
	}
}

// styling is what a blockstate or an item definition adds to a model.
type styling struct {
	textures variables
	tints    []raster.Tint // by tint index; where there is none, the texture's name decides
	asBlock  bool          // without a pose of its own, it gets the standard one
}

// figure builds a model, or returns nil if it cannot be drawn from files alone.
func (l *Loader) figure(model string, style styling) *Figure {
	whole := l.merged(model)
	if whole == nil || whole.Loader != nil && !strings.Contains(string(whole.Loader), "layer") {
		return nil
	}
	maps.Copy(whole.Textures, style.textures)
	if _, root := locate(whole.Parent); root == flatParent && whole.Elements == nil {
		return l.layers(whole.Textures, style)
	}
	figure := solid(whole.Elements, whole.view(style.asBlock), func(f face) Paint {
		index := -1
		if f.TintIndex != nil {
			index = int(min(max(*f.TintIndex, -1), maxQuads))
		}
		return style.paint(l.Texture(whole.Textures.resolve(f.Texture)), index)
	})
	if figure != nil && whole.GUILight == "front" {
		for i := range figure.Quads {
			figure.Quads[i].Unlit = true
		}
	}
	return figure
}

func (l *Loader) layers(textures variables, style styling) *Figure {
	var layers []Paint
	for i := 0; i < maxLayers && textures["layer"+strconv.Itoa(i)] != ""; i++ {
		layers = append(layers, style.paint(l.Texture(textures.resolve("layer"+strconv.Itoa(i))), i))
	}
	if layers == nil {
		return nil
	}
	return Layered(layers...)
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

func (d *definition) view(asBlock bool) raster.Transform {
	own := cmp.Or(d.Display.GUI, &pose{})
	switch {
	case d.Display.ThirdPerson != nil && own.Rotation[0] == 0:
		return own.view().Then(raster.Move(blockCentre)).Then(blockPose.view())
	case d.Display.GUI == nil && (asBlock || d.Parent != "" || d.hasOldTextures()): // an absent parent most likely has the pose
		return blockPose.view()
	}
	return own.view()
}

// hasOldTextures reports whether the model is from before 1.13, when the folder was "blocks".
func (d *definition) hasOldTextures() bool {
	for _, value := range d.Textures {
		if _, path := locate(string(value)); strings.HasPrefix(path, "blocks/") {
			return true
		}
	}
	return false
}
