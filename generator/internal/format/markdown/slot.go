package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Before parsing, each slot mark is swapped for one of the same length that has no bar, which a table would split at.
const (
	slotMark       = "<|>"
	hiddenSlotMark = "<\x01>"
)

func unhide(s string) string { return strings.ReplaceAll(s, hiddenSlotMark, slotMark) }

var kindSlot = ast.NewNodeKind("Slot")

// slotNode is the text between two slot marks.
type slotNode struct {
	ast.BaseInline
	inner goldtext.Segment
}

func (*slotNode) Kind() ast.NodeKind { return kindSlot }

func (n *slotNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type slotParser struct{}

func (slotParser) Trigger() []byte { return []byte{'<'} }

func (slotParser) Parse(_ ast.Node, block goldtext.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	rest, opens := bytes.CutPrefix(line, []byte(hiddenSlotMark))
	if !opens {
		return nil
	}
	length := bytes.Index(rest, []byte(hiddenSlotMark))
	if length < 0 {
		return nil
	}
	block.Advance(length + 2*len(hiddenSlotMark))
	start := segment.Start + len(hiddenSlotMark)
	return &slotNode{inner: goldtext.NewSegment(start, start+length)}
}

func (c *converter) slot(node *slotNode, style text.Style) text.Inline {
	written := strings.TrimSpace(strings.ReplaceAll(string(node.inner.Value(c.source)), `\|`, "|"))
	at := c.places.at(node.inner.Start, node.inner.Len())
	read, err := item.ParseStack(written)
	if read.LacksMod {
		err = item.ErrNoMod
	}
	if err != nil {
		c.report.Add(diag.Warnf(at, "bad-embed", "%s is not an item, and is shown as text: %v", diag.Quote(written), err).WithHint("write modid:name or modid:name:meta"))
		return text.Span{Text: written, Style: style}
	}
	if read.NBTError != nil {
		c.report.Add(diag.Warnf(at, "bad-nbt", "this item's NBT cannot be read, and is left out: %v", read.NBTError))
	}
	return text.Slot(read.Stack)
}
