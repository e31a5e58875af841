package icon

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/model/item"
)

const (
	tablesFile    = "icons.toml"
	tablesVersion = 1
	tableExample  = `each item has a table such as ["mymod:kiln"], with the quotation marks`
)

var (
	textureKeys = []string{"texture", "cube", "top", "side", "front", "bottom"}
	tableKeys   = append([]string{"name", "shape"}, textureKeys...)
	ownShapes   = []string{"cube", "slab", "stairs", "fence", "wall"}
)

// ownTable is what icons.toml says of an item.
type ownTable struct {
	spec     item.Spec // its name is a fileKey
	shape    string
	textures map[string]setting
	names    map[locale.Code]string
}

type setting struct {
	value string
	at    diag.Pos
}

func (t *ownTable) figure(paints map[string]model.Paint) *model.Figure {
	if flat, isFlat := paints["texture"]; isFlat {
		return model.Layered(flat)
	}
	all := paints["cube"]
	return model.Shaped(cmp.Or(t.shape, "cube"), model.Skin{
		Side: cmp.Or(paints["side"], all, paints["front"], paints["top"], paints["bottom"]), Front: paints["front"],
		Top: cmp.Or(paints["top"], all), Bottom: cmp.Or(paints["bottom"], all),
	})
}

func (o *ownFiles) readTables(file assets.File) {
	document, places := readTOML(file, o.report)
	if version, given := document["version"]; given && fmt.Sprint(version) != strconv.Itoa(tablesVersion) {
		o.report.Add(diag.Errorf(places.of("", "version"), "bad-icons-file", "this packbook reads only version %d of this file", tablesVersion).
			WithHint("update packbook, or write version = 1"))
		return
	}
	delete(document, "version")
	tables := o.readEachTable(document, places)
	slices.SortStableFunc(tables, func(a, b *ownTable) int { return cmp.Compare(a.spec.Metas.Count(), b.spec.Metas.Count()) })
	o.tables = item.NewIndex(func(file func(item.Spec, *ownTable) bool) {
		for _, table := range tables {
			file(table.spec, table)
		}
	})
}

func (o *ownFiles) readEachTable(document map[string]any, places places) (tables []*ownTable) {
	for _, name := range slices.Sorted(maps.Keys(document)) {
		keys, isTable := document[name].(map[string]any)
		spec, err := item.ParseSpec(name)
		if _, isFluid := (item.ID{Name: name}).Fluid(); isFluid { // its second colon starts no meta
			spec, err = item.Spec{Name: name}, nil
		}
		switch {
		case !isTable:
			o.complain(places.of("", name), suggest.Hint(name, slices.Values([]string{"version"}), tableExample), "unknown key %s", diag.Quote(name))
		case err != nil:
			o.complain(places.of(name, ""), tableExample, "%s is not an item: %v", diag.Quote(name), err)
		default:
			spec.Name = fileKey(spec.Name)
			table := &ownTable{spec: spec, textures: map[string]setting{}, names: map[locale.Code]string{}}
			for key, value := range keys {
				o.readKey(table, key, value, places.of(name, key))
			}
			if table.shape != "" && len(table.textures) == 0 {
				o.complain(places.of(name, "shape"), `add a texture, as in cube = "brick.png"`, "a shape alone draws nothing")
			}
			tables = append(tables, table)
		}
	}
	return tables
}

func (o *ownFiles) complain(at diag.Pos, hint, format string, args ...any) {
	o.report.Add(diag.Warnf(at, "bad-icons-file", format, args...).WithHint(hint))
}

func (o *ownFiles) readKey(table *ownTable, key string, value any, at diag.Pos) {
	text, isText := value.(string)
	translations, isTable := value.(map[string]any)
	switch {
	case !slices.Contains(tableKeys, key):
		o.complain(at, suggest.Hint(key, slices.Values(tableKeys), "the keys are "+strings.Join(tableKeys, ", ")), "unknown key %s", diag.Quote(key))
	case key == "name" && isTable:
		o.readNames(table, translations, at)
	case !isText:
		o.complain(at, "put it in quotation marks", "%s must be text", key)
	case key == "name":
		table.names[locale.English] = strings.TrimSpace(text)
	case key == "shape" && !slices.Contains(ownShapes, text):
		o.complain(at, suggest.Hint(text, slices.Values(ownShapes), "the shapes are "+strings.Join(ownShapes, ", ")), "unknown shape %s", diag.Quote(text))
	case key == "shape":
		table.shape = text
	default:
		table.textures[key] = o.readTexture(text, at.Find(text))
	}
}

func (o *ownFiles) readNames(table *ownTable, translations map[string]any, at diag.Pos) {
	for _, written := range slices.Sorted(maps.Keys(translations)) {
		code, isLocale := locale.Parse(written)
		if name, isText := translations[written].(string); isLocale && isText {
			table.names[code] = strings.TrimSpace(name)
		} else {
			o.complain(at.Find(written), `write name = { en_US = "Kiln", de_DE = "Brennofen" }`, "%s is not a locale with a name", diag.Quote(written))
		}
	}
}

func (o *ownFiles) readTexture(written string, at diag.Pos) setting {
	name := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if _, found := o.files[fileKey(name)]; !found && !isResource(name) {
		o.report.Add(diag.Warnf(at, "missing-texture", "there is no file %s", diag.Quote(written)).
			WithHint(suggest.Hint(name, maps.Keys(o.files), "the path starts at the folder that holds "+tablesFile)))
	}
	return setting{name, at}
}
