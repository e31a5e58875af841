package icon

import (
	"cmp"
	"path"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/journal"
	"packbook/generator/internal/model/item"
)

const (
	manifestFile    = "packbook-icons.json"
	manifestVersion = 1
)

// manifest is the file that says what an export's pictures show. Authors commit it.
type manifest struct {
	Version int               `json:"version"`
	Items   map[string]record `json:"items"` // by "modid:name:meta"
}

type record struct {
	Source    Source   `json:"source"`
	From      []string `json:"from,omitempty"`
	File      string   `json:"file,omitempty"`
	Animation string   `json:"animation,omitempty"`
	Crisp     bool     `json:"crisp,omitempty"`
	Reason    string   `json:"reason,omitempty"`
	// A locale is left out where its name is the English one.
	Names    map[locale.Code]string `json:"names,omitempty"`
	OwnNames map[locale.Code]string `json:"own_names,omitempty"`
}

// export is a folder that Export wrote.
type export struct {
	manifest
	shown    string                 // the manifest, for messages
	pictures map[string]assets.File // by base name
	names    map[string]bool        // "modid:name"
	// besideOwn is set where the author's own files are at hand. What the export copied of them
	// is then passed over, so that deleting one takes effect.
	besideOwn bool
	report    *diag.Report
}

func findExports(files []assets.File, besideOwn bool, report *diag.Report) []*export {
	var found []*export
	for _, file := range files {
		if path.Base(file.Name) != manifestFile {
			continue
		}
		data, ok := file.Read(limit.DataFile, report)
		if read, err := parseManifest(data); err == nil {
			found = append(found, newExport(read, file, files, besideOwn, report))
		} else if ok {
			report.Add(diag.Warnf(diag.File(file.Path()), "bad-export", "cannot use these exported icons: %v", err).
				WithHint("update packbook, or delete the file and run `packbook icons` again"))
		}
	}
	return found
}

func parseManifest(data []byte) (read manifest, err error) {
	err = journal.Decode(data, manifestVersion, &read)
	return read, err
}

func newExport(read manifest, at assets.File, files []assets.File, besideOwn bool, report *diag.Report) *export {
	e := &export{read, at.Path(), map[string]assets.File{}, map[string]bool{}, besideOwn, report}
	for _, file := range files {
		if path.Dir(file.Name) == path.Dir(at.Name) {
			e.pictures[path.Base(file.Name)] = file
		}
	}
	for id := range read.Items {
		e.names[id[:max(strings.LastIndexByte(id, ':'), 0)]] = true
	}
	return e
}

// improve returns the exported icon if it is better than current. Claimed says that the author's
// own files have something for the item.
func (e *export) improve(current Icon, id item.ID, claimed bool) Icon {
	r := e.Items[exportKey(id)]
	switch r.Source {
	case Override:
		if e.besideOwn && !claimed {
			return current
		}
	case Dump, Vanilla, Model, Guess:
		if claimed {
			return current
		}
	default:
		if current.Image == nil {
			current.Reason = cmp.Or(current.Reason, r.Reason)
		}
		return current
	}
	if current.Source != Placeholder && (current.Source != Guess || r.Source == Guess) {
		return current
	}
	still := e.picture(r.File)
	if still == nil {
		return current
	}
	restored := &Image{PNG: still.PNG, Crisp: r.Crisp}
	if r.Animation != "" {
		if moving := e.picture(r.Animation); moving != nil {
			restored.Animation = moving.Animation
		}
	}
	return Icon{Image: restored, Source: r.Source, From: r.From}
}

func (e *export) picture(name string) *Image {
	file, found := e.pictures[name]
	if !found {
		e.report.Add(diag.Warnf(diag.File(e.shown), "bad-export", "its picture %s is missing", diag.Quote(name)).
			WithHint("run `packbook icons` again, and commit the whole folder"))
		return nil
	}
	return readImage(file, e.report)
}
