package assets

import (
	"cmp"
	"slices"
)

// overlay is a folder of a pack that lies over its base in some versions of the game.
type overlay struct {
	pack     *Pack
	from, to float64 // pack formats
}

// readOverlays finds the overlays among the resources that are not at the pack's top.
func (p *Pack) readOverlays(files []File) {
	meta, found := p.about["pack.mcmeta"]
	if !found || len(files) == 0 {
		return
	}
	var about struct {
		Overlays struct {
			Entries []struct {
				Directory string
				Formats   any
				Min       any `json:"min_format"`
				Max       any `json:"max_format"`
			}
		}
	}
	_ = DecodeJSON(meta.clue(), &about) // the base is still of use
	const most = 64
	for _, entry := range about.Overlays.Entries[:min(len(about.Overlays.Entries), most)] {
		from, to := formatRange(entry.Formats)
		if entry.Min != nil {
			from, _ = formatRange(entry.Min)
			to, _ = formatRange(entry.Max)
		}
		inside := slices.DeleteFunc(under(files, entry.Directory+"/", ""), func(file File) bool { return spaceOf(file.Name) == "" })
		layer := newPack(entry.Directory, p.store, inside)
		layer.ID, layer.Mods = p.ID+"/"+entry.Directory, func() []Mod { return nil }
		p.overlays = append(p.overlays, overlay{layer, from, to})
	}
}

// formatRange reads a number, a list of two, or an object with both ends.
func formatRange(written any) (from, to float64) {
	switch value := written.(type) {
	case float64:
		return value, value
	case []any:
		if len(value) > 0 {
			from, _ = value[0].(float64)
			to, _ = value[len(value)-1].(float64)
		}
	case map[string]any:
		from, _ = value["min_inclusive"].(float64)
		to, _ = value["max_inclusive"].(float64)
	}
	return from, to
}

// withOverlays puts over each pack those of its overlays that are for the client jar's version.
// Without that jar, they are those for the newest version that the pack provides for.
func withOverlays(packs []*Pack) []*Pack {
	var all []*Pack
	for _, p := range packs {
		all = append(all, p)
		if len(p.overlays) == 0 {
			continue
		}
		newest := slices.MaxFunc(p.overlays, func(a, b overlay) int { return cmp.Compare(a.from, b.from) })
		format := cmp.Or(clientFormat(packs), max(newest.from, p.ownFormat()))
		for _, layer := range p.overlays {
			if layer.from <= format && format <= layer.to {
				layer.pack.IsArchive = p.IsArchive
				all = append(all, layer.pack)
			}
		}
	}
	return all
}

func (p *Pack) ownFormat() float64 {
	var about struct {
		Pack struct {
			Format float64 `json:"pack_format"`
		}
	}
	_ = DecodeJSON(p.about["pack.mcmeta"].clue(), &about) // as in readOverlays
	return about.Pack.Format
}

// clientFormat is the resource pack format of the client jar, or 0.
func clientFormat(packs []*Pack) float64 {
	for _, p := range packs {
		var about struct {
			Version struct {
				Resource float64
				Major    float64 `json:"resource_major"`
			} `json:"pack_version"`
		}
		if file, found := p.about["version.json"]; found && DecodeJSON(file.clue(), &about) == nil && about.Version.Resource+about.Version.Major > 0 {
			return cmp.Or(about.Version.Resource, about.Version.Major)
		}
	}
	return 0
}
