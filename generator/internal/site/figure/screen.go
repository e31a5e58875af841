package figure

import (
	"errors"
	"path"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/game/screen"
	"packbook/generator/internal/model/item"
)

// Screen is the machine screens of one file. A script may register several.
type Screen struct {
	Screens  []*screen.Screen
	Textures map[*screen.Art]*Texture // those that were found
}

// Texture is a screen's art as it is published.
type Texture struct {
	*Picture
	Scale int // its pixels to one of the screen's
}

// Kind implements Figure.
func (*Screen) Kind() string { return "screen" }

// Pictures implements Figure.
func (s *Screen) Pictures() []*Picture {
	var pictures []*Picture
	for _, shown := range s.Screens {
		for _, art := range shown.Arts {
			if texture := s.Textures[art]; texture != nil {
				pictures = append(pictures, texture.Picture)
			}
		}
	}
	return pictures
}

// Items implements Figure.
func (*Screen) Items() []item.ID { return nil }

func (s *Set) loadScreen(tree *source.Tree, name string) (Figure, error) {
	isScript := strings.EqualFold(path.Ext(name), ".zs")
	if !isScript && !strings.HasSuffix(strings.ToLower(name), ".screen.json") {
		return nil, errOtherKind
	}
	data, err := tree.Read(name, limit.TextFile)
	if err != nil {
		return nil, err
	}
	loaded := &Screen{Textures: map[*screen.Art]*Texture{}}
	if isScript {
		loaded.Screens = screen.ReadScript(tree.Path(name), data, s.report)
	} else if only := screen.Read(tree.Path(name), data, s.report); only != nil {
		loaded.Screens = append(loaded.Screens, only)
	}
	if len(loaded.Screens) == 0 {
		return nil, nil
	}
	for _, shown := range loaded.Screens {
		for _, art := range shown.Arts {
			loaded.Textures[art] = s.loadTexture(art, tree, path.Dir(name))
		}
	}
	return loaded, nil
}

// loadTexture returns nil for art that cannot be had, with a warning if the author asked for it.
func (s *Set) loadTexture(art *screen.Art, tree *source.Tree, dir string) *Texture {
	file, found := s.findTexture(art, tree, dir)
	if !found {
		if art.At.File != "" {
			s.report.Add(diag.Warnf(art.At, "missing-texture", "no texture %s", diag.Quote(art.Namespace+":"+art.Path)).
				WithHint("name its jar or resource pack with --assets, or put " + diag.Quote(path.Base(art.Path)+".png") + " beside this file"))
		}
		return nil
	}
	if file.Data == nil {
		return nil
	}
	texture, err := newTexture(art, file.Data)
	if err != nil {
		s.report.Add(diag.Warnf(diag.File(file.Path), "missing-texture", "a screen cannot use this texture: %v", err).WithHint("replace it with a sound PNG picture"))
	}
	return texture
}

// findTexture looks in the site's folder, then in the packs, then beside the screen's file.
func (s *Set) findTexture(art *screen.Art, tree *source.Tree, dir string) (resources.File, bool) {
	read := func(file assets.File) resources.File {
		data, _ := file.Read(limit.DataFile, s.report)
		return resources.File{Path: file.Path(), Data: data}
	}
	if own := "textures/" + art.Namespace + "/" + art.Path + ".png"; s.places.Site != nil && s.places.Site.IsFile(own) {
		return read(assets.InTree(s.places.Site, own)), true
	}
	if file, found := s.places.Assets.File("assets/" + art.Namespace + "/textures/" + art.Path + ".png"); found {
		return file, true
	}
	if beside := path.Join(dir, path.Base(art.Path)+".png"); art.At.File != "" && tree.IsFile(beside) {
		return read(assets.InTree(tree, beside)), true
	}
	return resources.File{}, false
}

func newTexture(art *screen.Art, data []byte) (*Texture, error) {
	whole, err := raster.Decode(data)
	if err != nil {
		return nil, err
	}
	if art.NeedsCutting() {
		part := art.Cut(whole)
		if part.Rect.Empty() {
			return nil, errors.New("it is smaller than the mod's own")
		}
		data = raster.Encode(part)
	}
	picture, err := NewPicture("texture.png", data)
	if err != nil {
		return nil, err
	}
	return &Texture{picture, art.Scale(whole.Rect.Dx())}, nil
}
