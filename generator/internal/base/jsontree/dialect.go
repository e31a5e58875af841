package jsontree

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"packbook/generator/internal/base/diag"
)

type dialect uint8

const (
	gson dialect = iota
	json5
	snbt
)

// ParseLenient reads JSON as Gson's lenient mode does, which is how the game and most mods read theirs:
// with comments, bare and single-quoted words, = and ; for : and , and line breaks in text.
// Exactly one of the results is nil.
func ParseLenient(file string, data []byte) (*Value, *diag.Diagnostic) {
	return parseDialect(gson, "JSON", "malformed-json", file, data)
}

// ParseJSON5 reads standard JSON5. Exactly one of the results is nil.
func ParseJSON5(file string, data []byte) (*Value, *diag.Diagnostic) {
	return parseDialect(json5, "JSON5", "malformed-json", file, data)
}

// ParseSNBT reads NBT text as mods keep it in files: with comment lines, and commas that may be left out.
// A number loses its suffix, and a typed array is an Array. Exactly one of the results is nil.
func ParseSNBT(file string, data []byte) (*Value, *diag.Diagnostic) {
	return parseDialect(snbt, "SNBT", "malformed-snbt", file, data)
}

// Liberty is something that a dialect's parser reads, though the game may not.
type Liberty uint8

// The liberties.
const (
	ByteOrderMark Liberty = iota
	NotUTF8               // ParseLenient: bytes that became U+FFFD
	LooseSyntax           // ParseLenient: a comment, a bare or single-quoted word, = or ;
	SpareComma            // ParseLenient: a comma with no element after it
	TextAfterEnd          // ParseLenient, ParseSNBT: it is not read
	MixedList             // ParseSNBT: elements of several kinds
	DroppedEscape         // ParseSNBT: an unknown escape, which vanishes with its character
)

// Slip is the first place where a file takes a liberty.
type Slip struct {
	Liberty Liberty
	Pos     diag.Pos
}

// Slips lists the liberties taken in the whole of v's file, each once.
func (v *Value) Slips() []Slip {
	if v == nil {
		return nil
	}
	return v.doc.slips
}

func (b *builder) forgive(liberty Liberty, start, end int) {
	if !slices.ContainsFunc(b.slips, func(s Slip) bool { return s.Liberty == liberty }) {
		b.slips = append(b.slips, Slip{liberty, b.pos(start, end)})
	}
}

func parseDialect(d dialect, syntax, code, file string, data []byte) (*Value, *diag.Diagnostic) {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // puts U+FFFD, and does not fail
	content := string(decoded)
	if strings.Contains(content, "\r") {
		content = strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
	}
	valid := strings.ToValidUTF8(content, "\uFFFD")
	s := &scanner{builder: newBuilder(file, valid, syntax, code), dialect: d}
	if !bytes.Equal(decoded, data) {
		s.forgive(ByteOrderMark, 0, 0)
	}
	if valid != content {
		at := strings.IndexRune(valid, utf8.RuneError)
		if d != gson {
			return nil, s.malformed(at, at+len("\uFFFD"), "it is not saved as UTF-8", "save it again, with the encoding UTF-8")
		}
		s.forgive(NotUTF8, at, at+len("\uFFFD"))
	}
	return s.root()
}
