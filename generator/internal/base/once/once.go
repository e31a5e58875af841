// Package once computes values on first use and keeps them.
package once

import (
	"hash/maphash"
	"sync"
	"sync/atomic"
)

var seed = maphash.MakeSeed()

// Map holds one value for each key. Its zero value is ready, and it is safe for concurrent use.
//
// Every core asks for every slot's icon and name, so finding a key takes no lock and writes nothing.
// A sync.Map does that too, but boxes each key, which costs a large build time and memory.
// xsync's Map costs a large build about 3% more memory.
type Map[K comparable, V any] struct {
	table  atomic.Pointer[table[K, V]]
	adding sync.Mutex
	count  int
}

// table is at most half full. A cell stands in the first free place from its hash on.
type table[K comparable, V any] []atomic.Pointer[cell[K, V]]

type cell[K comparable, V any] struct {
	hash  uint64
	key   K
	once  sync.Once
	value V
}

// Get returns the value for key, which only the first caller computes; the others wait for it.
// Compute may ask for other keys, but never in a circle.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	hash := maphash.Comparable(seed, key)
	c := m.current().find(hash, key)
	if c == nil {
		c = m.add(hash, key)
	}
	c.once.Do(func() { c.value = compute(key) })
	return c.value
}

// Keys returns the keys that have been asked for, in no order.
func (m *Map[K, V]) Keys() []K {
	var keys []K
	m.current().each(func(c *cell[K, V]) { keys = append(keys, c.key) })
	return keys
}

func (m *Map[K, V]) current() table[K, V] {
	if t := m.table.Load(); t != nil {
		return *t
	}
	return nil
}

func (m *Map[K, V]) add(hash uint64, key K) *cell[K, V] {
	m.adding.Lock()
	defer m.adding.Unlock()
	if c := m.current().find(hash, key); c != nil {
		return c
	}
	if m.count++; 2*m.count > len(m.current()) {
		larger := make(table[K, V], max(8, 2*len(m.current())))
		m.current().each(larger.put)
		m.table.Store(&larger)
	}
	added := &cell[K, V]{hash: hash, key: key}
	m.current().put(added)
	return added
}

func (t table[K, V]) at(place uint64) *atomic.Pointer[cell[K, V]] {
	return &t[place&uint64(len(t)-1)] // the length is a power of two
}

func (t table[K, V]) find(hash uint64, key K) *cell[K, V] {
	for place := hash; len(t) > 0; place++ {
		if c := t.at(place).Load(); c == nil || c.hash == hash && c.key == key {
			return c
		}
	}
	return nil
}

func (t table[K, V]) put(c *cell[K, V]) {
	place := c.hash
	for t.at(place).Load() != nil {
		place++
	}
	t.at(place).Store(c)
}

func (t table[K, V]) each(visit func(*cell[K, V])) {
	for i := range t {
		if c := t[i].Load(); c != nil {
			visit(c)
		}
	}
}
