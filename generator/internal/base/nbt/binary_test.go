package nbt

import (
	"bytes"
	"compress/gzip"
	"reflect"
	"strings"
	"testing"

	"packbook/generator/internal/base/limit"
)

const everyTag = "\x0a\x00\x04root" +
	"\x01\x00\x01b\xff" + "\x02\x00\x01s\xff\xfe" + "\x03\x00\x01i\x00\x01\x00\x00" + "\x04\x00\x01l\x00\x00\x00\x01\x00\x00\x00\x00" +
	"\x05\x00\x01f\x3f\xc0\x00\x00" + "\x06\x00\x01d\xc0\x04\x00\x00\x00\x00\x00\x00" +
	"\x07\x00\x01B\x00\x00\x00\x02\x01\x02" + "\x08\x00\x01t\x00\x02hi" +
	"\x09\x00\x01L\x0a\x00\x00\x00\x02\x01\x00\x01x\x07\x00\x00" + "\x09\x00\x01e\x00\x00\x00\x00\x00" +
	"\x0b\x00\x01I\x00\x00\x00\x01\xff\xff\xff\xff" + "\x0c\x00\x01J\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00\x09" + "\x00"

func gzipped(data string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(data))
	_ = writer.Close()
	return packed.String()
}

func TestBinaryReadsEveryTag(t *testing.T) {
	want := Compound{
		"b": int64(-1), "s": int64(-2), "i": int64(65536), "l": int64(1 << 32), "f": 1.5, "d": -2.5, "B": []byte{1, 2}, "t": "hi",
		"L": List{Compound{"x": int64(7)}, Compound{}}, "e": List{}, "I": []int32{-1}, "J": []int64{9},
	}
	for _, data := range []string{everyTag, gzipped(everyTag), gzipped(everyTag) + "\x00\x00\x00"} {
		if got, err := ParseBinary([]byte(data)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestBinaryRefusesEveryCut(t *testing.T) {
	for _, whole := range []string{everyTag, gzipped(everyTag)} {
		for size := range len(whole) {
			if _, err := ParseBinary([]byte(whole[:size])); err == nil {
				t.Errorf("%d of %d bytes were accepted", size, len(whole))
			}
		}
	}
}

func TestBinaryNamesTheCause(t *testing.T) {
	const root = "\x0a\x00\x00"
	for _, c := range [][2]string{
		{"dimensions=1,1,1", "not in the game's NBT format"},
		{root + "\x07\x00\x00\x7f\xff\xff\xff", "cut short"},
		{root + "\x0c\x00\x00\x7f\xff\xff\xff", "cut short"},
		{root + "\x09\x00\x00\x0a\x7f\xff\xff\xff", "cut short"},
		{root + "\x0d\x00\x00", "no tag of type 13"},
		{strings.Repeat(root, 2*limit.Nesting), "levels of nesting"},
		{root + "\x09\x00\x00\x0a\x00\x50\x00\x00" + strings.Repeat("\x00", 0x500001), "tags"},
		{gzipped(root + strings.Repeat("\x00", limit.DataFile)), "64 MB"},
	} {
		if _, err := ParseBinary([]byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %q", err, c[1])
		}
	}
}

func FuzzParseBinary(f *testing.F) {
	f.Add([]byte(everyTag))
	f.Add([]byte(gzipped(everyTag)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if root, err := ParseBinary(data); (root == nil) == (err == nil) {
			t.Errorf("got %v and %v", root, err)
		}
	})
}
