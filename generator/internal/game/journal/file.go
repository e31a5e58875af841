package journal

import (
	"bytes"
	"path"
	"strings"
	"unicode/utf8"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
)

// File is a resource that has been read.
type File struct {
	Name string // "assets/<namespace>/..." or "data/<namespace>/..."
	Path string // for messages alone: it differs where an export stands in
	Data []byte
}

// JSON decodes the file as leniently as the game does.
func (f File) JSON(into any) error {
	text, _ := charset.Decode(f.Data, locale.English)
	return assets.DecodeJSON(text, into)
}

// keptFile has text within the journal, where git cannot change its line ends, and all else beside it.
type keptFile struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	Blob string `json:"file,omitempty"`

	path string // "" if it comes from an export
}

// Resource returns the topmost file of this name.
func (j *Journal) Resource(stack *assets.Stack, name string, report *diag.Report) (File, bool) {
	for _, file := range j.Files("the file "+name, true, report, func() []assets.File { return stack.Layers(name) }) {
		return file, true
	}
	return File{}, false
}

// Files answers a question with files, lowest pack first, or with only the top one.
func (j *Journal) Files(question string, onlyTop bool, report *diag.Report, find func() []assets.File) (files []File) {
	read := func(use func(assets.File, []byte)) {
		found := find()
		if onlyTop && len(found) > 1 {
			found = found[len(found)-1:]
		}
		for _, file := range found {
			if data, ok := file.Read(limit.DataFile, report); ok {
				use(file, data)
			}
		}
	}
	if j == nil {
		read(func(file assets.File, data []byte) { files = append(files, File{file.Name, file.Path(), data}) })
		return files
	}
	live := func() (parts []Part[keptFile]) {
		read(func(file assets.File, data []byte) {
			parts = append(parts, Part[keptFile]{file.Pack().ID, j.keepFile(file, data)})
		})
		return parts
	}
	for _, part := range gather(j, question, live, onlyTop) {
		if file, ok := j.restore(part); ok {
			files = append(files, file)
		}
	}
	return files
}

func (j *Journal) keepFile(file assets.File, data []byte) keptFile {
	kept := keptFile{Name: file.Name, path: file.Path()}
	switch {
	case utf8.Valid(data) && !bytes.Contains(data, []byte{0}):
		kept.Text = string(data)
	case strings.EqualFold(path.Ext(file.Name), ".png"):
		kept.Blob = j.Keep(data, ".png")
	default:
		kept.Blob = j.Keep(data, ".bin")
	}
	return kept
}

func (j *Journal) restore(part Part[keptFile]) (file File, ok bool) {
	kept := part.Value
	if file = (File{kept.Name, kept.path, []byte(kept.Text)}); file.Path == "" {
		file.Path = part.Pack + "/" + kept.Name
	}
	if kept.Blob == "" {
		return file, true
	}
	file.Data, ok = j.Blob(kept.Blob)
	return file, ok
}
