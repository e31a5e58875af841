package journal

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/assets"
)

// FileName is the journal's file in an export. Authors commit it.
const FileName = "packbook-resources.json"

const version = 1

// Export is a journal as it was written.
type Export struct {
	Version int                        `json:"version"`
	Packs   []pack                     `json:"packs"`
	Answers map[string]json.RawMessage `json:"answers"` // by question

	shown  string
	beside map[string]assets.File // by base name
}

type pack struct {
	ID        string `json:"id"`
	IsArchive bool   `json:"archive,omitempty"`
}

func isJournal(file assets.File) bool { return path.Base(file.Name) == FileName }

// Find returns the last export among files, or nil. It warns of one that it cannot read.
func Find(files []assets.File, report *diag.Report) *Export {
	for _, file := range slices.Backward(files) {
		if !isJournal(file) {
			continue
		}
		data, ok := file.Read(limit.StaticFile, report)
		e := &Export{shown: file.Path(), beside: map[string]assets.File{}}
		if err := Decode(data, version, e); err != nil {
			if ok {
				report.Add(diag.Warnf(diag.File(e.shown), "bad-export", "cannot use this export: %v", err).
					WithHint("update packbook, or delete the file and run `packbook icons` again"))
			}
			continue
		}
		for _, other := range files {
			if path.Dir(other.Path()) == path.Dir(e.shown) {
				e.beside[path.Base(other.Name)] = other
			}
		}
		return e
	}
	return nil
}

// Check returns the error for a journal's file that could not be used.
func Check(data []byte) error { return Decode(data, version, new(Export)) }

// Decode reads one of an export's JSON files, which must be in the wanted version.
func Decode(data []byte, wanted int, into any) error {
	text, _ := charset.Decode(data, locale.English)
	var head struct{ Version int }
	err := json.Unmarshal([]byte(text), &head)
	if err == nil && head.Version == wanted {
		err = json.Unmarshal([]byte(text), into)
	}
	switch {
	case head.Version > wanted:
		return fmt.Errorf("it is in version %d of the format, and this packbook reads version %d", head.Version, wanted)
	case err != nil:
		return fmt.Errorf("it is damaged (%s)", diag.Clip(err.Error(), 120))
	case head.Version != wanted:
		return fmt.Errorf("it does not say \"version\": %d", wanted)
	}
	return nil
}

func (e *Export) damaged(what string) diag.Diagnostic {
	return diag.Warnf(diag.File(e.shown), "bad-export", "%s", what).WithHint("run `packbook icons` again, and commit the whole folder")
}

// BlobName names a file by its content, so that it proves that an export wrote it.
func BlobName(data []byte, extension string) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8]) + extension
}

// Keep adds a file to the export, for an answer to name.
func (j *Journal) Keep(data []byte, extension string) (name string) {
	name = BlobName(data, extension)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.blobs[name] = data
	return name
}

// Blob returns a file that an answer names, or warns that the export has lost it.
func (j *Journal) Blob(name string) ([]byte, bool) {
	j.mu.Lock()
	data, found := j.blobs[name]
	j.mu.Unlock()
	if found {
		return data, true
	}
	file, found := j.earlier.beside[name]
	if !found {
		j.report.Add(j.earlier.damaged("its file " + diag.Quote(name) + " is missing"))
		return nil, false
	}
	if data, found = file.Read(limit.DataFile, j.report); found {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.blobs[name] = data
	}
	return data, found
}

// Encode returns the journal's file, with an answer on each line, and the files that it names.
func (j *Journal) Encode() (text []byte, blobs map[string][]byte, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	write := func(before string, value any) {
		if out.WriteString(before); err == nil {
			err = encoder.Encode(value)
			out.Truncate(out.Len() - 1) // its line end
		}
	}
	write("{\n\t\"version\": ", version)
	write(",\n\t\"packs\": ", j.packs)
	out.WriteString(",\n\t\"answers\": {")
	comma := ""
	for _, question := range slices.Sorted(maps.Keys(j.asked)) {
		write(comma+"\n\t\t", question)
		write(": ", j.asked[question].answer)
		comma = ","
	}
	out.WriteString("\n\t}\n}\n")
	return out.Bytes(), maps.Clone(j.blobs), err
}
