package jsontree

import (
	"strings"
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
)

// Advice that every syntax shares.
const (
	missingComma = "a comma or a closing bracket is missing before this"
	missingColon = "a colon is missing before this"
	missingValue = "a value is missing before this"
	needsQuotes  = `names and text stand in straight double quotes, like "this"`
	oneValue     = "a file holds one value; look for a closing bracket too many"
)

func (b *builder) malformed(start, end int, cause, hint string) *diag.Diagnostic {
	return new(diag.Errorf(b.pos(start, end), b.code, "this is not valid %s: %s", b.syntax, cause).WithHint(hint))
}

// unexpected is the mistake of the character at offset, or of the file's end. Circumstance is added to its cause.
func (b *builder) unexpected(offset int, circumstance, hint string) *diag.Diagnostic {
	if offset >= len(b.content) {
		return b.endsTooSoon()
	}
	found, size := utf8.DecodeRuneInString(b.content[offset:])
	return b.malformed(offset, offset+size, "unexpected "+diag.Quote(string(found))+circumstance, hint)
}

func (b *builder) endsTooSoon() *diag.Diagnostic {
	end := len(strings.TrimRight(b.content, " \t\n"))
	if end == 0 {
		return b.malformed(0, 0, "the file is empty", "write its content, or delete it")
	}
	return b.malformed(end, end, "the file ends too soon", `close every {, [ and " that it opens`)
}

func (b *builder) unclosedText(offset int) *diag.Diagnostic {
	return b.malformed(offset, offset+1, "text runs into a line break or a control character", `close the text with ", or write a line break as \n`)
}

func (b *builder) badEscape(backslash int) *diag.Diagnostic {
	return b.unexpected(backslash+1, " after a backslash", `write a backslash in text as \\`)
}
