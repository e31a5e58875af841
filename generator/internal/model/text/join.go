package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// NeedsSpace reports whether two lines of one paragraph need a space between them.
// They may hold § codes. Chinese, Japanese and Korean lines join without one.
func NeedsSpace(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(Strip(before))
	first, _ := utf8.DecodeRuneInString(Strip(after))
	return !unicode.IsSpace(last) && !unicode.IsSpace(first) && (!isCJK(last) || !isCJK(first))
}

func isCJK(r rune) bool {
	const punctuation, fullWidth = 0x3000, 0xff00 // each starts a block of 256 characters
	return r&^0xff == punctuation || r&^0xff == fullWidth && r != utf8.RuneError || strings.ContainsRune("“”…", r) ||
		r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Katakana, unicode.Bopomofo)
}
