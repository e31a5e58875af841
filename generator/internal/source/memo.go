package source

import (
	"strings"
	"sync"
)

// Memo keeps what was made from files until they change. A nil Memo keeps nothing.
type Memo struct {
	mu     sync.RWMutex
	values map[string]any
}

// Remember returns the value kept for the file at path, as Tree.Path spells it, or makes and keeps one.
func Remember[V any](m *Memo, path string, makeValue func() V) V {
	if m == nil {
		return makeValue()
	}
	m.mu.RLock()
	value, ok := m.values[path].(V)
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
	m.values[path] = value
	return value
}

// Forget drops what was made from the file at path, or from anything in the folder at path.
func (m *Memo) Forget(path string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for kept := range m.values {
		if rest, ok := strings.CutPrefix(kept, path); ok && (rest == "" || rest[0] == '/') {
			delete(m.values, kept)
		}
	}
}
