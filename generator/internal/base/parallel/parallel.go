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
	EachIndex(len(items), func(i int) { do(items[i]) })
}

// EachIndex is Each for the numbers below count.
func EachIndex(count int, do func(int)) {
	workers := min(runtime.GOMAXPROCS(0), count)
	if workers == 0 {
		return
	}
	size := min(batch, max(1, count/(workers*batch)))
	var taken atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for {
				start := int(taken.Add(int64(size))) - size
				if start >= count {
					return
				}
				for i := start; i < min(start+size, count); i++ {
					do(i)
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

// InOrder has prepare work on several items at once, and calls what it returns for one item at a time, in
// their order. Only a few items for each core are under way. It stops at the first error, or when ctx ends.
func InOrder[T any](ctx context.Context, items []T, prepare func(T) (finish func() error)) error {
	var group sync.WaitGroup
	defer group.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	queue := make(chan chan func() error, 4*runtime.GOMAXPROCS(0))
	group.Go(func() {
		defer close(queue)
		for _, item := range items {
			prepared := make(chan func() error, 1)
			select {
			case queue <- prepared:
				group.Go(func() { prepared <- prepare(item) })
			case <-ctx.Done():
				return
			}
		}
	})
	for prepared := range queue {
		if ctx.Err() != nil {
			break
		}
		if err := (<-prepared)(); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}
