package once

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func TestEachValueIsComputedOnceWhileTheMapGrows(t *testing.T) {
	t.Parallel()
	const count = 5000
	var doubles Map[int, int]
	var computed atomic.Int64
	var double func(int) int
	double = func(n int) int {
		computed.Add(1)
		if n == 0 {
			return 0
		}
		return doubles.Get(n-1, double) + 2
	}
	var group sync.WaitGroup
	for stride := 1; stride <= 8; stride++ {
		group.Go(func() {
			for n := 0; n < count; n += stride {
				if got := doubles.Get(n, double); got != 2*n {
					t.Errorf("%d doubled is %d", n, got)
				}
			}
		})
	}
	group.Wait()
	keys := doubles.Keys()
	slices.Sort(keys)
	if computed.Load() != count || len(keys) != count || len(slices.Compact(keys)) != count {
		t.Errorf("computed %d values and holds %d keys, want %d of each", computed.Load(), len(keys), count)
	}
}
