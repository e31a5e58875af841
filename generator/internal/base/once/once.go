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
	cells map[uint64]*cell[K, V] // by the key's hash, so that a key is hashed once
}

type cell[K comparable, V any] struct {
	key   K
	next  *cell[K, V] // with the same hash
	once  sync.Once
	value V
}

// Get returns the value for key, which only the first caller computes; the others wait for it.
// Compute may ask for other keys, but never in a circle.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	hash := maphash.Comparable(seed, key)
	c := m.shards[hash%uint64(len(m.shards))].cell(hash, key)
	c.once.Do(func() { c.value = compute(key) })
	return c.value
}

func (s *shard[K, V]) cell(hash uint64, key K) *cell[K, V] {
	s.mu.Lock()
	defer s.mu.Unlock()
	first := s.cells[hash]
	for c := first; c != nil; c = c.next {
		if c.key == key {
			return c
		}
	}
	if s.cells == nil {
		s.cells = map[uint64]*cell[K, V]{}
	}
	added := &cell[K, V]{key: key, next: first}
	s.cells[hash] = added
	return added
}

// Keys returns the keys that have been asked for, in no order.
func (m *Map[K, V]) Keys() []K {
	var keys []K
	for i := range m.shards {
		s := &m.shards[i]
		s.mu.Lock()
		for _, c := range s.cells {
			for ; c != nil; c = c.next {
				keys = append(keys, c.key)
			}
		}
		s.mu.Unlock()
	}
	return keys
}
