// Package diag describes an author's mistakes as values and collects them.
package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Severity says what a diagnostic means for the build.
type Severity uint8

// The severities, gravest first.
const (
	Error   Severity = iota // nothing is published
	Warning                 // the site is built, but may not be what the author meant
	Game                    // the site is right, but the game will trip; only `check` shows these
)

// Pos is a place in an author's file. Line and Column count from 1, and are 0 where unknown.
type Pos struct {
	File   string // as the user would type it, with forward slashes
	Line   int
	Column int    // in bytes
	Length int    // in bytes, of the part to underline
	Source string // the whole line
}

// File is the position of a file as a whole.
func File(name string) Pos { return Pos{File: name} }

// WholeLine is the position of one line, less the white space around it.
func WholeLine(file string, number int, source string) Pos {
	return Pos{File: file, Line: number, Source: source}.Find(strings.TrimSpace(source))
}

// Line is the position of a line of content, given by its number.
func Line(file, content string, number int) Pos {
	lines := strings.Split(content, "\n")
	if number < 1 || number > len(lines) {
		return File(file)
	}
	return WholeLine(file, number, lines[number-1])
}

// Offset is the position of length bytes that start at offset in content. It scans content,
// so a caller with many positions in one file asks only for those that it reports.
func Offset(file, content string, offset, length int) Pos {
	offset = min(max(offset, 0), len(content))
	start := strings.LastIndexByte(content[:offset], '\n') + 1
	source, _, _ := strings.Cut(content[start:], "\n")
	return Pos{
		File:   file,
		Line:   strings.Count(content[:start], "\n") + 1,
		Column: offset - start + 1,
		Length: length,
		Source: strings.TrimSuffix(source, "\r"),
	}
}

// Find narrows p to the first occurrence of part in its line, if there is one.
func (p Pos) Find(part string) Pos {
	if i := strings.Index(p.Source, part); i >= 0 {
		p.Column, p.Length = i+1, len(part)
	}
	return p
}

// Diagnostic is one mistake.
type Diagnostic struct {
	Pos
	Severity Severity
	Code     string // stable, such as "unknown-dependency"
	Message  string
	Hint     string // what to do about it
}

// Errorf describes a mistake that stops the build.
func Errorf(at Pos, code, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: at, Severity: Error, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Warnf describes a doubt that lets the build go on.
func Warnf(at Pos, code, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: at, Severity: Warning, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Gamef describes something that packbook understands and the game does not.
func Gamef(at Pos, code, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: at, Severity: Game, Code: code, Message: fmt.Sprintf(format, args...)}
}

// WithHint returns d with advice on how to mend it.
func (d Diagnostic) WithHint(hint string) Diagnostic {
	d.Hint = hint
	return d
}

// Quote puts an author's text in quotation marks for a message, cut short if it is long.
func Quote(s string) string {
	return `"` + Clip(s, 80) + `"`
}

// Clip cuts s to at most limit bytes and an ellipsis, between characters.
func Clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	return s[:runeStart(s, limit)] + "…"
}

// runeStart moves i back to the first byte of the character that it points into.
func runeStart(s string, i int) int {
	for i > 0 && i < len(s) && !utf8.RuneStart(s[i]) {
		i--
	}
	return i
}
