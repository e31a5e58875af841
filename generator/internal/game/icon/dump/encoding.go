package dump

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/locale"
)

// writers has one locale for each code page that Java may have used. The earlier wins a tie.
var writers = []locale.Code{"en_US", "pl_PL", "ru_RU", "ko_KR", "zh_CN", "ja_JP", "zh_TW", "tr_TR", "el_GR", "lt_LT", "he_IL", "ar_SA", "th_TH"}

// decode reads a table that does not say what its encoding is. The right code page is the one
// that gives the pictures' names or, failing that, the most plausible text.
func decode(data []byte, pictures folder) string {
	text, found := charset.Decode(data, locale.English)
	if !found.IsGuess() {
		return text
	}
	sample := foreignLines(data)
	best, mostMatches, leastOdd := locale.English, -1, 0
	for _, writer := range writers {
		read, _ := charset.Decode(sample, writer)
		rows, _ := parsePanel(read)
		matches, odd := 0, oddness(read)+rareCharacters(sample, writer)
		for _, r := range rows {
			if _, found := pictures[fileSafe(r.shown)]; found {
				matches++
			}
		}
		if matches > mostMatches || matches == mostMatches && odd < leastOdd {
			best, mostMatches, leastOdd = writer, matches, odd
		}
	}
	text, _ = charset.Decode(data, best)
	return text
}

// foreignLines returns some of the lines that are not Unicode.
func foreignLines(data []byte) []byte {
	const enough = 64 << 10
	var sample []byte
	for line := range strings.Lines(string(data)) {
		if !utf8.ValidString(line) && len(sample) < enough {
			sample = append(sample, line[:min(len(line), enough)]...)
		}
	}
	return sample
}

// oddness counts what real names seldom have, and text in the wrong code page is full of.
func oddness(text string) int {
	odd, before := 0, ' '
	for _, r := range text {
		isLatin := unicode.Is(unicode.Latin, r)
		switch {
		case r < utf8.RuneSelf:
		case r == utf8.RuneError || unicode.In(r, unicode.Co, unicode.Cc):
			odd += 10
		case r >= '\uFF61' && r <= '\uFF9F': // half-width katakana
			odd += 2
		case !unicode.IsLetter(r) && r < '\u3000', unicode.IsUpper(r) && unicode.IsLower(before):
			odd += 3
		case isLatin && before >= utf8.RuneSelf, !isLatin && unicode.Is(unicode.Latin, before):
			odd++
		}
		before = r
	}
	return odd
}

// rareCharacters tells the East Asian code pages apart, each of which can read the others' bytes.
// Everyday Chinese and Korean stay within a small range of them.
func rareCharacters(data []byte, writer locale.Code) int {
	rare := 0
	for i := 0; i+1 < len(data); i++ {
		lead, trail := data[i], data[i+1]
		if lead < utf8.RuneSelf {
			continue
		}
		i++
		if writer == "ko_KR" && (lead < 0xB0 || lead > 0xC8 || trail < 0xA1) || writer == "zh_CN" && (lead < 0xA1 || trail < 0xA1) ||
			writer == "ja_JP" && lead > 0x98 || writer == "zh_TW" && (lead < 0xA1 || lead > 0xC6) {
			rare++
		}
	}
	return rare
}
