package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"packbook/generator/internal/base/limit"
)

// ErrNotArchive is the error for a file that is no zip, or only part of one.
var ErrNotArchive = errors.New("it is neither a folder nor a whole zip archive")

// Archive is a zip that stops once too much has been unpacked from it. Its members' names are
// UTF-8 with forward slashes. Going by File and Unpack spares the index that Open builds.
type Archive struct {
	*zip.Reader
	file     *os.File      // nil for an archive within another
	unpacked *atomic.Int64 // shared with the archives within it
}

// OpenArchive reads a zip's list of members. The caller closes it.
func OpenArchive(location string) (*Archive, error) {
	file, err := os.Open(location)
	if err != nil {
		return nil, fmt.Errorf("it is not a readable zip archive: %w", Cause(err))
	}
	var reader *zip.Reader
	info, err := file.Stat()
	if err == nil {
		reader, err = listMembers(file, info.Size())
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &Archive{reader, file, new(atomic.Int64)}, nil
}

// Inner opens a member that is an archive itself.
func (a *Archive) Inner(member *zip.File) (*Archive, error) {
	data, err := a.Unpack(member, limit.StaticFile)
	if err != nil {
		return nil, err
	}
	reader, err := listMembers(bytes.NewReader(data), int64(len(data)))
	return &Archive{Reader: reader, unpacked: a.unpacked}, err
}

func listMembers(content io.ReaderAt, size int64) (*zip.Reader, error) {
	reader, err := zip.NewReader(content, size)
	switch {
	case errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		start := make([]byte, min(size, longestPointer+1))
		if _, err := content.ReadAt(start, 0); err == nil && isPointer(start) {
			return nil, errLFS
		}
		return nil, ErrNotArchive
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, fmt.Errorf("it is not a readable zip archive: %w", Cause(err))
	case len(reader.File) > limit.ArchiveMembers:
		return nil, limit.Count(limit.ArchiveMembers, "files in an archive")
	}
	for _, member := range reader.File {
		member.Name = strings.ReplaceAll(member.Name, `\`, "/")
		if member.NonUTF8 = !utf8.ValidString(member.Name); member.NonUTF8 {
			// The zip format's own default, which Windows Explorer uses for Western names.
			member.Name, _ = charmap.CodePage437.NewDecoder().String(member.Name)
		}
		member.Name = Composed(member.Name)
	}
	// Left in, "../a.txt" would be read as "a.txt".
	reader.File = slices.DeleteFunc(reader.File, func(member *zip.File) bool {
		return strings.Contains(member.Name, "..") && slices.Contains(strings.Split(member.Name, "/"), "..")
	})
	return reader, nil
}

// Close releases the file.
func (a *Archive) Close() error {
	if a.file == nil {
		return nil
	}
	return a.file.Close()
}

// Unpack returns a member of at most maxSize bytes.
func (a *Archive) Unpack(file *zip.File, maxSize int64) ([]byte, error) {
	if file.UncompressedSize64 > uint64(maxSize) {
		return nil, limit.Bytes(maxSize)
	}
	if err := a.count(int64(file.UncompressedSize64)); err != nil {
		return nil, err
	}
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	data, err := io.ReadAll(content) // the reader fails once it passes the declared size
	if isPointer(data) {
		return nil, errLFS
	}
	return data, err
}

func (a *Archive) count(unpacked int64) error {
	if a.unpacked.Add(unpacked) > limit.ArchiveContent {
		return fmt.Errorf("with the rest of its archive, %w", limit.Bytes(limit.ArchiveContent))
	}
	return nil
}

// Open implements fs.FS.
func (a *Archive) Open(name string) (fs.File, error) {
	file, err := a.Reader.Open(name)
	if err != nil {
		return nil, err
	}
	if _, isDir := file.(fs.ReadDirFile); isDir {
		return file, nil
	}
	return &member{file, a}, nil
}

type member struct {
	fs.File
	archive *Archive
}

func (m *member) Read(into []byte) (int, error) {
	n, err := m.File.Read(into)
	if tooMuch := m.archive.count(int64(n)); tooMuch != nil {
		return 0, tooMuch
	}
	return n, err
}
