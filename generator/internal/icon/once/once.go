// Package once computes values on first use and keeps them.
package once

import "sync"

// Map holds one value for each key. Its zero value is ready, and it is safe for concurrent use.
type Map[K comparable, V any] struct {
	mu    sync.RWMutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	value V
}

// Get returns the value for key, which only the first caller computes; the others wait for it.
// Compute may ask for other keys, but never in a circle.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	m.mu.RLock()
	c := m.cells[key]
	m.mu.RUnlock()
	if c == nil {
		c = m.add(key)
	}
	c.once.Do(func() { c.value = compute(key) })
	return c.value
}

func (m *Map[K, V]) add(key K) *cell[V] {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.cells == nil {
		m.cells = map[K]*cell[V]{}
	}
	if m.cells[key] == nil {
		m.cells[key] = &cell[V]{}
	}
	return m.cells[key]
}
