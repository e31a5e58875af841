package icon

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

// Exported is what an export holds of one item.
type Exported struct {
	Icon
	Name string // in English
	File string // its PNG within the export; "" for a placeholder
}

// Export writes all that has been asked of the library and its journal to the folder that Open was given.
// It returns the items whose picture was asked for.
// What an earlier export there has is kept unless there is now something as good. No file is
// replaced or removed except those that an export wrote.
func (l *Library) Export() (map[item.ID]Exported, error) {
	earlier, err := l.target.earlierExport(l.own.present, l.report)
	if err != nil {
		return nil, err
	}
	ids, locales := l.asked.sorted()
	written, pictures := manifest{manifestVersion, map[string]record{}}, map[string][]byte{}
	exported, shown := map[item.ID]Exported{}, map[item.ID]bool{}
	for _, id := range l.asked.shown.Keys() {
		shown[id], shown[id.Plain()] = true, true
	}
	for i, icon := range l.iconsOver(earlier, ids) {
		r := l.namesOver(earlier, ids[i], locales)
		if r.Source, r.From, r.Reason = icon.Source, icon.From, icon.Reason; icon.Image != nil {
			r.File, r.Animation, r.Crisp = collect(pictures, icon.Image.PNG), collect(pictures, icon.Image.Animation), icon.Image.Crisp
		}
		if shown[ids[i]] {
			exported[ids[i]] = Exported{icon, cmp.Or(r.OwnNames[locale.English], r.Names[locale.English], l.findName(ids[i], locale.English)), r.File}
		}
		if r.File+r.Reason != "" || len(r.Names)+len(r.OwnNames) > 0 {
			written.Items[exportKey(ids[i])] = r
		}
	}
	items, err := json.MarshalIndent(written, "", "\t")
	if err != nil {
		return nil, err
	}
	answers, blobs, err := l.journal.Encode()
	if err != nil {
		return nil, err
	}
	maps.Copy(pictures, blobs)
	return exported, l.target.write(pictures, append(items, '\n'), answers)
}

func (l *Library) iconsOver(earlier *export, ids []item.ID) []Icon {
	icons := make([]Icon, len(ids))
	parallel.EachIndex(len(ids), func(i int) {
		id := ids[i]
		picture, table := l.own.find(exact(id))
		icons[i] = earlier.improve(l.icons.Get(id, l.findIcon), id, picture != nil || table != nil)
	})
	return icons
}

func (l *Library) namesOver(earlier *export, id item.ID, locales []locale.Code) record {
	exports, before := append(slices.Clip(l.exports), earlier), earlier.Items[exportKey(id)]
	gather := func(before map[locale.Code]string, find func(item.ID, locale.Code, []*export) string) map[locale.Code]string {
		names, english := map[locale.Code]string{}, find(id, locale.English, exports)
		for _, code := range slices.AppendSeq(append([]locale.Code{locale.English}, locales...), maps.Keys(before)) {
			if name := find(id, code, exports); name != "" && (name != english || code == locale.English) {
				names[code] = name
			}
		}
		return names
	}
	return record{Names: gather(before.Names, l.assetName), OwnNames: gather(before.OwnNames, l.ownName)}
}

func collect(pictures map[string][]byte, data []byte) (name string) {
	if data != nil {
		name = journal.BlobName(data, ".png")
		pictures[name] = data
	}
	return name
}
