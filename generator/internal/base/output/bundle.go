package output

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"context"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
)

const (
	// PageMark is in the head of every page. It lets a one-file edition be told from someone else's file.
	PageMark = "<meta name=generator content=packbook>"
	zipMark  = "made by packbook"

	zipBatch = 1024  // files that are packed at once, on all cores, and held in memory
	zipDate  = 0x21  // 1 January 1980 in MS-DOS's form: the same input gives the same zip
	utf8Name = 0x800 // the flag that says a member's name is UTF-8
)

// WritePage writes a one-file edition.
func WritePage(ctx context.Context, path string, page File, options Options) error {
	existing, err := os.ReadFile(path)
	if err == nil && !options.Force && !bytes.Contains(existing, []byte(PageMark)) {
		return &ForeignError{[]string{path}}
	}
	return Each(ctx, []File{page}, nil, func(_ File, content []byte) error {
		return replace(path, func(w io.Writer) error {
			_, err := w.Write(content)
			return err
		})
	})
}

// WriteZip writes the files as an archive.
func WriteZip(ctx context.Context, path string, files []File, options Options) error {
	if _, err := os.Lstat(path); err == nil && !options.Force && !isOurZip(path) {
		return &ForeignError{[]string{path}}
	}
	files = slices.SortedFunc(slices.Values(files), func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return replace(path, func(w io.Writer) error {
		archive, done := zip.NewWriter(w), 0
		for batch := range slices.Chunk(files, zipBatch) {
			if err := pack(ctx, archive, batch); err != nil {
				return err
			}
			if done += len(batch); options.Progress != nil {
				options.Progress(done, len(files))
			}
		}
		if err := archive.SetComment(zipMark); err != nil {
			return err
		}
		return archive.Close()
	})
}

func isOurZip(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer archive.Close()
	return archive.Comment == zipMark
}

type packed struct {
	header zip.FileHeader
	data   bytes.Buffer
}

func pack(ctx context.Context, archive *zip.Writer, files []File) error {
	members := make(map[string]*packed, len(files))
	for _, file := range files {
		members[file.Path] = new(packed)
	}
	compressors := sync.Pool{New: func() any {
		compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for a wrong level
		return compressor
	}}
	err := Each(ctx, files, nil, func(file File, content []byte) error {
		member, compressor := members[file.Path], compressors.Get().(*flate.Writer)
		defer compressors.Put(compressor)
		compressor.Reset(&member.data)
		_, writeErr := compressor.Write(content)
		closeErr := compressor.Close()
		member.header = zip.FileHeader{
			Name: file.Path, Method: zip.Deflate, Flags: utf8Name, CreatorVersion: 20, ReaderVersion: 20,
			ModifiedDate: zipDate, //nolint:staticcheck // CreateRaw reads this field, not Modified
			CRC32:        crc32.ChecksumIEEE(content), CompressedSize64: uint64(member.data.Len()), UncompressedSize64: uint64(len(content)),
		}
		return errors.Join(writeErr, closeErr)
	})
	if err != nil {
		return err
	}
	for _, file := range files {
		w, err := archive.CreateRaw(&members[file.Path].header)
		if err == nil {
			_, err = members[file.Path].data.WriteTo(w)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
