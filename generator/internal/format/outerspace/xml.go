package outerspace

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

type element struct {
	name       string
	at         diag.Pos // of the name
	attributes []attribute
	children   []*element
	text       []byte // its own, and that of any markup within a page's text
}

type attribute struct {
	name, value string
	nameAt, at  diag.Pos // at is the value's
}

// is ignores case, since the game's wiki capitalises what its files do not.
func (e *element) is(name string) bool { return strings.EqualFold(e.name, name) }

var (
	declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']{1,40})["']`)
	writtenAttribute = regexp.MustCompile(`([^\s=<"']+)\s*=\s*("[^"]*"|'[^']*')`)
)

// decode believes the bytes before the declaration, which editors leave alone when they save as Unicode.
func decode(file string, data []byte, report *diag.Report) string {
	content, found := charset.Decode(data, "")
	if !found.IsGuess() {
		return content
	}
	if match := declaredEncoding.FindSubmatch(data); match != nil {
		if declared, err := htmlindex.Get(string(match[1])); err == nil && !strings.HasPrefix(strings.ToLower(string(match[1])), "utf") {
			converted, _ := declared.NewDecoder().Bytes(data) // what it cannot read becomes U+FFFD
			content, _ = charset.Decode(converted, "")
			return content
		}
	}
	report.Add(diag.Warnf(diag.File(file), "not-utf-8", "this file is neither UTF-8 nor declares another known encoding, so it was read as %s", found).
		WithHint("save it as UTF-8"))
	return content
}

// parseXML returns an element that holds the file's root, or nil after it has reported a mistake.
// Only XML's own five entities and character references are replaced.
func parseXML(file string, data []byte, report *diag.Report) *element {
	lines := &cursor{file: file, content: decode(file, data, report)}
	tokens := xml.NewDecoder(strings.NewReader(lines.content))
	tokens.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*element{{}}
	for {
		start := int(tokens.InputOffset())
		token, err := tokens.Token()
		end, parent := int(tokens.InputOffset()), open[len(open)-1]
		if errors.Is(err, io.EOF) {
			return open[0]
		} else if err != nil {
			report.Add(malformed(lines.pos(max(end-1, start), 1), err))
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			child := newElement(token, lines, start, end)
			if parent.children, open = append(parent.children, child), append(open, child); len(open) > limit.Nesting+1 {
				report.Add(diag.Errorf(child.at, "limit", "cannot read this: %v", limit.Count(limit.Nesting, "levels of nesting")).WithHint("nest it less deeply"))
				return nil
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			holder := textHolder(open)
			holder.text = append(holder.text, token...)
		}
	}
}

// textHolder is the open element that is a child of a technology, or else the innermost one.
func textHolder(open []*element) *element {
	for i := 1; i < min(len(open)-1, 3); i++ {
		if open[i].is("technology") {
			return open[i+1]
		}
	}
	return open[len(open)-1]
}

func newElement(token xml.StartElement, lines *cursor, start, end int) *element {
	e := &element{name: token.Name.Local, at: lines.pos(start+1, len(token.Name.Local))}
	written := writtenAttribute.FindAllStringSubmatchIndex(lines.content[start:end], len(token.Attr))
	for i, at := range written {
		if name := token.Attr[i].Name; name.Space == "" && name.Local != "xmlns" {
			nameAt := lines.pos(start+at[2], at[3]-at[2])
			e.attributes = append(e.attributes, attribute{name.Local, strings.TrimSpace(token.Attr[i].Value), nameAt, lines.pos(start+at[4]+1, at[5]-at[4]-2)})
		}
	}
	return e
}

func malformed(at diag.Pos, err error) diag.Diagnostic {
	cause, hint := strings.TrimPrefix(err.Error(), "xml: "), `close every tag, put values in straight quotes, and write < in text as &lt;`
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = strings.Replace(syntax.Msg, "unexpected EOF", "the file ends too soon", 1)
	}
	if strings.Contains(cause, "entity") {
		hint = "write & as &amp;, and other characters as themselves: entities that a file defines are not expanded"
	}
	return diag.Errorf(at, "malformed-xml", "this is not valid XML: %s", diag.Clip(cause, 160)).WithHint(hint)
}

// cursor turns offsets into positions. They must come in rising order, so that a file is scanned once.
type cursor struct {
	file, content string
	line          diag.Pos
	start, next   int // of line, and of the one after it
}

func (c *cursor) pos(offset, length int) diag.Pos {
	for offset >= c.next && c.next <= len(c.content) {
		source, _, _ := strings.Cut(c.content[c.next:], "\n")
		c.line = diag.Pos{File: c.file, Line: c.line.Line + 1, Source: source}
		c.start, c.next = c.next, c.next+len(source)+1
	}
	at := c.line
	at.Column, at.Length = offset-c.start+1, length
	return at
}
