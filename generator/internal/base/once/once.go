// Package once computes values on first use and keeps them.
package once

import (
	"hash/maphash"
	"sync"
)

var seed = maphash.MakeSeed()

// Map holds one value for each key. Its zero value is ready, and it is safe for concurrent use.
type Map[K comparable, V any] struct {
	// Every core asks for every slot's icon and name. With one lock, they would queue for it.
	shards [32]shard[K, V]
}

type shard[K comparable, V any] struct {
	mu    sync.Mutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	value V
}

// Get returns the value for key, which only the first caller computes; the others wait for it.
// Compute may ask for other keys, but never in a circle.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	c := m.shards[maphash.Comparable(seed, key)%uint64(len(m.shards))].cell(key)
	c.once.Do(func() { c.value = compute(key) })
	return c.value
}

func (s *shard[K, V]) cell(key K) *cell[V] {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.cells[key]
	if c == nil {
		if s.cells == nil {
			s.cells = map[K]*cell[V]{}
		}
		c = &cell[V]{}
		s.cells[key] = c
	}
	return c
}
