package jsontree

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
)

// Parse reads standard JSON, which may have a byte order mark, CRLF line ends or be UTF-16.
// Messages call it file. Exactly one of the results is nil.
func Parse(file string, data []byte) (*Value, *diag.Diagnostic) {
	content, _ := charset.Decode(data, "")
	// The decoder reads a bytes.Buffer in place. Half a surrogate pair counts as invalid UTF-8.
	tokens := jsontext.NewDecoder(bytes.NewBufferString(content), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	p := &parser{builder: newBuilder(file, content, "JSON", "malformed-json"), tokens: tokens}
	root, mistake := p.value(0)
	if mistake != nil {
		return nil, mistake
	}
	if rest := strings.TrimLeft(content[root.end:], " \t\n"); rest != "" {
		return nil, p.unexpected(len(content)-len(rest), "", commentOr(rest, oneValue))
	}
	return root, nil
}

// parser builds a tree from the tokens of standard JSON.
type parser struct {
	*builder
	tokens *jsontext.Decoder
	end    int // of the last token
}

// value reads the next value. It returns neither result at the end of a container.
func (p *parser) value(depth int) (*Value, *diag.Diagnostic) {
	start := p.nextToken()
	token, err := p.tokens.ReadToken()
	if err != nil {
		return nil, p.explain(err)
	}
	p.end = int(p.tokens.InputOffset())
	written := p.content[start:p.end]
	switch token.Kind() {
	case '}', ']':
		return nil, nil
	case '{':
		return p.container(Object, start, depth+1)
	case '[':
		return p.container(Array, start, depth+1)
	case 'n':
		return p.newValue(Null, "", start, p.end), nil
	case 't', 'f':
		return p.newValue(Bool, written, start, p.end), nil
	case '0':
		return p.newValue(Number, written, start, p.end), nil
	}
	if strings.IndexByte(written, '\\') >= 0 {
		return p.newValue(String, token.String(), start, p.end), nil
	}
	return p.newValue(String, written[1:len(written)-1], start, p.end), nil
}

func (p *parser) container(kind Kind, start, depth int) (*Value, *diag.Diagnostic) {
	v, first := p.newValue(kind, "", start, start), len(p.open)
	for {
		if mistake := p.pastLimit(start, depth); mistake != nil {
			return nil, mistake
		}
		switch child, mistake := p.value(depth); {
		case mistake != nil:
			return nil, mistake
		case child == nil:
			p.close(v, first, p.end)
			return v, nil
		default:
			p.open = append(p.open, child)
		}
	}
}

// nextToken is the offset after the white space and separators that follow the last token.
func (p *parser) nextToken() int {
	for i := p.end; i < len(p.content); i++ {
		if c := p.content[i]; c != ' ' && c != '\n' && c != '\t' && c != ',' && c != ':' {
			return i
		}
	}
	return len(p.content)
}

// explain words the tokenizer's error for an author, from where it stopped and what was due there.
func (p *parser) explain(err error) *diag.Diagnostic {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	next := p.nextToken()
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) || next == len(p.content) {
		return p.endsTooSoon()
	}
	offset, found := int(syntax.ByteOffset), p.content[next]
	if found == '"' && offset > next {
		if p.content[offset] == '\\' {
			return p.badEscape(offset)
		}
		return p.unclosedText(offset)
	}
	separator := strings.Trim(p.content[p.end:next], " \t\n")
	container, count := p.tokens.StackIndex(p.tokens.StackDepth())
	due, hint := "", needsQuotes
	switch closes := found == '}' || found == ']'; {
	case container == '{' && count%2 == 1:
		if due, hint = ":", missingColon; separator == due && closes {
			return p.unexpected(next, "", missingValue)
		}
	case container != 0 && count > 0:
		if due, hint = ",", missingComma; separator == due && closes {
			return p.unexpected(next, " after a comma", "remove the comma after the last element")
		}
	}
	if separator == due {
		hint = needsQuotes
	} else if separator != "" {
		return p.unexpected(p.end+strings.LastIndexAny(p.content[p.end:next], ",:"), "", "a colon stands after a name, and one comma between two elements")
	}
	return p.unexpected(max(next, offset), "", commentOr(p.content[next:], hint))
}

// commentOr is the advice for a mistake where rest starts.
func commentOr(rest, hint string) string {
	if rest[0] == '/' || rest[0] == '#' {
		return "JSON has no comments; remove this one"
	}
	return hint
}
