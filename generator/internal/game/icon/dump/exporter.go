package dump

import (
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/model/item"
)

// stem is IconExporter's file name for an item, less ".png". Its names cannot always be read back into
// ids, since an id may hold "__" too, so all pictures are filed under these.
func stem(id item.ID) string {
	return strings.ReplaceAll(strings.ReplaceAll(id.Name, ":", "__"), "/", "___") + "__" + strconv.Itoa(id.Meta)
}

// tagSuffix is the NBT or components that end a file's name, or their MD5.
var tagSuffix = regexp.MustCompile(`(?s)(__)?[{\[].*$|__[0-9a-f]{32}$`)

func (x *Index) addExportedPictures(files []assets.File, report *diag.Report) {
	plain, pictures, stacks := map[string]assets.File{}, map[string]assets.File{}, map[string][]tagged{}
	notes := map[string]assets.File{} // where a name has an MD5, a text file has the tags
	for _, file := range files {
		if name, isText := strings.CutSuffix(file.Name, ".txt"); isText {
			notes[name+".png"] = file
		}
	}
	for _, file := range files {
		name, isPicture := strings.CutSuffix(path.Base(file.Name), ".png")
		if !isPicture || !strings.Contains(name, "__") || path.Base(path.Dir(file.Name)) == panelIcons {
			continue
		}
		bare := tagSuffix.ReplaceAllString(name, "")
		key, tags := withMeta(bare), strings.NewReplacer("___", "/", "__", ":").Replace(name[len(bare):])
		if bare == name {
			plain[key] = file
			continue
		}
		if note, found := notes[file.Name]; found {
			data, _ := note.Read(limit.TextFile, report)
			tags = string(data)
		}
		if stacks[key] = append(stacks[key], tagged{tags: tags, picture: file}); len(stacks[key]) == 1 {
			pictures[key] = file
		}
	}
	maps.Copy(pictures, plain) // a plain stack beats one with tags
	maps.Copy(x.icons, pictures)
	maps.Copy(x.tagged, stacks)
	for name, file := range pictures {
		// Any other folder may hold just a few of a mod's items.
		if strings.HasPrefix(path.Base(path.Dir(file.Path())), "icon-exports") && !strings.HasPrefix(name, "fluid__") {
			x.name(likelyID(name), "")
		}
	}
}

// likelyID undoes stem, unless the id has several underscores in a row.
func likelyID(stem string) item.ID {
	mod, rest, _ := strings.Cut(stem, "__")
	at := max(strings.LastIndex(rest, "__"), 0)
	meta, _ := strconv.Atoi(strings.TrimPrefix(rest[at:], "__")) // withMeta has seen to it
	return item.ID{Name: mod + ":" + strings.ReplaceAll(rest[:at], "___", "/"), Meta: meta}
}

var metaSuffix = regexp.MustCompile(`__.+[^_]__\d+$|__.__\d+$`)

// withMeta adds the meta 0 that names from 1.13 on leave out.
func withMeta(name string) string {
	if metaSuffix.MatchString(name) {
		return name
	}
	return name + "__0"
}

func (x *Index) addMetadata(file assets.File, report *diag.Report) {
	data, ok := file.Read(limit.DataFile, report)
	if !ok {
		return
	}
	var metadata struct {
		Meta []struct {
			ID, Type   string
			LocalName  string `json:"local_name"`
			ImageFile  string `json:"image_file"`
			Components json.RawMessage
		}
	}
	text, _ := charset.Decode(data, locale.English)
	if err := json.Unmarshal([]byte(text), &metadata); err != nil {
		report.Add(diag.Warnf(diag.File(file.Path()), "bad-dump", "cannot use this JSON file: %s", diag.Clip(err.Error(), 120)).
			WithHint("export it from the game again"))
		return
	}
	seen := map[string]bool{}
	for _, entry := range metadata.Meta {
		x.imageNames[path.Base(entry.ImageFile)] = lang.Plain(entry.LocalName)
		if strings.EqualFold(entry.Type, "fluid") {
			x.names[item.OfFluid(entry.ID, 0).Stack.First()] = lang.Plain(entry.LocalName)
		} else if !seen[entry.ID] || entry.Components == nil {
			seen[entry.ID] = true
			x.name(item.ID{Name: entry.ID}, lang.Plain(entry.LocalName))
		}
	}
}
