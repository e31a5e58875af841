package source

import (
	"path"
	"strings"
	"sync"
)

// Memo keeps what was made from files until they change. A nil Memo keeps nothing.
type Memo struct {
	mu     sync.RWMutex
	values map[string]any
}

// Remember returns the value kept for a file or a folder's listing, as Tree.Path spells it, or makes and keeps one.
func Remember[V any](m *Memo, shown string, makeValue func() V) V {
	if m == nil {
		return makeValue()
	}
	shown = Composed(shown)
	m.mu.RLock()
	value, ok := m.values[shown].(V)
	m.mu.RUnlock()
	if ok {
		return value
	}
	value = makeValue()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil {
		m.values = map[string]any{}
	}
	m.values[shown] = value
	return value
}

// Forget drops what was made from a changed file or folder, from anything in it, and from the listing that holds it.
func (m *Memo) Forget(changed string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	changed = Composed(changed)
	delete(m.values, path.Dir(changed))
	for kept := range m.values {
		if rest, ok := strings.CutPrefix(kept, changed); ok && (rest == "" || rest[0] == '/') {
			delete(m.values, kept)
		}
	}
}
