package nbt

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/base/limit"
)

// ParseText reads the compound that s starts with, and returns what follows it. It accepts
// Minecraft 1.7's syntax (bare strings with spaces, lists like [0:a,1:b]), later SNBT and JSON.
func ParseText(s string) (tag Compound, rest string, err error) {
	p := textParser{rest: s}
	if !p.take('{') {
		return nil, s, errors.New(`it does not start with "{"`)
	}
	tag, err = p.compound(1)
	return tag, p.rest, err
}

type textParser struct {
	rest string
}

// peek skips white space and returns the next byte, or 0 at the end.
func (p *textParser) peek() byte {
	p.rest = strings.TrimLeft(p.rest, " \t\r\n")
	if p.rest == "" {
		return 0
	}
	return p.rest[0]
}

func (p *textParser) take(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

// members calls member for each comma-separated part up to closer. The game writes a trailing comma.
func (p *textParser) members(closer byte, member func() error) error {
	for !p.take(closer) {
		if p.rest == "" {
			return fmt.Errorf(`a "%c" is missing`, closer)
		}
		if err := member(); err != nil {
			return err
		}
		if !p.take(',') && p.peek() != closer {
			return fmt.Errorf(`a "," or "%c" is missing`, closer)
		}
	}
	return nil
}

func (p *textParser) compound(depth int) (Compound, error) {
	tags := Compound{}
	return tags, p.members('}', func() error {
		key, err := p.key()
		if err != nil {
			return err
		}
		tags[key], err = p.value(depth)
		return err
	})
}

func (p *textParser) key() (key string, err error) {
	if c := p.peek(); c == '"' || c == '\'' {
		key, err = p.quoted()
	} else {
		key = p.bare(":,{}[]")
	}
	if err == nil && !p.take(':') {
		err = errors.New(`a ":" is missing after a name`)
	}
	return key, err
}

func (p *textParser) list(depth int) (List, error) {
	if p.peek(); len(p.rest) > 1 && p.rest[1] == ';' && strings.ContainsAny(p.rest[:1], "BIL") {
		p.rest = p.rest[2:]
	}
	tags := List{}
	err := p.members(']', func() error {
		if afterIndex := strings.TrimLeft(p.rest, "0123456789"); afterIndex != p.rest && strings.HasPrefix(afterIndex, ":") {
			p.rest = afterIndex[1:]
		}
		tag, err := p.value(depth)
		tags = append(tags, tag)
		return err
	})
	return tags, err
}

func (p *textParser) value(depth int) (any, error) {
	switch c := p.peek(); {
	case depth >= limit.Nesting && (c == '{' || c == '['):
		return nil, limit.Count(limit.Nesting, "levels of nesting")
	case p.take('{'):
		return p.compound(depth + 1)
	case p.take('['):
		return p.list(depth + 1)
	case c == '"' || c == '\'':
		return p.quoted()
	}
	return scalar(p.bare(",}]")), nil
}

func (p *textParser) bare(stops string) string {
	end := strings.IndexAny(p.rest, stops)
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return strings.TrimSpace(word)
}

func (p *textParser) quoted() (string, error) {
	quote, s := p.rest[0], p.rest[1:]
	var unquoted strings.Builder
	for s != "" {
		switch s[0] {
		case quote:
			p.rest = s[1:]
			return unquoted.String(), nil
		case '\\':
			if r, _, tail, err := strconv.UnquoteChar(s, quote); err == nil {
				unquoted.WriteRune(r)
				s = tail
				continue
			}
		}
		unquoted.WriteByte(s[0])
		s = s[1:]
	}
	return "", errors.New("a closing quotation mark is missing")
}

// scalar types a bare word: a number with or without its suffix, a boolean as 0 or 1, else a string.
func scalar(word string) any {
	switch {
	case word == "true":
		return int64(1)
	case word == "false":
		return int64(0)
	case word == "" || !strings.ContainsAny(word[:1], "+-.0123456789"):
		return word
	}
	if whole, err := strconv.ParseInt(trimOneOf(word, "bBsSlL"), 10, 64); err == nil {
		return whole
	}
	if fraction, err := strconv.ParseFloat(trimOneOf(word, "fFdD"), 64); err == nil {
		return fraction
	}
	return word
}

func trimOneOf(word, suffixes string) string {
	if strings.ContainsAny(word[len(word)-1:], suffixes) {
		return word[:len(word)-1]
	}
	return word
}
