package text

import (
	"strings"
	"unicode"
)

// AppendLinked appends span to the line, with its http and https addresses as links.
func (l Line) AppendLinked(span Span) Line {
	part := func(words string) Span { return Span{words, span.Style, span.Lang} }
	for rest := span.Text; rest != ""; {
		before, address, after := cutAddress(rest)
		if before != "" {
			l = append(l, part(before))
		}
		if address != "" {
			l = append(l, Link{address, Line{part(address)}})
		}
		rest = after
	}
	return l
}

func cutAddress(s string) (before, address, after string) {
	for from := 0; ; {
		i := strings.Index(s[from:], "://")
		if i < 0 {
			return s, "", ""
		}
		colon := from + i
		from = colon + len("://")
		for _, scheme := range []string{"https", "http"} {
			if start := colon - len(scheme); start >= 0 && strings.EqualFold(s[start:colon], scheme) {
				if length := addressLength(s[from:]); length > 0 {
					return s[:start], s[start : from+length], s[from+length:]
				}
			}
		}
	}
}

// addressLength measures what follows "://". A bracket that the address opened may close within it.
func addressLength(s string) int {
	open := 0
	end := strings.IndexFunc(s, func(r rune) bool {
		switch r {
		case '(':
			open++
		case ')':
			open--
		}
		isWidePunctuation := r > unicode.MaxASCII && unicode.IsPunct(r)
		return open < 0 || unicode.IsSpace(r) || unicode.IsControl(r) || isWidePunctuation || strings.ContainsRune(`[]<>"{}`, r)
	})
	if end >= 0 {
		s = s[:end]
	}
	return len(strings.TrimRight(s, ".,;:!?'"))
}
