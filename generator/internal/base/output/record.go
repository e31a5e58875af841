package output

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An output folder's record lists the files that packbook wrote: a versioned first line, then a path a line.
const (
	RecordName   = ".packbook-files"
	recordPrefix = "packbook files "
	recordHeader = recordPrefix + "1"
)

func readRecord(dir string) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(dir, RecordName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return ParseRecord(data, dir)
}

// ParseRecord lists the paths in the record of a place, which an error names.
func ParseRecord(data []byte, place string) ([]string, error) {
	// Git on Windows may have changed the line ends of a committed site.
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	switch {
	case len(lines) == 0 || !strings.HasPrefix(lines[0], recordPrefix):
		return nil, nil
	case lines[0] != recordHeader:
		return nil, fmt.Errorf("a newer packbook wrote %s; update packbook, or empty the folder", place)
	}
	return slices.DeleteFunc(lines[1:], func(path string) bool { return !fs.ValidPath(path) || !filepath.IsLocal(path) }), nil
}

// Record is the content of a record.
func Record(sortedPaths []string) []byte {
	return []byte(recordHeader + "\n" + strings.Join(sortedPaths, "\n") + "\n")
}

func writeRecord(dir string, sortedPaths []string) error {
	return replace(filepath.Join(dir, RecordName), func(w io.Writer) error {
		_, err := w.Write(Record(sortedPaths))
		return err
	})
}
