package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
)

// wikiLinkParser reads [[Page name]] and [[words|Page name]], as in a wiki on GitHub. Brackets that name no page stay text.
type wikiLinkParser struct{ pages *Pages }

var wikiLink = regexp.MustCompile(`^\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]|\n]{1,200}))?\]\]`)

func (wikiLinkParser) Trigger() []byte { return []byte{'['} }

func (w wikiLinkParser) Parse(_ ast.Node, block goldtext.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	at := wikiLink.FindSubmatchIndex(line)
	if at == nil || w.pages == nil || bytes.HasPrefix(line[at[1]:], []byte("(")) { // [[1]](a.md) is a plain link
		return nil
	}
	target, fragment, _ := strings.Cut(string(line[max(at[2], at[4]):max(at[3], at[5])]), "#")
	name, isPage := w.pages.byWikiName[wikiName(target)]
	if !isPage {
		return nil
	}
	link := ast.NewLink()
	link.Destination = []byte("/" + strings.NewReplacer("%", "%25", "#", "%23").Replace(name) + ".md#" + fragment)
	link.AppendChild(link, ast.NewTextSegment(goldtext.NewSegment(segment.Start+at[2], segment.Start+at[3])))
	block.Advance(at[1])
	return link
}

// wikiName is the same for a title and for the file that GitHub keeps it in.
func wikiName(name string) string {
	return strings.ToLower(source.Composed(strings.ReplaceAll(strings.TrimSpace(name), " ", "-")))
}

var templateTag = regexp.MustCompile(`\{\{[<%]|\{%-? |\{\{-? *(?:site|page)\.`)

// warnOfTemplateTags finds the first of Hugo's shortcodes and Jekyll's tags in a block, outside of code.
func (c *converter) warnOfTemplateTags(block ast.Node) {
	lines := block.Lines()
	for _, line := range lines.Sliced(0, lines.Len()) {
		written := line.Value(c.source)
		if at := templateTag.FindIndex(written); at != nil && strings.Count(string(written[:at[0]]), "`")%2 == 0 {
			c.report.Add(diag.Warnf(c.places.at(line.Start+at[0], at[1]-at[0]), "template-tag", "this looks like a tag of Hugo's or Jekyll's, and is shown as typed").
				WithHint("write what it stands for, such as [the rules](rules.md) for a link"))
			return
		}
	}
}
