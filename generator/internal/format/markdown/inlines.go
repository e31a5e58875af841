package markdown

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/text"
)

// line converts a block's inline content. § codes last to its end.
func (c *converter) line(block ast.Node) text.Line {
	c.style = text.Style{}
	return c.inlines(nil, block, 0)
}

func (c *converter) inlines(line text.Line, parent ast.Node, effects text.Effects) text.Line {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		line = c.inline(line, node, effects)
	}
	return line
}

func (c *converter) styled(effects text.Effects) text.Style {
	return text.Style{Colour: c.style.Colour, Effects: c.style.Effects | effects}
}

func (c *converter) inline(line text.Line, node ast.Node, effects text.Effects) text.Line {
	switch node := node.(type) {
	case *ast.Text:
		return c.words(line, node, effects)
	case *ast.CodeSpan:
		var code strings.Builder
		for part := node.FirstChild(); part != nil; part = part.NextSibling() {
			code.Write(part.(*ast.Text).Value(c.source))
		}
		return append(line, text.Span{Text: unhide(strings.ReplaceAll(code.String(), "\n", " ")), Style: c.styled(effects | text.Monospace)})
	case *ast.Emphasis:
		if node.Level == 2 {
			return c.inlines(line, node, effects|text.Bold)
		}
		return c.inlines(line, node, effects|text.Italic)
	case *gfm.Strikethrough:
		return c.inlines(line, node, effects|text.Struck)
	case *gfm.TaskCheckBox:
		if node.IsChecked {
			return append(line, text.Span{Text: "☑ "})
		}
		return append(line, text.Span{Text: "☐ "})
	case *gfm.FootnoteLink:
		return append(line, text.FootnoteMark{Number: node.Index, IsRepeat: node.RefIndex > 0})
	case *ast.RawHTML:
		if !c.rawHTML { // it is a comment
			return line
		}
		return append(line, text.RawInline(unhide(string(node.Segments.Value(c.source)))))
	case *slotNode:
		return append(line, c.slot(node, c.styled(effects)))
	case *ast.AutoLink:
		return c.autoLink(line, node, effects)
	case *ast.Link:
		return append(line, c.link(c.destination(node, node.Destination), c.inlines(nil, node, effects), c.placeOf(node, node.Destination))...)
	case *ast.Image:
		return append(line, c.image(node)...)
	}
	return line
}

func unescape(written []byte) string {
	return unhide(string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(written)))))
}

func (c *converter) words(line text.Line, node *ast.Text, effects text.Effects) text.Line {
	words := unescape(node.Value(c.source))
	if next, ok := node.NextSibling().(*ast.Text); node.SoftLineBreak() && (!ok || text.NeedsSpace(words, string(next.Value(c.source)))) {
		words += " "
	}
	for span := range c.style.Spans(words) {
		span.Style.Effects |= effects
		line = append(line, span)
	}
	if node.HardLineBreak() {
		line = append(line, text.LineBreak{})
	}
	return line
}

// destination is bounded, because any number of links can repeat one that is defined once.
func (c *converter) destination(node ast.Node, written []byte) string {
	if len(written) > limit.AddressLength {
		c.report.Add(diag.Errorf(c.places.at(node.Pos(), 0), "limit", "cannot use this address: %v", limit.Count(limit.AddressLength, "bytes")))
		return "#"
	}
	return unescape(written)
}

func (c *converter) placeOf(node ast.Node, destination []byte) diag.Pos {
	return c.places.at(node.Pos(), 0).Find(string(destination[:min(len(destination), limit.AddressLength)]))
}

func (c *converter) autoLink(line text.Line, node *ast.AutoLink, effects text.Effects) text.Line {
	address, label := string(node.URL(c.source)), text.Span{Text: string(node.Label(c.source)), Style: c.styled(effects)}
	if node.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(address, "mailto:") {
		address = "mailto:" + address
	}
	if scheme, _, _ := strings.Cut(address, ":"); scheme == "entry" || scheme == "category" {
		return append(line, c.link(address, nil, c.placeOf(node, node.Label(c.source)))...)
	} else if !isWebScheme(scheme) {
		label.Text = "<" + label.Text + ">" // such as <mod:item>, which was never meant as a link
		return append(line, label)
	}
	return append(line, text.Link{URL: address, Content: text.Line{label}})
}

func isWebScheme(scheme string) bool {
	scheme = strings.ToLower(scheme)
	return scheme == "http" || scheme == "https" || scheme == "mailto"
}

func (c *converter) link(destination string, content text.Line, at diag.Pos) text.Line {
	scheme, rest, hasScheme := strings.Cut(destination, ":")
	if hasScheme = hasScheme && !strings.ContainsAny(scheme, "/#?"); hasScheme && isWebScheme(scheme) {
		return text.Line{text.Link{URL: destination, Content: content}}
	}
	if !hasScheme {
		rest = destination
	}
	target, fragment, _ := strings.Cut(rest, "#")
	reference := text.Reference{Kind: text.ToFile, ID: fileName(target), Fragment: percentDecoded(fragment), Content: content, At: at}
	switch name, isArticle := c.around.page(reference.ID); {
	case hasScheme && scheme == "entry":
		reference.Kind = text.ToEntry
	case hasScheme && scheme == "category":
		reference.Kind = text.ToCategory
	case hasScheme:
		c.report.Add(diag.Warnf(at, "bad-link", "a link cannot start with %s, so it is shown as text", diag.Quote(scheme+":")).
			WithHint("link to https://…, entry:category.name, category:name, page.md or a static file"))
		return content
	case target == "":
		reference.Kind = text.ToHeading
	case isArticle && c.around.drafts[name]:
		return content
	case isArticle:
		reference.Kind, reference.ID = text.ToArticle, name
	default:
		reference.ID = staticName(reference.ID)
	}
	return text.Line{reference}
}

// fileName spells a name as source.Tree lists it.
func fileName(written string) string { return source.Composed(percentDecoded(written)) }

func percentDecoded(s string) string {
	if decoded, err := url.PathUnescape(s); err == nil {
		return decoded
	}
	return s
}

func (c *converter) image(node *ast.Image) text.Line {
	file, at, alt := c.destination(node, node.Destination), c.placeOf(node, node.Destination), c.inlines(nil, node, 0).Plain()
	if scheme, _, _ := strings.Cut(file, "://"); isWebScheme(scheme) {
		c.report.Add(diag.Warnf(at, "remote-image", "a guide loads nothing from another host, so this picture becomes a link").WithHint("save the picture beside the page, and name that file"))
		return text.Line{text.Link{URL: file, Content: text.Words(cmp.Or(alt, file))}}
	}
	return text.Line{text.Image{File: c.around.picture(fileName(strings.ReplaceAll(file, `\`, "/"))), Caption: alt, At: at}}
}
