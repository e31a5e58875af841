package jsontree

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/base/diag"
)

// scanner parses the dialects, which differ from one another only in separators, comments, words and escapes.
type scanner struct {
	*builder
	dialect dialect
	at      int
}

// peek is the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	if s.at < len(s.content) {
		return s.content[s.at]
	}
	return 0
}

func (s *scanner) root() (*Value, *diag.Diagnostic) {
	s.skipSpace()
	root, mistake := s.value(0)
	if mistake != nil {
		return nil, mistake
	}
	if s.skipSpace(); s.at < len(s.content) {
		if s.dialect == json5 {
			return nil, s.unexpected(s.at, "", oneValue)
		}
		s.forgive(TextAfterEnd, s.at, len(s.content))
	}
	return root, nil
}

func (s *scanner) value(depth int) (*Value, *diag.Diagnostic) {
	switch s.peek() {
	case '{':
		return s.container(Object, '}', depth+1)
	case '[':
		return s.container(Array, ']', depth+1)
	case '"', '\'':
		return s.quoted()
	case '}', ']', ',':
		return nil, s.unexpected(s.at, "", missingValue)
	}
	start := s.at
	kind, scalar := s.dialect.classify(s.word())
	if s.at == start || kind == Absent {
		return nil, s.unexpected(start, "", needsQuotes)
	}
	if kind == String {
		s.loose(start)
	}
	return s.newValue(kind, scalar, start, s.at), nil
}

func (s *scanner) container(kind Kind, closer byte, depth int) (*Value, *diag.Diagnostic) {
	start, first := s.at, len(s.open)
	v := s.newValue(kind, "", start, start)
	s.at++
	if rest := s.content[s.at:]; s.dialect == snbt && kind == Array && len(rest) > 1 && rest[1] == ';' && strings.IndexByte("BILbil", rest[0]) >= 0 {
		s.at += len("I;")
	}
	for {
		if mistake := s.pastLimit(start, depth); mistake != nil {
			return nil, mistake
		}
		if mistake := s.separator(closer, len(s.open) == first); mistake != nil {
			return nil, mistake
		}
		if s.peek() == closer {
			s.at++
			s.close(v, first, s.at)
			return v, nil
		}
		if kind == Object {
			if mistake := s.key(); mistake != nil {
				return nil, mistake
			}
		}
		child, mistake := s.value(depth)
		if mistake != nil {
			return nil, mistake
		}
		s.open = append(s.open, child)
		if s.dialect == snbt && kind == Array && child.kind != s.open[first].kind {
			s.forgive(MixedList, int(child.start), int(child.end))
		}
	}
}

// separator moves on to a container's next element, or to its closer.
func (s *scanner) separator(closer byte, isFirst bool) *diag.Diagnostic {
	commas, last, allowed := 0, 0, 1
	if isFirst {
		allowed = 0
	}
	for s.skipSpace(); s.peek() == ',' || s.peek() == ';' && s.dialect == gson; s.skipSpace() {
		commas, last = commas+1, s.at
		if s.at++; s.content[last] == ';' {
			s.loose(last)
		}
	}
	switch next := s.peek(); {
	case next != closer && (next == '}' || next == ']'):
		return s.unexpected(s.at, "", "a "+string(closer)+" is missing before this")
	case s.dialect == snbt:
	case commas < allowed && next != closer:
		return s.unexpected(s.at, "", missingComma)
	case commas > allowed && s.dialect == json5:
		return s.unexpected(last, "", "remove this comma")
	case s.dialect == gson && (commas > allowed || commas > 0 && next == closer):
		s.forgive(SpareComma, last, last+1)
	}
	return nil
}

// key reads a member's name and the colon after it.
func (s *scanner) key() *diag.Diagnostic {
	start := s.at
	if c := s.peek(); c == '"' || c == '\'' {
		name, mistake := s.quoted()
		if mistake != nil {
			return mistake
		}
		s.open = append(s.open, name)
	} else if name := s.word(); name != "" {
		s.loose(start)
		s.open = append(s.open, s.newValue(String, name, start, s.at))
	} else {
		return s.unexpected(start, "", "a name is missing before this")
	}
	s.skipSpace()
	switch c := s.peek(); {
	case c == '=' && s.dialect != json5:
		if s.dialect == gson && strings.HasPrefix(s.content[s.at:], "=>") {
			s.at++
		}
		s.loose(s.at)
	case c != ':' && (s.content[start] == '#' || s.content[start] == '/'):
		return s.unexpected(start, "", "a comment needs a line of its own")
	case c != ':':
		return s.unexpected(s.at, "", missingColon)
	}
	s.at++
	s.skipSpace()
	return nil
}

// loose notes syntax that only Gson's lenient mode reads.
func (s *scanner) loose(start int) {
	if s.dialect == gson {
		s.forgive(LooseSyntax, start, max(s.at, start+1))
	}
}

// skipSpace moves past white space and comments.
func (s *scanner) skipSpace() {
	for s.at < len(s.content) {
		switch c := s.content[s.at]; {
		case c == ' ' || c == '\t' || c == '\n' || c == '\v' || c == '\f':
			s.at++
		case c == '/' || c == '#':
			if !s.skipComment() {
				return
			}
		case c >= utf8.RuneSelf && s.dialect == json5:
			r, size := utf8.DecodeRuneInString(s.content[s.at:])
			if !unicode.IsSpace(r) && r != '\uFEFF' {
				return
			}
			s.at += size
		default:
			return
		}
	}
}

func (s *scanner) skipComment() bool {
	start, rest, closer := s.at, s.content[s.at:], "\n"
	switch {
	case s.dialect == snbt && !s.startsLine():
		return false
	case strings.HasPrefix(rest, "/*") && s.dialect != snbt:
		rest, closer = rest[len("/*"):], "*/"
	case strings.HasPrefix(rest, "//"), rest[0] == '#' && s.dialect != json5:
	default:
		return false
	}
	_, after, _ := strings.Cut(rest, closer)
	s.at = len(s.content) - len(after)
	s.loose(start)
	return true
}

func (s *scanner) startsLine() bool {
	before := strings.TrimRight(s.content[:s.at], " \t")
	return before == "" || before[len(before)-1] == '\n'
}
