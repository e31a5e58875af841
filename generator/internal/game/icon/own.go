package icon

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

const exportedDir = "exported/"

// ownFiles is the author's site/icons.
type ownFiles struct {
	present  bool
	files    map[string]assets.File // by fileKey
	exported []assets.File
	tables   item.Index[*ownTable]
	loader   *model.Loader
	resource func(name string) (journal.File, bool)
	report   *diag.Report
}

func readOwn(tree *source.Tree, loader *model.Loader, report *diag.Report) *ownFiles {
	o := &ownFiles{files: map[string]assets.File{}, loader: loader, report: report}
	if tree == nil || !tree.IsDir(".") {
		return o
	}
	o.present = true
	names, err := tree.Walk(".")
	if err != nil {
		report.Add(tree.Unreadable(".", err))
	}
	for _, name := range names {
		file := assets.InTree(tree, name)
		o.files[fileKey(name)] = file
		if strings.HasPrefix(name, exportedDir) {
			o.exported = append(o.exported, file)
		} else if hint := misnamed(name); hint != "" {
			report.Add(diag.Warnf(diag.File(file.Path()), "unused-icon-file", "this file is not used").WithHint(hint))
		}
	}
	if file, found := o.files[tablesFile]; found {
		o.readTables(file)
	}
	return o
}

// misnamed says what is wrong with a file that was surely meant to give an icon, or returns "".
func misnamed(name string) string {
	extension := fileKey(path.Ext(name))
	bare := name[:len(name)-len(path.Ext(name))]
	switch inner := fileKey(path.Ext(bare)); {
	case extension == ".png" && inner == ".png", extension != ".mcmeta" && inner == ".toml":
		return "its name ends twice, which Windows hides; rename it to " + path.Base(bare)
	case extension == ".toml" && fileKey(name) != tablesFile:
		return "all tables go in one file, " + tablesFile + ", at the top of this folder"
	case slices.Contains([]string{".jpg", ".jpeg", ".gif", ".bmp", ".webp"}, extension):
		return "save it as a PNG"
	}
	return ""
}

// fileKey ignores case, so that what works on an author's Windows works on a Linux build server.
func fileKey(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// OwnFileName is the file under site/icons that would give the item an icon.
func OwnFileName(id item.ID) string { return ownFileName(id, id.Meta != 0) }

func ownFileName(id item.ID, withMeta bool) string {
	name := windowsSafe(id.Mod()) + "/" + windowsSafe(id.Path())
	if withMeta {
		name += "@" + strconv.Itoa(id.Meta)
	}
	return name + ".png"
}

var (
	forbiddenCharacter = regexp.MustCompile(`[\x00-\x1f"<>|:*?\\/]|^\.|[. ]$`)
	deviceName         = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

func windowsSafe(name string) string {
	return deviceName.ReplaceAllString(forbiddenCharacter.ReplaceAllString(name, "_"), "${1}_$2")
}

func (o *ownFiles) knows(name string) bool { return o.tables.Has(item.Spec{Name: fileKey(name)}) }

// find returns the picture or the table that gives an item its icon. What is meant for fewer
// metas wins, and then a picture beats a table.
func (o *ownFiles) find(id item.ID) (picture *assets.File, table *ownTable) {
	if len(o.files) == 0 {
		return nil, nil
	}
	if file, found := o.files[fileKey(ownFileName(id, true))]; found {
		return &file, nil
	}
	table = o.table(id, func(t *ownTable) bool { return len(t.textures) > 0 })
	if file, found := o.files[fileKey(ownFileName(id, false))]; found && (table == nil || table.spec.Metas == nil) {
		return &file, nil
	}
	return nil, table
}

// table returns the narrowest that is for this item and is wanted, or nil.
func (o *ownFiles) table(id item.ID, wanted func(*ownTable) bool) *ownTable {
	if len(o.tables) == 0 {
		return nil
	}
	table, _ := o.tables.Earliest(item.Spec{Name: fileKey(id.Name), Metas: item.Only(id.Meta)}, wanted)
	return table
}

func (o *ownFiles) name(id item.ID, in locale.Code) string {
	if table := o.table(id, func(t *ownTable) bool { return t.names[in] != "" }); table != nil {
		return table.names[in]
	}
	return ""
}

// icon reports as claimed an item that the author has given an icon, even one that cannot be drawn.
func (o *ownFiles) icon(id item.ID) (icon Icon, claimed bool) {
	picture, table := o.find(id)
	if picture == nil || o.animationOf(*picture) != nil {
		return drawn(o.figure(id), Override), picture != nil || table != nil
	}
	if read := readImage(*picture, o.report); read != nil {
		return Icon{Image: read, Source: Override, From: []string{picture.Name}}, true
	}
	return Icon{Source: Placeholder}, true
}

func (o *ownFiles) animationOf(picture assets.File) *assets.File {
	if meta, found := o.files[fileKey(picture.Name+".mcmeta")]; found {
		return &meta
	}
	return nil
}

func (o *ownFiles) figure(id item.ID) *model.Figure {
	picture, table := o.find(id)
	if picture != nil {
		return model.Layered(o.loader.ReadTexture(*picture, o.animationOf(*picture)).Plain())
	}
	if table == nil {
		return nil
	}
	paints := map[string]model.Paint{}
	for key, given := range table.textures {
		texture := o.texture(given.value)
		if texture == nil {
			return nil
		}
		paints[key] = texture.Plain()
	}
	return table.figure(paints)
}

// texture reads a file of site/icons, or a resource such as "minecraft:blocks/stone".
func (o *ownFiles) texture(name string) *model.Texture {
	if isResource(name) {
		return o.loader.TextureIn(o.resource, strings.TrimSuffix(name, ".png"))
	}
	if file, found := o.files[fileKey(name)]; found {
		return o.loader.ReadTexture(file, o.animationOf(file))
	}
	return nil
}

func isResource(name string) bool { return strings.Contains(name, ":") }

// explain warns of the resources that an item's table names and the assets lack. That is no fault
// where an export has the finished icon, so it is not said when the table is read.
func (o *ownFiles) explain(id item.ID) {
	if _, table := o.find(id); table != nil {
		for _, given := range table.textures {
			if isResource(given.value) && o.texture(given.value) == nil {
				o.report.Add(diag.Warnf(given.at, "missing-texture", "the assets have no texture %s", diag.Quote(given.value)).
					WithHint(`"mod:blocks/name" means assets/mod/textures/blocks/name.png in a jar that --assets names`))
			}
		}
	}
}

// warnOfMisplacedOwn reports a site folder that was given as assets, where an author's own icons do not count.
func warnOfMisplacedOwn(stack *assets.Stack, report *diag.Report) {
	isOwn := func(file assets.File) bool {
		_, below, found := strings.Cut("/"+file.Name, "/site/icons/")
		return found && !strings.HasPrefix(below, exportedDir)
	}
	for _, pack := range stack.Packs() {
		if slices.ContainsFunc(pack.Loose(), isOwn) {
			report.Add(diag.Warnf(diag.File(pack.Path()), "misplaced-icons", "the pictures in its site/icons are not used, since an author's own icons are not assets").
				WithHint("copy that folder to site/icons in your project"))
		}
	}
}
