package jsontree

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// Parse reads data, which may have a byte order mark, CRLF line ends or be UTF-16. Messages call
// it file. Exactly one of the results is nil.
func Parse(file string, data []byte) (*Value, *diag.Diagnostic) {
	content, _ := charset.Decode(data, "")
	doc := newDocument(file, content)
	if mistake := doc.validate(); mistake != nil {
		return nil, mistake
	}
	tokens := json.NewDecoder(strings.NewReader(content))
	tokens.UseNumber()
	return (&parser{doc, tokens}).value(0)
}

type document struct {
	file, content string
	lineStarts    []int
}

func newDocument(file, content string) *document {
	doc := &document{file: file, content: content, lineStarts: []int{0}}
	for i := range len(content) {
		if content[i] == '\n' {
			doc.lineStarts = append(doc.lineStarts, i+1)
		}
	}
	return doc
}

func (d *document) pos(start, end int) diag.Pos {
	line, _ := slices.BinarySearch(d.lineStarts, start+1)
	from, to := d.lineStarts[line-1], len(d.content)
	if line < len(d.lineStarts) {
		to = d.lineStarts[line] - 1
	}
	return diag.Pos{File: d.file, Line: line, Column: start - from + 1, Length: min(end, to) - start, Source: d.content[from:to]}
}

// validate finds the first mistake of syntax. The token reader would too, but misplaces it.
func (d *document) validate() *diag.Diagnostic {
	syntax, malformed := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(d.content), new(json.RawMessage)))
	if !malformed {
		return nil
	}
	offset := max(int(syntax.Offset)-1, 0)
	switch cause := syntax.Error(); {
	case strings.Contains(cause, "max depth"):
		return d.tooDeep(offset)
	case strings.TrimSpace(d.content) == "":
		return d.malformed(0, 0, "the file is empty", "write its content, or delete it")
	case strings.Contains(cause, "unexpected end"):
		end := len(strings.TrimRight(d.content, " \t\n"))
		return d.malformed(end, end, "the file ends too soon", `close every {, [ and " that it opens`)
	default:
		found, size := utf8.DecodeRuneInString(d.content[offset:])
		cause, hint := explain(found, strings.TrimRight(d.content[:offset], " \t\n"), cause)
		return d.malformed(offset, offset+size, cause, hint)
	}
}

// explain rewords the library's message for the slips that people make in JSON.
func explain(found rune, before, message string) (cause, hint string) {
	cause = "unexpected " + diag.Quote(string(found))
	switch {
	case strings.Contains(message, "escape"):
		return cause + " after a backslash", `write a backslash in text as \\`
	case strings.Contains(message, "in string"):
		return "text runs into a line break or a control character", `close the text with ", or write a line break as \n`
	case (found == '}' || found == ']') && strings.HasSuffix(before, ","):
		return cause + " after a comma", "remove the comma after the last element"
	case found == '/' || found == '#':
		return cause, "JSON has no comments; remove this one"
	case strings.Contains(message, "after top-level"):
		return cause, "a file holds one value; look for a closing bracket too many"
	case strings.Contains(message, "after object key:value"), strings.Contains(message, "after array element"):
		return cause, "a comma or a closing bracket is missing before this"
	case strings.Contains(message, "after object key"):
		return cause, "a colon is missing before this"
	}
	return cause, `names and text stand in straight double quotes, like "this"`
}

func (d *document) malformed(start, end int, cause, hint string) *diag.Diagnostic {
	return new(diag.Errorf(d.pos(start, end), "malformed-json", "this is not valid JSON: %s", cause).WithHint(hint))
}

func (d *document) tooDeep(offset int) *diag.Diagnostic {
	cause := limit.Count(limit.Nesting, "levels of nesting")
	return new(diag.Errorf(d.pos(offset, offset+1), "limit", "cannot read this: %v", cause).WithHint("nest it less deeply"))
}

// parser builds the tree of a document that is known to be valid.
type parser struct {
	doc    *document
	tokens *json.Decoder
}

func (p *parser) value(depth int) (*Value, *diag.Diagnostic) {
	rest := strings.TrimLeft(p.doc.content[p.tokens.InputOffset():], " \t\n,:")
	v := &Value{doc: p.doc, start: len(p.doc.content) - len(rest), kind: Null}
	token, _ := p.tokens.Token() // cannot fail on a valid document
	switch token := token.(type) {
	case bool:
		v.kind = Bool
	case json.Number:
		v.kind = Number
	case string:
		v.kind, v.scalar = String, token
	case json.Delim:
		if v.kind = Array; token == '{' {
			v.kind = Object
		}
		if mistake := p.children(v, depth+1); mistake != nil {
			return nil, mistake
		}
	}
	v.end = int(p.tokens.InputOffset())
	return v, nil
}

func (p *parser) children(parent *Value, depth int) *diag.Diagnostic {
	if depth > limit.Nesting {
		return p.doc.tooDeep(parent.start)
	}
	for p.tokens.More() {
		var key *Value
		if parent.kind == Object {
			key, _ = p.value(depth) // a string
		}
		child, mistake := p.value(depth)
		switch {
		case mistake != nil:
			return mistake
		case key != nil:
			parent.members = append(parent.members, Member{key.scalar, key, child})
		default:
			parent.items = append(parent.items, child)
		}
	}
	_, _ = p.tokens.Token() // the closing bracket
	return nil
}
