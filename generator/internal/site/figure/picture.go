package figure

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // registers the format, as do the next two
	_ "image/jpeg"
	_ "image/png"
	"path"
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // registers the format

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/item"
)

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}

// Picture is an image file, published as it is.
type Picture struct {
	Name          string // by its content
	Content       []byte
	Width, Height int // 0 for SVG
}

// Kind implements Figure.
func (*Picture) Kind() string { return "" }

// Pictures implements Figure.
func (p *Picture) Pictures() []*Picture { return []*Picture{p} }

// Items implements Figure.
func (*Picture) Items() []item.ID { return nil }

func (s *Set) loadPicture(tree *source.Tree, name string) (Figure, error) {
	if !slices.Contains(pictureExtensions, strings.ToLower(path.Ext(name))) {
		return nil, errOtherKind
	}
	content, err := tree.Read(name, limit.DataFile)
	if err != nil {
		return nil, err
	}
	return NewPicture(name, content)
}

// NewPicture checks an image and measures it, so that a page can keep its place free.
func NewPicture(file string, content []byte) (*Picture, error) {
	if strings.EqualFold(path.Ext(file), ".svg") {
		return &Picture{Name: output.ContentName(content, ".svg"), Content: content}, nil
	}
	size, kind, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		return nil, errors.New("it is not a PNG, JPEG, GIF or WebP picture")
	}
	if int64(size.Width)*int64(size.Height) > limit.ImagePixels {
		return nil, limit.Count(limit.ImagePixels, "pixels")
	}
	return &Picture{output.ContentName(content, "."+kind), content, size.Width, size.Height}, nil
}
