package history

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/model/route"
)

// A release's file is gzipped lines of JSON: a header, and then a Page a line. Each file is whole
// in itself, so that any of them can be deleted.

// Extension ends the name of a release's file.
const Extension = ".jsonl.gz"

// fileVersion is the newest layout that this packbook reads.
const fileVersion = 1

// ErrNewer says that a file is from a later packbook.
var ErrNewer = errors.New("it was written by a newer packbook")

type header struct {
	FileVersion int `json:"packbook_release"`
	*Release
}

// Encode returns the release's file.
func (r *Release) Encode() ([]byte, error) {
	var file bytes.Buffer
	packer, err := gzip.NewWriterLevel(&file, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	encoder := json.NewEncoder(packer)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(header{fileVersion, r})
	for _, page := range r.Pages {
		err = errors.Join(err, encoder.Encode(page))
	}
	err = errors.Join(err, packer.Close())
	return file.Bytes(), err
}

// Decoder reads releases, and keeps each page that several of them have only once. It is safe for concurrent use.
type Decoder struct {
	pages once.Map[string, *Page] // by their lines
}

// Decode reads a release's file.
func (d *Decoder) Decode(file []byte) (*Release, error) {
	content, err := unpack(file)
	if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(content, []byte("\n"))
	head := header{Release: &Release{}}
	err = json.Unmarshal(first, &head)
	if head.FileVersion > fileVersion {
		return nil, ErrNewer
	}
	if _, dateErr := time.Parse(time.DateOnly, head.Date); err != nil || dateErr != nil || head.FileVersion < 1 || head.Version == "" {
		return nil, errors.New("it is not a release's file")
	}
	for line := range bytes.Lines(rest) {
		page := d.pages.Get(string(line), decodePage)
		if page == nil {
			return nil, fmt.Errorf("its line %d is not a page", len(head.Pages)+2)
		}
		head.Pages = append(head.Pages, page)
	}
	return head.Release, nil
}

func unpack(file []byte) (content []byte, err error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		content, err = io.ReadAll(io.LimitReader(unpacker, limit.DataFile+1))
	}
	switch {
	case err != nil:
		return nil, errors.New("it is damaged, or no gzip file")
	case len(content) > limit.DataFile:
		return nil, limit.Bytes(limit.DataFile)
	}
	return content, nil
}

// decodePage refuses a path that could not be a page's, since a redirect is written there.
func decodePage(line string) *Page {
	var page Page
	if json.Unmarshal([]byte(line), &page) != nil || page.Key == "" || !route.IsPage(page.Path) {
		return nil
	}
	return &page
}
