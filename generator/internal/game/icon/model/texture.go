package model

import (
	"cmp"
	"encoding/json"
	"image"
	"math"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/raster"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/journal"
)

// Texture is a decoded picture and the name of its file.
type Texture struct {
	frames *raster.Texture
	from   string
}

// Texture returns the texture "namespace:path", or nil if it is absent or bad.
func (l *Loader) Texture(reference string) *Texture {
	if texture := l.textureFile(reference); texture != nil || reference == "" {
		return texture
	}
	return l.sprites.Get(reference, l.sprite)
}

func (l *Loader) textureFile(reference string) *Texture {
	return l.textures.Get(resourceName(reference, "textures", ".png"), func(string) *Texture { return l.TextureIn(l.resource, reference) })
}

// TextureIn is Texture, for resources that are read in another way.
func (l *Loader) TextureIn(resource func(name string) (journal.File, bool), reference string) *Texture {
	name := resourceName(reference, "textures", ".png")
	picture, found := resource(name)
	if !found {
		return nil
	}
	meta, _ := resource(name + ".mcmeta")
	return l.decodeTexture(picture, meta)
}

// ReadTexture decodes a PNG and its .mcmeta, if it has one. It warns of a bad PNG and returns nil.
func (l *Loader) ReadTexture(file assets.File, metaFile *assets.File) *Texture {
	picture, ok := l.read(file, limit.DataFile)
	if !ok {
		return nil
	}
	var meta journal.File
	if metaFile != nil {
		meta, _ = l.read(*metaFile, limit.TextFile)
	}
	return l.decodeTexture(picture, meta)
}

func (l *Loader) decodeTexture(file, meta journal.File) *Texture {
	picture, err := raster.Decode(file.Data)
	if err != nil {
		l.report.Add(assets.BadPicture(file.Path, err))
		return nil
	}
	var about struct{ Animation *animation }
	if meta.Data != nil && !l.decodeJSON(meta, &about) {
		about.Animation = &animation{Frames: []frameEntry{{}}} // its first frame is still good
	}
	frames := []raster.Frame{{Picture: picture, Ticks: 1}}
	if about.Animation != nil {
		frames = about.Animation.cut(picture)
	}
	return &Texture{raster.NewTexture(frames...), file.Name}
}

// Still is the texture's first frame alone.
func (t *Texture) Still() *Texture {
	return &Texture{raster.NewTexture(raster.Frame{Picture: t.frames.First(), Ticks: 1}), t.from}
}

// animation is the part of a .mcmeta file that cuts a picture into frames.
type animation struct {
	FrameTime     float64
	Width, Height int
	Frames        []frameEntry
}

// frameEntry is an index, or an object with an index and a time.
type frameEntry struct{ Index, Time float64 }

func (f *frameEntry) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &f.Index) == nil {
		return nil
	}
	type plain frameEntry
	return json.Unmarshal(data, (*plain)(f))
}

// longestStrip bounds the frames cut from one picture; the game's longest has 64.
const longestStrip = 4096

func (a *animation) cut(sheet *image.NRGBA) []raster.Frame {
	whole := sheet.Rect.Size()
	size := image.Pt(min(whole.X, whole.Y), min(whole.X, whole.Y))
	if a.Width > 0 || a.Height > 0 {
		size = image.Pt(min(cmp.Or(max(a.Width, 0), whole.X), whole.X), min(cmp.Or(max(a.Height, 0), whole.Y), whole.Y))
	}
	columns := whole.X / size.X
	count := min(columns*(whole.Y/size.Y), longestStrip)
	var frames []raster.Frame
	add := func(index int, time float64) {
		corner := image.Pt(index%columns*size.X, index/columns*size.Y)
		picture := sheet.SubImage(image.Rectangle{Min: corner, Max: corner.Add(size)}).(*image.NRGBA)
		frames = append(frames, raster.Frame{Picture: picture, Ticks: int(min(max(time, 1), math.MaxUint16))})
	}
	for _, entry := range a.Frames[:min(len(a.Frames), longestStrip)] {
		if entry.Index >= 0 && entry.Index < float64(count) {
			add(int(entry.Index), cmp.Or(entry.Time, a.FrameTime))
		}
	}
	if frames == nil {
		for index := range count {
			add(index, a.FrameTime)
		}
	}
	return frames
}

// IsSquare reports whether a frame is as wide as it is high.
func (t *Texture) IsSquare() bool {
	size := t.frames.First().Rect.Size()
	return size.X == size.Y
}

// IsCutOut reports whether most of the texture's top edge is empty, as a plant's is and a block's is not.
func (t *Texture) IsCutOut() bool {
	picture, empty := t.frames.First(), 0
	for x := range picture.Rect.Dx() {
		if picture.Pix[4*x+3] == 0 {
			empty++
		}
	}
	return 2*empty > picture.Rect.Dx()
}
