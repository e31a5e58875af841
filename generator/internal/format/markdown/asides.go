package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"packbook/generator/internal/model/text"
)

var alertMark = regexp.MustCompile(`(?i)^\[!(note|tip|important|warning|caution)\]\s*$`)

// quote is one of GitHub's alerts if its first line is a mark such as [!WARNING].
func (c *converter) quote(node *ast.Blockquote) text.Block {
	first, ok := node.FirstChild().(*ast.Paragraph)
	if !ok || first.Lines().Len() == 0 {
		return text.Quote(c.blocks(node))
	}
	firstLine := first.Lines().At(0)
	mark := alertMark.FindSubmatch(firstLine.Value(c.source))
	if mark == nil {
		return text.Quote(c.blocks(node))
	}
	for words, ok := first.FirstChild().(*ast.Text); ok && words.Segment.Start < firstLine.Stop; words, ok = first.FirstChild().(*ast.Text) {
		first.RemoveChild(first, words)
	}
	return text.Callout{Kind: text.CalloutKind(strings.ToLower(string(mark[1]))), Body: c.blocks(node)}
}

// captioned is a picture alone with a title, or with a line in italics right below it. It returns nil for any other paragraph.
func (c *converter) captioned(paragraph ast.Node) text.Block {
	image, ok := paragraph.FirstChild().(*ast.Image)
	if !ok {
		return nil
	}
	var caption text.Line
	last, isEmphasis := paragraph.LastChild().(*ast.Emphasis)
	switch between, isText := image.NextSibling().(*ast.Text); {
	case paragraph.ChildCount() == 1 && len(image.Title) > 0:
		caption = text.Words(unescape(image.Title))
	case paragraph.ChildCount() == 3 && isEmphasis && last.Level == 1 && isText && between.Segment.IsEmpty():
		caption = c.line(last)
	default:
		return nil
	}
	return text.Captioned{Body: c.withRecipes(paragraphOf(c.image(image))), Caption: caption}
}

func (c *converter) footnotes(list *gfm.FootnoteList) text.Footnotes {
	var notes text.Footnotes
	for note := list.FirstChild(); note != nil; note = note.NextSibling() {
		notes = append(notes, c.blocks(note))
	}
	return notes
}
