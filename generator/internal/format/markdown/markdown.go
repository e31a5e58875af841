// Package markdown reads CommonMark and GFM, with item slots, § codes and links by id, into the text tree.
package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/text"
)

// Options says which dialect to read.
type Options struct {
	RawHTML bool // publish HTML as it is, and not as text
	// PageBreaks makes "---" a page break even right below a line, which Markdown would make a heading.
	PageBreaks bool
	Recipes    *recipes.Library // may be nil
	// Pages are those that an entry's text may link to. It may be nil.
	Pages *Pages
}

// Parser is safe for concurrent use.
type Parser struct {
	goldmark parser.Parser
	options  Options
}

// New returns a parser.
func New(options Options) *Parser {
	without := func(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
		return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
	}
	blocks, inlines := parser.DefaultBlockParsers(), parser.DefaultInlineParsers()
	if options.PageBreaks {
		blocks = slices.DeleteFunc(blocks, func(p util.PrioritizedValue) bool {
			return slices.Equal(p.Value.(parser.BlockParser).Trigger(), parser.NewSetextHeadingParser().Trigger())
		})
	}
	// goldmark's priorities: code spans 100, links 200, HTML 400, emphasis 500; blocks of HTML 900
	const beforeLinks, asHTML, asEmphasis, asHTMLBlock = 150, 400, 500, 900
	if !options.RawHTML {
		blocks = append(without(blocks, parser.NewHTMLBlockParser()), util.Prioritized(commentBlock{parser.NewHTMLBlockParser()}, asHTMLBlock))
		inlines = append(without(inlines, parser.NewRawHTMLParser()), util.Prioritized(commentInline{parser.NewRawHTMLParser()}, asHTML))
	}
	inlines = append(without(inlines, parser.NewEmphasisParser()),
		util.Prioritized(wikiLinkParser{options.Pages}, beforeLinks),
		util.Prioritized(slotParser{}, beforeLinks),
		util.Prioritized(unspacedEmphasis{parser.NewEmphasisParser()}, asEmphasis),
		util.Prioritized(unspacedEmphasis{extension.NewStrikethroughParser()}, asEmphasis),
	)
	base := parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
	extensions := goldmark.WithExtensions(extension.Linkify, extension.Table, extension.TaskList, extension.Footnote)
	return &Parser{goldmark.New(goldmark.WithParser(base), extensions).Parser(), options}
}

// Parse reads content, whose first line is at start.
func (p *Parser) Parse(content string, start diag.Pos, report *diag.Report) []text.Block {
	return p.parse(content, start, surroundings{pages: p.options.Pages}, report)
}

func (p *Parser) parse(content string, start diag.Pos, around surroundings, report *diag.Report) []text.Block {
	c := &converter{
		source: []byte(strings.ReplaceAll(content, slotMark, hiddenSlotMark)), places: newPlaces(content, start), around: around,
		report: report, recipes: p.options.Recipes, rawHTML: p.options.RawHTML, anchors: map[string]int{},
	}
	if offset, err := tooTangled(content); err != nil {
		report.Add(diag.Errorf(c.places.at(offset, 0), "limit", "cannot read this Markdown: %v", err))
		return nil
	}
	return c.withoutStrayRecipes(c.blocks(p.goldmark.Parse(goldtext.NewReader(c.source))))
}

// tooTangled finds what would make parsing deep or quadratic: many quotes or lists opened on one line,
// a paragraph with very many marks that each may start a link or an emphasis, or a table whose
// short rows would be filled up with empty cells.
func tooTangled(content string) (offset int, err error) {
	if strings.Count(content, "[^") > limit.Footnotes { // each mark is compared with each note
		return strings.LastIndex(content, "[^"), limit.Count(limit.Footnotes, "footnotes and their marks")
	}
	marks, columns, parts := 0, 0, 0
	for line := range strings.Lines(content) {
		prefix := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
		if strings.Count(prefix, ">")+strings.Count(prefix, " ")/2+strings.Count(prefix, "\t")*2 > limit.Nesting {
			return offset, limit.Count(limit.Nesting, "levels of nesting")
		}
		if strings.TrimSpace(line) == "" {
			marks, columns = 0, 0
		}
		for _, mark := range []string{"[", "*", "_", "~", "`", "<"} {
			marks += strings.Count(line, mark)
		}
		if marks > limit.MarkdownMarks || strings.Count(line, "](") > limit.LinksOnALine {
			return offset, limit.Count(limit.MarkdownMarks, fmt.Sprintf("formatting marks without an empty line, or %d links on one", limit.LinksOnALine))
		}
		columns = max(columns, strings.Count(line, "|"))
		if parts += max(columns, 1); parts > limit.TextParts {
			return offset, limit.Count(limit.TextParts, "lines, item slots and table cells")
		}
		offset += len(line)
	}
	return 0, nil
}

// places turns offsets into positions.
type places struct {
	content    string
	start      diag.Pos
	lineStarts []int
}

func newPlaces(content string, start diag.Pos) places {
	p := places{content, start, []int{0}}
	for i := range len(content) {
		if content[i] == '\n' {
			p.lineStarts = append(p.lineStarts, i+1)
		}
	}
	return p
}

func (p places) at(offset, length int) diag.Pos {
	offset = min(max(offset, 0), len(p.content))
	next, _ := slices.BinarySearch(p.lineStarts, offset+1)
	lineStart, lineEnd := p.lineStarts[next-1], len(p.content)
	if next < len(p.lineStarts) {
		lineEnd = p.lineStarts[next] - 1
	}
	return diag.Pos{File: p.start.File, Line: p.start.Line + next - 1, Column: offset - lineStart + 1, Length: length, Source: p.content[lineStart:lineEnd]}
}
