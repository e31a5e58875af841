package assets

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
)

// openArchive goes to archive/zip directly: a source.Tree would sort and index every class of
// every jar, which costs more than reading their directories does.
func openArchive(location string) (*pack, error) {
	reader, err := zip.OpenReader(location)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // names are only ever looked up, never written
		return nil, source.Cause(err)
	}
	if len(reader.File) > limit.ArchiveMembers {
		return nil, errors.Join(limit.Count(limit.ArchiveMembers, "files in an archive"), reader.Close())
	}
	var unpacked atomic.Int64
	p := &pack{
		shown: filepath.ToSlash(filepath.Clean(location)),
		read:  func(file File, maxSize int64) ([]byte, error) { return unpack(file.member, maxSize, &unpacked) },
		close: func() { _ = reader.Close() }, // nothing was written, so nothing can be lost
	}
	files := make([]File, len(reader.File))
	for i, member := range reader.File {
		name := strings.ReplaceAll(member.Name, `\`, "/")
		files[i] = File{Name: name, pack: p, stored: name, member: member}
	}
	p.sort(files)
	return p, nil
}

func unpack(member *zip.File, maxSize int64, unpacked *atomic.Int64) ([]byte, error) {
	if member.UncompressedSize64 > uint64(maxSize) {
		return nil, limit.Bytes(maxSize)
	}
	if unpacked.Add(int64(member.UncompressedSize64)) > limit.ArchiveContent {
		return nil, fmt.Errorf("with the rest of its archive, %w", limit.Bytes(limit.ArchiveContent))
	}
	content, err := member.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	data, err := io.ReadAll(content) // the reader fails once it passes the declared size
	if err != nil {
		return nil, err
	}
	return data, nil
}
