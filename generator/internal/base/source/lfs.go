package source

import (
	"bytes"
	"errors"
)

// Where Git LFS has not fetched a file, a short text stands in its place.
const (
	lfsStart                        = "version https://git-lfs.github.com/spec/"
	shortestPointer, longestPointer = 120, 1024 // in bytes
)

var errLFS = errors.New("it is a Git LFS pointer, not the file itself")

func mayBePointer(size int64) bool { return size >= shortestPointer && size <= longestPointer }

func isPointer(data []byte) bool {
	return mayBePointer(int64(len(data))) && bytes.HasPrefix(data, []byte(lfsStart))
}
