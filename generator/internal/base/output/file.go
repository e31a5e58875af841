// Package output writes a site to a folder, a zip or one file, and touches nothing that is not its own.
package output

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	"packbook/generator/internal/base/parallel"
)

// File is one file of a site. Its content is made only when it is wanted, so a site is never in memory whole.
type File struct {
	Path   string // with forward slashes
	Render func(*bytes.Buffer) error
}

// Fixed is a file whose content is at hand.
func Fixed(path string, content []byte) File {
	return File{path, func(into *bytes.Buffer) error {
		into.Write(content)
		return nil
	}}
}

// ContentName names a file by its content, so that browsers may keep it for ever.
func ContentName(content []byte, extension string) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6]) + extension
}

// Options says how to write.
type Options struct {
	Force    bool                  // replace files that packbook did not write
	Progress func(done, total int) // may be nil; is called from several goroutines
}

// ForeignError reports files that are in the way, and that packbook did not write.
type ForeignError struct {
	Paths []string
}

func (e *ForeignError) Error() string { return e.Paths[0] + " was not written by packbook" }

// Each renders the files on all cores and hands each to use. It stops at the first error.
func Each(ctx context.Context, files []File, progress func(done, total int), use func(File, []byte) error) error {
	buffers := sync.Pool{New: func() any { return new(bytes.Buffer) }}
	return parallel.Try(ctx, files, progress, func(file File) error {
		buffer := buffers.Get().(*bytes.Buffer)
		defer buffers.Put(buffer)
		buffer.Reset()
		if err := file.Render(buffer); err != nil {
			return err
		}
		return use(file, buffer.Bytes())
	})
}

// replace writes a file beside its place and then moves it there, so that the old one survives a failure.
func replace(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	partial := path + ".packbook-partial"
	_ = os.Remove(partial) // one that a killed build left; creating it anew reports any real obstacle
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err = errors.Join(write(file), file.Close()); err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial)
	}
	return err
}

// WriteFile writes one file, so that an old one survives a failure.
func WriteFile(path string, content []byte) error {
	return replace(path, func(into io.Writer) error {
		_, err := into.Write(content)
		return err
	})
}
