package output

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"packbook/generator/internal/base/parallel"
)

// InOrder is Each for one stream. prepare runs on all cores, and what it returns is then called for one file
// at a time, in the order of their paths. Only a few files for each core are in memory at once.
func InOrder(ctx context.Context, files []File, progress func(done, total int), prepare func(File, []byte) (write func() error)) error {
	files = slices.SortedFunc(slices.Values(files), func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	done := 0
	return parallel.InOrder(ctx, files, func(file File) func() error {
		var content bytes.Buffer
		if err := file.Render(&content); err != nil {
			return func() error { return err }
		}
		write := prepare(file, content.Bytes())
		return func() error {
			if done++; progress != nil {
				progress(done, len(files))
			}
			return write()
		}
	})
}
