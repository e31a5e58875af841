package markdown

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// unspacedEmphasis mends a parser of stars or tildes for languages that put no space beside punctuation.
// CommonMark wants one after the closing mark of "**注意。**这里", and would show the stars.
type unspacedEmphasis struct{ parser.InlineParser }

func (u unspacedEmphasis) Parse(parent ast.Node, block goldtext.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	node := u.InlineParser.Parse(parent, block, context)
	if mark, ok := node.(*parser.Delimiter); ok && mark.Char != '_' {
		rest, _ := block.PeekLine()
		after, _ := utf8.DecodeRune(rest)
		if len(rest) > 0 && (isUnspaced(before) || isUnspaced(after)) {
			mark.CanOpen, mark.CanClose = !util.IsSpaceRune(after), !util.IsSpaceRune(before)
		}
	}
	return node
}

func isUnspaced(r rune) bool {
	const punctuation, fullWidth = 0x3000, 0xff00 // each starts a block of 256 characters; kana are in the first
	return r&^0xff == punctuation || r&^0xff == fullWidth && r != utf8.RuneError ||
		r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Bopomofo)
}
