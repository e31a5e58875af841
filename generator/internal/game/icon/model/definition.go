package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/assets"
)

const (
	flatParent = "builtin/generated"
	codeParent = "builtin/entity"
)

// definition is one model file, or a chain of them merged.
type definition struct {
	Parent   string
	Loader   loaderName
	Textures variables
	Elements []element
	Display  display
	GUILight string `json:"gui_light"`
	// Forge's additions.
	Transform  json.RawMessage
	Visibility map[string]bool

	inWorld []element    // the shape of a stand-in that is flat in the inventory
	source  []byte       // for its loader to read
	file    *assets.File // nil for a stand-in, and for a model within another
}

func (d *definition) UnmarshalJSON(data []byte) error {
	type plain definition
	err := json.Unmarshal(data, (*plain)(d))
	if d.Loader != "" {
		d.source = slices.Clone(data)
	}
	return err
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
		case isForge(namespace):
			return forgeStandIn(namespace, path)
		}
		return nil
	})
}

// merged follows a model's parents. The result's Parent is the first that has no file.
func (l *Loader) merged(first *definition) (*definition, error) {
	all := &definition{Textures: variables{}, Visibility: map[string]bool{}}
	seen := map[*definition]bool{}
	for next := first; next != nil; next = l.definition(all.Parent) {
		all.file = cmp.Or(all.file, next.file) // stand-ins alone make no loop
		if seen[next] || len(seen) == limit.Nesting {
			l.warn(*all.file, "model-loop", "this model's parents never end: they lead to %s again and again", diag.Quote(all.Parent))
			return nil, errors.New("its model's parents never end")
		}
		seen[next] = true
		all.inherit(next)
	}
	return all, nil
}

func (d *definition) inherit(parent *definition) {
	d.Parent, d.GUILight = parent.Parent, cmp.Or(d.GUILight, parent.GUILight)
	d.Display = display{cmp.Or(d.Display.GUI, parent.Display.GUI), cmp.Or(d.Display.ThirdPerson, parent.Display.ThirdPerson)}
	if d.Elements == nil {
		d.Elements = parent.Elements
	}
	if d.Loader == "" {
		d.Loader, d.source = parent.Loader, parent.source
	}
	if d.inWorld == nil {
		d.inWorld = parent.inWorld
	}
	if d.Transform == nil {
		d.Transform = parent.Transform
	}
	for part, isShown := range parent.Visibility {
		if _, overridden := d.Visibility[part]; !overridden {
			d.Visibility[part] = isShown
		}
	}
	for name, value := range parent.Textures {
		if _, overridden := d.Textures[name]; !overridden {
			d.Textures[name] = value
		}
	}
}

func (d *definition) isFlat() bool {
	_, root := locate(d.Parent)
	return root == flatParent && d.Elements == nil
}

func (d *definition) hides(part string) bool {
	isShown, isListed := d.Visibility[part]
	return isListed && !isShown
}

func (d *definition) view(asBlock bool) raster.Transform {
	own := cmp.Or(d.Display.GUI, &pose{})
	switch {
	case d.Display.ThirdPerson != nil && own.Rotation[0] == 0:
		return own.view().Then(raster.Move(blockCentre)).Then(blockPose.view())
	case d.Display.GUI == nil && (asBlock || d.Parent != "" && !d.isFlat() || d.hasOldTextures()): // an absent parent most likely has the pose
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
