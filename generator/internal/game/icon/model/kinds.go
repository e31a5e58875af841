package model

import (
	"slices"
	"strings"
)

// Kinds returns each list of alternatives in an item's blockstate file, in the order written: the
// values of one property, or the names of whole variants. Up to 1.12 one of them may follow the metas.
func (l *Loader) Kinds(name string) (lists [][]string) {
	states := l.blockstate(name)
	var keys []string
	add := func(key, value string) {
		if !slices.Contains(keys, key) {
			keys, lists = append(keys, key), append(lists, nil)
		}
		if at := slices.Index(keys, key); !slices.Contains(lists[at], value) {
			lists[at] = append(lists[at], value)
		}
	}
	const most = 512
	for _, entry := range states.Variants[:min(len(states.Variants), most)] {
		values := states.property(entry)
		for _, value := range values[:min(len(values), most)] {
			add(entry.name, value.name)
		}
		for pair := range strings.SplitSeq(entry.name, ",") {
			if key, value, isPair := strings.Cut(pair, "="); isPair && len(keys) < most {
				add(key, value)
			} else if values == nil && pair != "inventory" && pair != "normal" {
				add("", entry.name)
			}
		}
	}
	return lists
}

// Kind builds one of an item's Kinds.
func (l *Loader) Kind(name, kind string) (*Figure, error) {
	states := l.blockstate(name)
	if whole, found := states.named(kind); found {
		return l.fromVariant(whole)
	}
	// A log or a slab lies in the inventory as it does when it is placed plainly.
	chosen := map[string]string{"axis": "y", "half": "bottom"}
	for _, entry := range states.Variants {
		if slices.ContainsFunc(states.property(entry), func(value member) bool { return value.name == kind }) {
			chosen[entry.name] = kind
		}
		for pair := range strings.SplitSeq(entry.name, ",") {
			if key, value, _ := strings.Cut(pair, "="); value == kind {
				chosen[key] = kind
			}
		}
	}
	return l.fromVariant(states.matching(func(key string) string { return chosen[key] }))
}
