package model

import (
	"errors"
	"fmt"
)

// An error of this package says why an item has no figure, in words for the book's author.
var (
	// ErrNoModel is for an item that no file is named after.
	ErrNoModel = errors.New("it has no model")
	// ErrInvisible is for a model that is empty, or wholly transparent.
	ErrInvisible = errors.New("its model shows nothing")

	errCode = errors.New("the game or its mod draws it in code")
)

// lacking is the error for a texture or a model that the stack does not have, or that is bad.
func (l *Loader) lacking(what, reference, file string) error {
	namespace, path := locate(reference)
	_, exists := l.stack.Find(file)
	switch {
	case reference == "":
		return fmt.Errorf("its model does not say which %s to use", what)
	case exists:
		return fmt.Errorf("its %s %s:%s cannot be read", what, namespace, path)
	case namespace == "minecraft" && !l.HasClient():
		return fmt.Errorf("its %s minecraft:%s is in the client jar, which is not among the assets", what, path)
	}
	return fmt.Errorf("its %s %s:%s is missing", what, namespace, path)
}

func (l *Loader) lackingTexture(reference string) error {
	return l.lacking("texture", reference, resourceName(reference, "textures", ".png"))
}

func (l *Loader) lackingModel(reference string) error {
	return l.lacking("model", reference, resourceName(reference, "models", ".json"))
}

// HasClient reports whether the game's own textures are at hand. Many a mod brings a few of them.
func (l *Loader) HasClient() bool {
	return l.has("minecraft:block/bedrock", "textures", ".png") || l.has("minecraft:blocks/bedrock", "textures", ".png")
}

func (l *Loader) has(reference, kind, extension string) bool {
	_, found := l.stack.Find(resourceName(reference, kind, extension))
	return found
}
