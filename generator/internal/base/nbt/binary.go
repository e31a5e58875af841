package nbt

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"packbook/generator/internal/base/limit"
)

// The types of tag, by the numbers that files use.
const (
	endTag = iota
	byteTag
	shortTag
	intTag
	longTag
	floatTag
	doubleTag
	bytesTag
	stringTag
	listTag
	compoundTag
	intsTag
	longsTag
)

var errCutShort = errors.New("it is cut short")

// ParseBinary reads the root compound of a file of the Java edition, which may be gzipped.
func ParseBinary(data []byte) (Compound, error) {
	data, err := unpack(data)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 || data[0] != compoundTag {
		return nil, errors.New("it is not in the game's NBT format")
	}
	p := binaryParser{rest: data[1:]}
	p.text() // the root's name says nothing reliable
	root := p.compound(1)
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

func unpack(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		return data, nil
	}
	stream, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		stream.Multistream(false) // some writers leave padding behind the stream
		data, err = io.ReadAll(io.LimitReader(stream, limit.DataFile+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	case err != nil:
		return nil, errors.New("its compressed data is damaged")
	case len(data) > limit.DataFile:
		return nil, limit.Bytes(limit.DataFile)
	}
	return data, nil
}

// binaryParser keeps its first error, and reads only zeros from then on.
type binaryParser struct {
	rest []byte
	tags int
	err  error
}

func (p *binaryParser) fail(err error) {
	if p.rest = nil; p.err == nil {
		p.err = err
	}
}

func (p *binaryParser) take(size int) []byte {
	if size > len(p.rest) {
		p.fail(errCutShort)
		return nil
	}
	taken := p.rest[:size:size]
	p.rest = p.rest[size:]
	return taken
}

func (p *binaryParser) unsigned(size int) (value uint64) {
	for _, b := range p.take(size) {
		value = value<<8 | uint64(b)
	}
	return value
}

func (p *binaryParser) text() string { return string(p.take(int(p.unsigned(2)))) }

// count reads a length, and believes it only if that many elements of this size can follow.
func (p *binaryParser) count(elementSize int) int {
	declared := max(int(int32(p.unsigned(4))), 0)
	if declared > len(p.rest)/elementSize {
		p.fail(errCutShort)
		return 0
	}
	return declared
}

func (p *binaryParser) spend(tags int) {
	if p.tags += tags; p.tags > limit.NBTTags {
		p.fail(limit.Count(limit.NBTTags, "tags"))
	}
}

func (p *binaryParser) compound(depth int) Compound {
	tags := Compound{}
	for kind := p.unsigned(1); kind != endTag; kind = p.unsigned(1) {
		p.spend(1)
		name := p.text()
		tags[name] = p.value(kind, depth)
	}
	return tags
}

func (p *binaryParser) list(depth int) List {
	kind, count := p.unsigned(1), p.count(1)
	if p.spend(count); p.err != nil {
		return nil
	}
	tags := make(List, 0, count)
	for len(tags) < count && p.err == nil {
		tags = append(tags, p.value(kind, depth))
	}
	return tags
}

func (p *binaryParser) value(kind uint64, depth int) any {
	if depth >= limit.Nesting && (kind == listTag || kind == compoundTag) {
		p.fail(limit.Count(limit.Nesting, "levels of nesting"))
		return nil
	}
	switch kind {
	case byteTag:
		return int64(int8(p.unsigned(1)))
	case shortTag:
		return int64(int16(p.unsigned(2)))
	case intTag:
		return int64(int32(p.unsigned(4)))
	case longTag:
		return int64(p.unsigned(8))
	case floatTag:
		return float64(math.Float32frombits(uint32(p.unsigned(4))))
	case doubleTag:
		return math.Float64frombits(p.unsigned(8))
	case bytesTag:
		return p.take(p.count(1))
	case stringTag:
		return p.text()
	case listTag:
		return p.list(depth + 1)
	case compoundTag:
		return p.compound(depth + 1)
	case intsTag:
		return numbers[int32](p, 4)
	case longsTag:
		return numbers[int64](p, 8)
	}
	p.fail(fmt.Errorf("it is damaged: there is no tag of type %d", kind))
	return nil
}

func numbers[N int32 | int64](p *binaryParser, size int) []N {
	values := make([]N, p.count(size))
	_, _ = binary.Decode(p.take(len(values)*size), binary.BigEndian, values) // count has seen that they are all there
	return values
}

// Bytes returns the byte array under key.
func (c Compound) Bytes(key string) []byte {
	value, _ := c[key].([]byte)
	return value
}
