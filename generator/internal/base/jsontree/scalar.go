package jsontree

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
)

// word reads what stands without quotes, which may be nothing.
func (s *scanner) word() string {
	start := s.at
	for s.at < len(s.content) {
		r, size := utf8.DecodeRuneInString(s.content[s.at:])
		if !s.dialect.inWord(r, s.at == start) {
			break
		}
		s.at += size
	}
	return s.content[start:s.at]
}

func (d dialect) inWord(r rune, isFirst bool) bool {
	switch {
	case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.' || r == '+' || r == '-':
		return true
	case d == gson:
		return !strings.ContainsRune("/\\;#={}[]:, \t\f\n", r)
	case d == json5:
		return r == '$' || unicode.IsMark(r)
	}
	return isFirst && !strings.ContainsRune("{}[]:,", r)
}

// classify gives the kind and the scalar of a bare word. The kind is Absent if it needs quotes.
func (d dialect) classify(word string) (Kind, string) {
	keyword, number := word, word
	switch d {
	case gson:
		keyword = strings.ToLower(word)
	case json5:
		if whole, err := strconv.ParseInt(word, 0, 64); err == nil && strings.ContainsAny(word, "xX") {
			number = strconv.FormatInt(whole, 10)
		}
	case snbt:
		if last := len(word) - 1; last > 0 && strings.IndexByte("bBsSlLfFdD", word[last]) >= 0 {
			number = word[:last]
		}
	}
	switch unsigned := strings.TrimLeft(number, "+-"); {
	case keyword == "true" || keyword == "false":
		return Bool, keyword
	case keyword == "null":
		return Null, ""
	case isDecimal(number), d != gson && (unsigned == "NaN" || unsigned == "Infinity"):
		return Number, number
	case d == json5:
		return Absent, ""
	}
	return String, word
}

func isDecimal(word string) bool {
	if strings.Trim(word, "0123456789+-.eE") != "" {
		return false
	}
	number, err := strconv.ParseFloat(word, 64)
	return err == nil || number != 0 // too large, but a number
}

func (s *scanner) quoted() (*Value, *diag.Diagnostic) {
	start, quote := s.at, s.content[s.at]
	if quote == '\'' {
		s.loose(start)
	}
	var unescaped []byte
	plain := start + 1 // where the text since the last escape starts
	for s.at++; s.at < len(s.content); {
		switch c := s.content[s.at]; {
		case c == quote:
			scalar := s.content[plain:s.at]
			if len(unescaped) > 0 {
				scalar = string(append(unescaped, scalar...))
			}
			s.at++
			return s.newValue(String, scalar, start, s.at), nil
		case c == '\n' && s.dialect != gson:
			return nil, s.unclosedText(s.at)
		case c == '\\':
			backslash := s.at
			meaning, ok := s.escape()
			if !ok {
				return nil, s.badEscape(backslash)
			}
			unescaped, plain = append(append(unescaped, s.content[plain:backslash]...), meaning...), s.at
		default:
			s.at++
		}
	}
	return nil, s.endsTooSoon()
}

// escape reads a backslash and what belongs to it.
func (s *scanner) escape() (meaning string, ok bool) {
	start := s.at
	r, size := utf8.DecodeRuneInString(s.content[start+1:])
	s.at += 1 + size
	if i := strings.IndexRune(`"\tbnrf`, r); i >= 0 {
		return "\"\\\t\b\n\r\f"[i : i+1], true
	}
	switch {
	case size == 0:
		return "", false
	case s.dialect == snbt:
		s.forgive(DroppedEscape, start, s.at)
		return "", r != '\n'
	case r == 'u':
		return s.codeUnit()
	case s.dialect == gson:
		return string(r), r == '/' || r == '\'' || r == '\n'
	case r == 'x':
		code, ok := s.hex(2)
		return string(code), ok
	case r == '\n' || r == '\u2028' || r == '\u2029':
		return "", true
	case r == 'v':
		return "\v", true
	case r == '0':
		return "\x00", true
	}
	return string(r), true
}

// codeUnit reads the digits after \u, and the second half of a surrogate pair.
func (s *scanner) codeUnit() (string, bool) {
	first, ok := s.hex(4)
	if between := s.at; utf16.IsSurrogate(first) && strings.HasPrefix(s.content[s.at:], `\u`) {
		s.at += len(`\u`)
		second, _ := s.hex(4)
		if pair := utf16.DecodeRune(first, second); pair != utf8.RuneError {
			return string(pair), true
		}
		s.at = between
	}
	return string(first), ok
}

func (s *scanner) hex(digits int) (rune, bool) {
	end := min(s.at+digits, len(s.content))
	code, err := strconv.ParseUint(s.content[s.at:end], 16, 16)
	s.at = end
	return rune(code), err == nil
}
