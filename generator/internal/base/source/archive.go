package source

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"packbook/generator/internal/base/limit"
)

// archive is a zip that stops once too much has been unpacked from it.
type archive struct {
	*zip.Reader
	unpacked atomic.Int64
}

func openArchive(location string) (fs.FS, io.Closer, error) {
	reader, err := zip.OpenReader(location)
	if errors.Is(err, zip.ErrFormat) {
		return nil, nil, errors.New("it is neither a folder nor a whole zip archive")
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, nil, fmt.Errorf("it is not a readable zip archive: %w", Cause(err))
	}
	if len(reader.File) > limit.ArchiveMembers {
		return nil, nil, errors.Join(limit.Count(limit.ArchiveMembers, "files in an archive"), reader.Close())
	}
	for _, member := range reader.File {
		member.Name = strings.ReplaceAll(member.Name, `\`, "/")
		if !utf8.ValidString(member.Name) {
			// The zip format's own default, which Windows Explorer uses for Western names.
			member.Name, _ = charmap.CodePage437.NewDecoder().String(member.Name)
		}
	}
	// Left in, "../a.txt" would be read as "a.txt".
	reader.File = slices.DeleteFunc(reader.File, func(member *zip.File) bool {
		return slices.Contains(strings.Split(member.Name, "/"), "..")
	})
	return &archive{Reader: &reader.Reader}, reader, nil
}

func (a *archive) Open(name string) (fs.File, error) {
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
	archive *archive
}

func (m *member) Read(into []byte) (int, error) {
	n, err := m.File.Read(into)
	if m.archive.unpacked.Add(int64(n)) > limit.ArchiveContent {
		return 0, fmt.Errorf("with the rest of its archive, %w", limit.Bytes(limit.ArchiveContent))
	}
	return n, err
}
