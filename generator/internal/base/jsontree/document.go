package jsontree

import (
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// document is a parsed file. It holds the children of all its values in two lists, so that a
// file costs a few allocations and not a few for each value.
type document struct {
	file, content string
	items         []*Value
	members       []Member
	slips         []Slip

	findLines  sync.Once
	lineStarts []int32
}

func (d *document) pos(start, end int) diag.Pos {
	d.findLines.Do(func() {
		d.lineStarts = make([]int32, 0, strings.Count(d.content, "\n")+2)
		offset := 0
		for line := range strings.SplitSeq(d.content, "\n") {
			d.lineStarts = append(d.lineStarts, int32(offset))
			offset += len(line) + 1
		}
		d.lineStarts = append(d.lineStarts, int32(offset))
	})
	line, _ := slices.BinarySearch(d.lineStarts, int32(start+1))
	from, to := int(d.lineStarts[line-1]), int(d.lineStarts[line]-1)
	return diag.Pos{File: d.file, Line: line, Column: start - from + 1, Length: min(end, to) - start, Source: d.content[from:to]}
}

// builder collects the values that a parser finds.
type builder struct {
	*document
	syntax string // as messages call it
	code   string // of a mistake in it

	spare []Value
	count int
	open  []*Value // the children so far of every open container; an object's are keys and values in turn
}

const largestSlab = 2048 // values that are allocated at once

func newBuilder(file, content, syntax, code string) *builder {
	// Nearly every member has one colon, and text has few.
	members := make([]Member, 0, min(strings.Count(content, ":"), len(content)/8))
	return &builder{document: &document{file: file, content: content, members: members}, syntax: syntax, code: code}
}

func (b *builder) newValue(kind Kind, scalar string, start, end int) *Value {
	if len(b.spare) == 0 {
		b.spare = make([]Value, min((len(b.content)-start)/24+4, largestSlab))
	}
	v := &b.spare[0]
	b.spare = b.spare[1:]
	b.count++
	*v = Value{doc: b.document, scalar: scalar, start: int32(start), end: int32(end), kind: kind}
	return v
}

// close gives a container the open values from the index first on.
func (b *builder) close(container *Value, first, end int) {
	children := b.open[first:]
	b.open, container.end = b.open[:first], int32(end)
	if container.kind == Array {
		container.first, container.count = int32(len(b.items)), int32(len(children))
		b.items = append(b.items, children...)
		return
	}
	container.first, container.count = int32(len(b.members)), int32(len(children)/2)
	for i := 0; i < len(children); i += 2 {
		b.members = append(b.members, Member{children[i].scalar, children[i], children[i+1]})
	}
}

// pastLimit is the mistake, if it is one, of a further value at offset, within depth containers.
func (b *builder) pastLimit(offset, depth int) *diag.Diagnostic {
	if depth <= limit.Nesting && b.count <= limit.Values {
		return nil
	}
	cause, hint := limit.Count(limit.Values, "names and values"), "split the file"
	if depth > limit.Nesting {
		cause, hint = limit.Count(limit.Nesting, "levels of nesting"), "nest it less deeply"
	}
	return new(diag.Errorf(b.pos(offset, offset+1), "limit", "cannot read this: %v", cause).WithHint(hint))
}
