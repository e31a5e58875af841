package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"

	"packbook/generator/internal/model/text"
)

// Where HTML is shown as text, a comment must still stay unseen: it is the author's note to themselves.
// These two parsers narrow goldmark's parsers of HTML down to comments.
type (
	commentBlock  struct{ parser.BlockParser }
	commentInline struct{ parser.InlineParser }
)

func startsComment(reader goldtext.Reader) bool {
	line, _ := reader.PeekLine()
	return bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("<!--"))
}

func (c commentBlock) Open(parent ast.Node, reader goldtext.Reader, context parser.Context) (ast.Node, parser.State) {
	if !startsComment(reader) {
		return nil, parser.NoChildren
	}
	return c.BlockParser.Open(parent, reader, context)
}

func (c commentInline) Parse(parent ast.Node, block goldtext.Reader, context parser.Context) ast.Node {
	if !startsComment(block) {
		return nil
	}
	return c.InlineParser.Parse(parent, block, context)
}

var comment = regexp.MustCompile(`(?s)<!--.*?-->`)

// afterComment is what shares a block's last line with a comment, or the whole of one that never ends.
func afterComment(block string) text.Block {
	if rest := strings.TrimSpace(comment.ReplaceAllString(block, "")); rest != "" {
		return text.Paragraph(text.Words(rest))
	}
	return nil
}
