// Package charset turns files, as editors and Windows save them, into UTF-8 text with LF line ends.
package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"packbook/generator/internal/base/locale"
)

// Encoding names the way a file was saved: one of the constants, or a Windows code page.
type Encoding string

// The encodings that can be told from the bytes alone.
const (
	UTF8         Encoding = "UTF-8"
	UTF8WithMark Encoding = "UTF-8 with a byte order mark"
	UTF16        Encoding = "UTF-16"
)

// IsGuess reports whether the encoding is a code page, chosen by locale and not by evidence.
func (e Encoding) IsGuess() bool { return e != UTF8 && e != UTF8WithMark && e != UTF16 }

// Decode reads data as Unicode or, failing that, in the code page that Windows uses for writer.
func Decode(data []byte, writer locale.Code) (string, Encoding) {
	decoded, found := decode(data, writer)
	if strings.Contains(decoded, "\r") {
		decoded = strings.ReplaceAll(strings.ReplaceAll(decoded, "\r\n", "\n"), "\r", "\n")
	}
	return decoded, found
}

func decode(data []byte, writer locale.Code) (string, Encoding) {
	var found Encoding
	unmarked := unicode.UTF8
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		found = UTF8WithMark
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
		found = UTF16
	case utf8.Valid(data):
		return string(data), UTF8
	default:
		found, unmarked = codePage(writer)
	}
	// These decoders put U+FFFD for what they cannot read, and do not fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return strings.ToValidUTF8(string(decoded), "\uFFFD"), found
}

func codePage(writer locale.Code) (Encoding, encoding.Encoding) {
	if writer == "zh_TW" || writer == "zh_HK" {
		return "Big5", traditionalchinese.Big5
	}
	switch writer.Language() {
	case "zh":
		return "GBK", simplifiedchinese.GBK
	case "ja":
		return "Shift-JIS", japanese.ShiftJIS
	case "ko":
		return "Windows-949", korean.EUCKR
	case "ru", "uk", "be", "bg", "sr", "mk", "kk":
		return "Windows-1251", charmap.Windows1251
	case "pl", "cs", "sk", "hu", "ro", "hr", "sl", "sq", "bs":
		return "Windows-1250", charmap.Windows1250
	case "el":
		return "Windows-1253", charmap.Windows1253
	case "tr", "az":
		return "Windows-1254", charmap.Windows1254
	case "he", "yi":
		return "Windows-1255", charmap.Windows1255
	case "ar", "fa", "ur":
		return "Windows-1256", charmap.Windows1256
	case "et", "lt", "lv":
		return "Windows-1257", charmap.Windows1257
	case "vi":
		return "Windows-1258", charmap.Windows1258
	case "th":
		return "Windows-874", charmap.Windows874
	}
	return "Windows-1252", charmap.Windows1252
}
