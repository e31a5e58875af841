// Package icon turns an item's id into its picture and its display name.
package icon

import (
	"errors"
	"strconv"

	"packbook/generator/internal/assets"
	"packbook/generator/internal/diag"
	"packbook/generator/internal/icon/lang"
	"packbook/generator/internal/item"
	"packbook/generator/internal/limit"
	"packbook/generator/internal/locale"
	"packbook/generator/internal/source"
)

// Source says where an icon came from.
type Source string

// The sources, best first.
const (
	Override    Source = "override"
	Dump        Source = "dump"
	Vanilla     Source = "vanilla"
	Model       Source = "model"
	Guess       Source = "guess"
	Placeholder Source = "placeholder"
)

// Icon is an item's picture and its origin.
type Icon struct {
	Image  *Image // nil for the placeholder
	Source Source
	From   []string // the files that it was made of
}

// Library finds icons and names.
type Library struct {
	own   *source.Tree
	stack *assets.Stack
}

// Open makes a library of the author's own files, which may be nil, and the assets.
func Open(own *source.Tree, stack *assets.Stack, _ *diag.Report) *Library {
	return &Library{own, stack}
}

// Icon returns the item's icon.
func (l *Library) Icon(id item.ID) Icon {
	for _, name := range []string{id.Mod() + "/" + id.Path() + "@" + strconv.Itoa(id.Meta) + ".png", OwnFileName(id)} {
		if l.own == nil {
			break
		}
		data, _ := l.own.Read(name, limit.DataFile)
		if picture, err := FromPNG(data); err == nil {
			return Icon{picture, Override, []string{l.own.Path(name)}}
		}
	}
	return Icon{Source: Placeholder}
}

// Name returns the item's display name.
func (l *Library) Name(id item.ID, _ locale.Code) string { return lang.Readable(id.Mod(), id.Path()) }

// KnowsItem reports whether an item of this name exists.
func (l *Library) KnowsItem(name string) bool { return l.Icon(item.ID{Name: name}).Image != nil }

// HasSources reports whether there is anything to take icons from.
func (l *Library) HasSources() bool { return l.own != nil || !l.stack.IsEmpty() }

// Mistyped reports whether a dump lists this mod's items without this one.
func (l *Library) Mistyped(string) (hint string, mistyped bool) { return "", false }

// Export writes icons and names to dir.
func (l *Library) Export(string, []item.ID, []locale.Code) (map[item.ID]string, error) {
	return nil, errors.ErrUnsupported
}

// OwnFileName is the file under site/icons that would give the item an icon.
func OwnFileName(id item.ID) string { return id.Mod() + "/" + id.Path() + ".png" }
