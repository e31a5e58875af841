package output

import (
	"bytes"
	"context"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// InOrder is Each for one stream. prepare runs on all cores, and what it returns is then called for one file
// at a time, in the order of their paths. Only a few files for each core are in memory at once.
func InOrder(ctx context.Context, files []File, progress func(done, total int), prepare func(File, []byte) (write func() error)) error {
	files = slices.SortedFunc(slices.Values(files), func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4 * runtime.GOMAXPROCS(0))
	turn := make(chan struct{})
	close(turn)
	for i, file := range files {
		own, next := turn, make(chan struct{})
		turn = next
		group.Go(func() error {
			var content bytes.Buffer
			if err := context.Cause(ctx); err != nil {
				return err
			}
			if err := file.Render(&content); err != nil {
				return err
			}
			write := prepare(file, content.Bytes())
			select {
			case <-own:
			case <-ctx.Done():
				return context.Cause(ctx)
			}
			if err := write(); err != nil {
				return err
			}
			if progress != nil {
				progress(i+1, len(files))
			}
			close(next)
			return nil
		})
	}
	return group.Wait()
}
