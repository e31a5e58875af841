package compiled

import (
	"html/template"
	"reflect"
	"slices"
	"strings"
	"text/template/parse"
)

const escaperPrefix = "_html_template_"

// untouchedBy returns a test for the values of a type that escapers leave as they are. An escaper
// that is not known here passes none. The result is nil if a command is no escaper.
func untouchedBy(escapers []*parse.CommandNode, of reflect.Type) func(string) bool {
	var names []string
	for _, escaper := range escapers {
		name, isEscaper := strings.CutPrefix(escaper.String(), escaperPrefix)
		if !isEscaper {
			return nil
		}
		names = append(names, name)
	}
	if len(names) == 0 || of.Kind() != reflect.String && of.Kind() != reflect.Int && of.Kind() != reflect.Bool {
		return nil
	}
	isText, chain := of == reflect.TypeFor[string](), strings.Join(names, " ")
	switch {
	case of == reflect.TypeFor[template.HTML]() && chain == "htmlescaper", of == reflect.TypeFor[template.HTMLAttr]() && chain == "htmlnamefilter":
		return func(string) bool { return true }
	case (isText || of == reflect.TypeFor[int]()) && slices.Contains([]string{"htmlescaper", "attrescaper", "rcdataescaper"}, chain):
		return func(words string) bool { return !strings.ContainsAny(words, "\x00\"&'+<>") }
	case isText && (chain == "urlfilter urlnormalizer attrescaper" || chain == "urlnormalizer attrescaper"):
		return isPlainAddress
	}
	return func(string) bool { return false }
}

// isPlainAddress reports whether an address is relative or https, and is percent-encoded already.
func isPlainAddress(address string) bool {
	address = strings.TrimPrefix(address, "https://")
	isHex := func(i int) bool {
		return i < len(address) && strings.IndexByte("0123456789ABCDEFabcdef", address[i]) >= 0
	}
	for i, c := range []byte(address) {
		isLetterOrDigit := 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
		if !isLetterOrDigit && strings.IndexByte("./_-#?=~", c) < 0 && (c != '%' || !isHex(i+1) || !isHex(i+2)) {
			return false
		}
	}
	return true
}
