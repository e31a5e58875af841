package figure

import (
	"bytes"
	"errors"
	"fmt"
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
	Content       []byte // nil for an author's file, which is read again when it is published
	Width, Height int    // 0 for SVG

	size   int
	reread func() ([]byte, error)
}

// Size is the file's length in bytes.
func (p *Picture) Size() int { return max(p.size, len(p.Content)) }

// File publishes the picture in a folder, which ends in a slash.
func (p *Picture) File(dir string) output.File {
	if p.reread == nil {
		return output.Fixed(dir+p.Name, p.Content)
	}
	return output.File{Path: dir + p.Name, Render: func(into *bytes.Buffer) error {
		content, err := p.reread()
		into.Write(content)
		return err
	}}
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
	picture, err := NewPicture(name, content)
	if err != nil {
		return nil, err
	}
	// A book's pictures together may not fit in memory.
	picture.Content, picture.size = nil, len(content)
	picture.reread = func() ([]byte, error) {
		content, err := tree.Read(name, limit.DataFile)
		if err == nil && output.ContentName(content, path.Ext(picture.Name)) != picture.Name {
			err = errors.New("it has changed since the build began")
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", tree.Path(name), err)
		}
		return content, nil
	}
	return picture, nil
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
	return &Picture{Name: output.ContentName(content, "."+kind), Content: content, Width: size.Width, Height: size.Height}, nil
}
