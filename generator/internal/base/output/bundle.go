package output

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"context"
	"hash/crc32"
	"io"
	"os"
	"sync"
)

const (
	// PageMark is in the head of every page. It lets a one-file edition be told from someone else's file.
	PageMark       = "<meta name=generator content=packbook>"
	pageMarkWithin = 8 << 20 // bytes; a theme's template may put much before the head
	zipMark        = "made by packbook"

	zipDate  = 0x21  // 1 January 1980 in MS-DOS's form: the same input gives the same zip
	utf8Name = 0x800 // the flag that says a member's name is UTF-8
)

// WritePage writes a one-file edition. finish copies the rendered page, and may add what is too large to hold in memory.
func WritePage(ctx context.Context, path string, page File, options Options, finish func(w io.Writer, page []byte) error) error {
	if _, err := os.Lstat(path); err == nil && !options.Force && !isOurPage(path) {
		return &ForeignError{[]string{path}}
	}
	return Each(ctx, []File{page}, nil, func(_ File, content []byte) error {
		return replaceAlone(path, func(w io.Writer) error { return finish(w, content) })
	})
}

func isOurPage(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, pageMarkWithin)) // what cannot be read has no mark
	return bytes.Contains(start, []byte(PageMark))
}

// WriteZip writes the files as an archive.
func WriteZip(ctx context.Context, path string, files []File, options Options) error {
	if _, err := os.Lstat(path); err == nil && !options.Force && !isOurZip(path) {
		return &ForeignError{[]string{path}}
	}
	return replaceAlone(path, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		compressors := sync.Pool{New: func() any {
			compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for a wrong level
			return compressor
		}}
		err := InOrder(ctx, files, options.Progress, func(file File, content []byte) func() error {
			compressor := compressors.Get().(*flate.Writer)
			defer compressors.Put(compressor)
			header, data := pack(compressor, file.Path, content)
			return func() error {
				member, err := archive.CreateRaw(header)
				if err == nil {
					_, err = member.Write(data)
				}
				return err
			}
		})
		if err != nil {
			return err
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

func pack(compressor *flate.Writer, name string, content []byte) (*zip.FileHeader, []byte) {
	var data bytes.Buffer
	compressor.Reset(&data)
	_, _ = compressor.Write(content) // a buffer takes everything
	_ = compressor.Close()
	return &zip.FileHeader{
		Name: name, Method: zip.Deflate, Flags: utf8Name, CreatorVersion: 20, ReaderVersion: 20,
		ModifiedDate: zipDate, //nolint:staticcheck // CreateRaw reads this field, not Modified
		CRC32:        crc32.ChecksumIEEE(content), CompressedSize64: uint64(data.Len()), UncompressedSize64: uint64(len(content)),
	}, data.Bytes()
}
