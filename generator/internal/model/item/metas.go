package item

import (
	"cmp"
	"errors"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// Range is the metas from Low to High, both included.
type Range struct {
	Low, High int
}

// Metas is a set of variants as sorted ranges that do not touch. Nil means every variant.
type Metas []Range

// Only is the set that holds one meta.
func Only(meta int) Metas { return Metas{{meta, meta}} }

// ParseMetas reads "*", "", "42", "41-43" or a list such as "35,37-40,42".
func ParseMetas(s string) (Metas, error) {
	if s = strings.TrimSpace(s); s == "" || s == "*" {
		return nil, nil
	}
	var set Metas
	for part := range strings.SplitSeq(strings.TrimRight(s, ","), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		low, lowErr := strconv.ParseUint(strings.TrimSpace(from), 10, 31)
		high, highErr := strconv.ParseUint(strings.TrimSpace(to), 10, 31)
		if lowErr != nil || highErr != nil {
			return nil, errors.New("its meta is not *, a number, a range like 41-43 or a list of those")
		}
		if low > high {
			return nil, errors.New("its meta range runs backwards")
		}
		set = append(set, Range{int(low), int(high)})
	}
	return set.merged(), nil
}

func (m Metas) merged() Metas {
	slices.SortFunc(m, func(a, b Range) int { return cmp.Compare(a.Low, b.Low) })
	merged := m[:1]
	for _, next := range m[1:] {
		if last := &merged[len(merged)-1]; next.Low-1 <= last.High {
			last.High = max(last.High, next.High)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

func (m Metas) String() string {
	if m == nil {
		return "*"
	}
	var s []byte
	for i, r := range m {
		if i > 0 {
			s = append(s, ',')
		}
		s = strconv.AppendInt(s, int64(r.Low), 10)
		if r.High > r.Low {
			s = strconv.AppendInt(append(s, '-'), int64(r.High), 10)
		}
	}
	return string(s)
}

// First is the lowest meta, or 0 for every variant.
func (m Metas) First() int {
	if m == nil {
		return 0
	}
	return m[0].Low
}

// Count is how many metas the set holds.
func (m Metas) Count() (count int64) {
	for _, r := range m.ranges() {
		count += int64(r.High-r.Low) + 1
	}
	return count
}

// Single reports whether the set holds exactly one meta.
func (m Metas) Single() bool { return len(m) == 1 && m[0].Low == m[0].High }

// Meets reports whether some meta is in both sets.
func (m Metas) Meets(other Metas) bool {
	if m == nil || other == nil {
		return true
	}
	if len(m) > len(other) {
		m, other = other, m
	}
	return slices.ContainsFunc(m, func(r Range) bool {
		i := sort.Search(len(other), func(i int) bool { return other[i].High >= r.Low })
		return i < len(other) && other[i].Low <= r.High
	})
}
