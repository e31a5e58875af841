package model

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/raster"
)

// objOptions are the fields of the OBJ loader. Before 1.19 they had other names.
type objOptions struct {
	Model        string
	Materials    string `json:"mtl_override"`
	OldMaterials string `json:"materialLibraryOverride"`
	FlipV        bool   `json:"flip_v"`
	OldFlipV     bool   `json:"flip-v"`
}

func (b *builder) obj(whole *definition) (*Figure, error) {
	var options objOptions
	if err := readFields(whole.source, &options); err != nil {
		return nil, err
	}
	return b.fromOBJ(options, whole)
}

func (b *builder) fromOBJ(options objOptions, whole *definition) (*Figure, error) {
	text, err := b.textFile(options.Model)
	if err != nil {
		return nil, err
	}
	shape, err := parseOBJ(text)
	if err != nil {
		return nil, fmt.Errorf("its model %s cannot be read: %w", options.Model, err)
	}
	library := cmp.Or(options.Materials, options.OldMaterials, shape.library)
	if library != "" && !strings.Contains(library, ":") {
		library = path.Join(path.Dir(options.Model), library)
	}
	if text, err = b.textFile(library); err != nil && library != "" {
		return nil, err
	}
	materials := parseMaterials(text)
	s := surface{figure: Figure{View: whole.view(b.asBlock)}}
	for _, t := range shape.triangles {
		if whole.hides(t.group) || whole.hides(t.object) {
			continue
		}
		for i := range t.uv {
			if options.FlipV || options.OldFlipV {
				t.uv[i][1] = 1 - t.uv[i][1]
			}
		}
		paint, texture := b.materialPaint(t.material, materials[t.material], whole.Textures)
		s.add(raster.Triangle(t.corners, t.uv), paint, texture)
	}
	if s.figure.Quads == nil && s.shown == 0 {
		return nil, nil // all its parts are switched off
	}
	return b.finish(&s)
}

func (b *builder) materialPaint(name string, m material, textures variables) (paint Paint, texture string) {
	texture = cmp.Or(string(textures["#"+name]), m.texture) // up to 1.12, a blockstate may dress a material
	if strings.HasPrefix(texture, "#") {
		texture = textures.resolve(texture)
	}
	if paint = b.paint(b.Texture(texture), m.tintIndex-1); paint.Tint == raster.White {
		paint.Tint ^= m.dye
	}
	return paint, texture
}

// textFile reads "namespace:models/name.obj" and the like.
func (l *Loader) textFile(reference string) (string, error) {
	namespace, name := locate(reference)
	name = path.Join("assets", namespace, name)
	file, found := l.resource(name)
	if !found {
		return "", l.lacking("file", reference, name)
	}
	text, _ := charset.Decode(file.Data, locale.English)
	return text, nil
}

// statements yields the keyword and the arguments of each line of an OBJ or MTL file that has both.
func statements(text string) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for line := range strings.Lines(text) {
			if fields := strings.Fields(line); len(fields) > 1 && !yield(fields[0], fields[1:]) {
				return
			}
		}
	}
}

// numbers reads up to three. One that is left out or bad is 0.
func numbers(arguments []string) (v raster.Vector) {
	for i, written := range arguments[:min(len(arguments), len(v))] {
		if value, err := strconv.ParseFloat(written, 32); err == nil && !math.IsNaN(value) && !math.IsInf(value, 0) {
			v[i] = math.Round(value*1e6) / 1e6 // all that the files give, and short in an export
		}
	}
	return v
}

// mesh is an OBJ file, in a model's units.
type mesh struct {
	library   string
	triangles []triangle

	points, places []raster.Vector // in space, and on a texture
}

type triangle struct {
	corners                 [3]raster.Vector
	uv                      [3][2]float64
	group, object, material string
}

func parseOBJ(text string) (*mesh, error) {
	var m mesh
	var current triangle
	for keyword, arguments := range statements(text) {
		switch keyword {
		case "mtllib":
			m.library = strings.Join(arguments, " ")
		case "usemtl":
			current.material = strings.Join(arguments, " ")
		case "g":
			current.group = arguments[0]
		case "o":
			current.object = arguments[0]
		case "v":
			m.points = append(m.points, numbers(arguments).Times(blockSide))
		case "vt":
			m.places = append(m.places, numbers(arguments))
		case "f":
			if err := m.addFace(current, arguments); err != nil {
				return nil, err
			}
		}
		if len(m.triangles) > maxQuads || len(m.points)+len(m.places) > 8*maxQuads {
			return nil, limit.Count(maxQuads, "faces")
		}
	}
	if m.triangles == nil {
		return nil, errors.New("it has no faces")
	}
	return &m, nil
}

// addFace cuts a face into triangles. Forge reads only the first four corners.
func (m *mesh) addFace(t triangle, corners []string) error {
	wholeTexture := [4][2]float64{{0, 0}, {0, 1}, {1, 1}, {1, 0}}
	for i, corner := range corners[:min(len(corners), len(wholeTexture))] {
		indexes := append(strings.Split(corner, "/"), "")
		point, found := pick(m.points, indexes[0])
		if !found {
			return errors.New("a face names a corner that it does not have")
		}
		last := min(i, 2)
		if i > last {
			t.corners[1], t.uv[1] = t.corners[2], t.uv[2]
		}
		t.corners[last], t.uv[last] = point, wholeTexture[i]
		if place, found := pick(m.places, indexes[1]); found {
			t.uv[last] = [2]float64(place[:])
		}
		if i >= 2 {
			m.triangles = append(m.triangles, t)
		}
	}
	return nil
}

// pick counts from 1, or back from the end.
func pick(list []raster.Vector, written string) (raster.Vector, bool) {
	index, _ := strconv.Atoi(written) // 0 is no index
	if index < 0 {
		index += len(list) + 1
	}
	if index < 1 || index > len(list) {
		return raster.Vector{}, false
	}
	return list[index-1], true
}

// material is plain in its zero value.
type material struct {
	texture   string
	dye       raster.Tint // the complement of its colour
	tintIndex int         // one more than the index
}

func parseMaterials(text string) map[string]material {
	all, name := map[string]material{}, ""
	for keyword, arguments := range statements(text) {
		if keyword == "newmtl" {
			name = strings.Join(arguments, " ")
		}
		m := all[name]
		switch {
		case keyword == "map_Kd":
			m.texture = arguments[len(arguments)-1]
		case keyword == "Kd":
			m.dye = tintOf(numbers(arguments)) ^ raster.White
		case slices.Contains([]string{"forge_TintIndex", "neoforge_TintIndex"}, keyword):
			m.tintIndex = int(min(max(numbers(arguments)[0], -1), maxQuads)) + 1
		}
		all[name] = m
	}
	return all
}
