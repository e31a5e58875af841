package charset

import (
	"testing"

	"packbook/generator/internal/base/locale"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct {
		saved    string
		writer   locale.Code
		want     string
		encoding Encoding
	}{
		{"a\r\nb\rc\n", "en_US", "a\nb\nc\n", UTF8},
		{"\xef\xbb\xbf§a", "en_US", "§a", UTF8WithMark},
		{"\xff\xfea\x00\xa7\x00", "en_US", "a§", UTF16},
		{"\xfe\xff\x00a\x67\x28", "en_US", "a木", UTF16},
		{"\xef\xbb\xbfa\xe9", "de_DE", "a\uFFFD", UTF8WithMark},
		{"Caf\xe9", "de_DE", "Café", "Windows-1252"},
		{"\xcf\xe5\xf7\xfc", "ru_RU", "Печь", "Windows-1251"},
		{"\xc4\xbe\xcd\xb7\xbf\xb3", "zh_CN", "木头砍", "GBK"},
		{"\x96\xd8", "ja_JP", "木", "Shift-JIS"},
	} {
		if got, encoding := Decode([]byte(c.saved), c.writer); got != c.want || encoding != c.encoding {
			t.Errorf("%q: got %q as %s", c.saved, got, encoding)
		}
	}
}
