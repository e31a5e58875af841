package item

import "iter"

// Index finds the values filed under item sets that meet a given one. Its zero value is empty.
type Index[V any] struct {
	names map[string]*variants[V]
	count int
}

// variants keeps single metas apart from ranges: one GregTech name has thousands of them.
type variants[V any] struct {
	all    []filed[V]
	single map[int][]filed[V]
	ranged []filed[V]
}

type filed[V any] struct {
	order int
	metas Metas
	value V
}

// Add files value under spec.
func (x *Index[V]) Add(spec Spec, value V) {
	if x.names == nil {
		x.names = map[string]*variants[V]{}
	}
	known := x.names[spec.Name]
	if known == nil {
		known = &variants[V]{single: map[int][]filed[V]{}}
		x.names[spec.Name] = known
	}
	x.count++
	record := filed[V]{x.count, spec.Metas, value}
	known.all = append(known.all, record)
	if spec.Metas.Single() {
		known.single[spec.Metas.First()] = append(known.single[spec.Metas.First()], record)
	} else {
		known.ranged = append(known.ranged, record)
	}
}

// HasName reports whether anything is filed under some variant of name.
func (x *Index[V]) HasName(name string) bool { return x.names[name] != nil }

// Meeting yields the values whose item set meets spec, in the order in which they were added.
func (x *Index[V]) Meeting(spec Spec) iter.Seq[V] {
	return func(yield func(V) bool) {
		known := x.names[spec.Name]
		if known == nil {
			return
		}
		one, other := known.all, []filed[V](nil)
		if spec.Metas.Single() {
			one, other = known.single[spec.Metas.First()], known.ranged
		}
		for len(one)+len(other) > 0 {
			if len(one) == 0 || len(other) > 0 && other[0].order < one[0].order {
				one, other = other, one
			}
			if one[0].metas.Meets(spec.Metas) && !yield(one[0].value) {
				return
			}
			one = one[1:]
		}
	}
}

// Has reports whether anything filed meets spec.
func (x *Index[V]) Has(spec Spec) bool {
	for range x.Meeting(spec) {
		return true
	}
	return false
}
