package parallel

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func TestInOrderKeepsTheOrderAndStopsAtAnError(t *testing.T) {
	items, broken := make([]int, 200), errors.New("broken")
	EachIndex(len(items), func(i int) { items[i] = i })
	var finished []int
	err := InOrder(t.Context(), items, func(item int) func() error {
		time.Sleep(time.Duration(item%3) * time.Millisecond)
		return func() error {
			if item == 50 {
				return broken
			}
			finished = append(finished, item)
			return nil
		}
	})
	if !errors.Is(err, broken) || len(finished) != 50 || !slices.Equal(finished, items[:50]) {
		t.Errorf("got %v, %v", err, finished)
	}
}
