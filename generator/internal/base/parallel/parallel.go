// Package parallel spreads a loop over all cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// batch is how many neighbouring items a worker takes at once. Neighbours tend to be files of one
// folder, and two workers in one folder wait for each other's lock on it.
const batch = 64

// Each calls do for every item, and returns when all are done.
func Each[T any](items []T, do func(T)) {
	workers := min(runtime.GOMAXPROCS(0), len(items))
	if workers == 0 {
		return
	}
	size := min(batch, max(1, len(items)/(workers*batch)))
	var taken atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for {
				start := int(taken.Add(int64(size))) - size
				if start >= len(items) {
					return
				}
				for _, item := range items[start:min(start+size, len(items))] {
					do(item)
				}
			}
		})
	}
	group.Wait()
}

// Try is Each that stops at the first error, or when ctx ends. progress may be nil.
func Try[T any](ctx context.Context, items []T, progress func(done, total int), do func(T) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var done atomic.Int64
	Each(items, func(item T) {
		if ctx.Err() != nil {
			return
		}
		if err := do(item); err != nil {
			stop(err)
		} else if progress != nil {
			progress(int(done.Add(1)), len(items))
		}
	})
	return context.Cause(ctx)
}
