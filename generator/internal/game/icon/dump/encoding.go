package dump

import (
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/htmlindex"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/locale"
)

// decode reads a table that Java wrote in its system's encoding, which the table does not name.
func decode(data []byte) string {
	text, found := charset.Decode(data, locale.English)
	if !found.IsGuess() {
		return text
	}
	if page, err := htmlindex.Get(chardet.Detect(foreignNames(data)).Charset); err == nil {
		data, _ = page.NewDecoder().Bytes(data) // what it cannot read becomes U+FFFD
		text, _ = charset.Decode(data, locale.English)
	}
	return text
}

// foreignNames returns some of the names that are not Unicode, without the ids that would drown them.
func foreignNames(data []byte) []byte {
	const enough = 64 << 10
	var sample []byte
	for line := range strings.Lines(string(data)) {
		if !utf8.ValidString(line) && len(sample) < enough {
			name := line[strings.LastIndexByte(line, ',')+1:]
			sample = append(sample, name[:min(len(name), enough)]...)
		}
	}
	return sample
}
