package patchouli

import (
	"slices"
	"strconv"
	"unicode"

	"packbook/generator/internal/model/text"
)

// The game cycles through a page's items, pictures and recipes. A site must find room for all.
const (
	mostInFull     = 3  // items with their names, recipes or structures
	longestCaption = 90 // in letters: the game has room for two or three lines below a picture
)

func asBlocks[T text.Block](all []T) []text.Block {
	blocks := make([]text.Block, len(all))
	for i, one := range all {
		blocks[i] = one
	}
	return blocks
}

// folded shows the first of many, and the rest on request. summary is a phrase with their {count}.
func folded[T text.Block](all []T, summary string) []text.Block {
	blocks := asBlocks(all)
	if len(blocks) <= mostInFull {
		return blocks
	}
	count := text.Value{Name: "count", Content: text.Words(strconv.Itoa(len(blocks) - 1))}
	return []text.Block{blocks[0], text.Fold{Summary: text.Say(summary, count), Body: slices.Clip(blocks[1:])}}
}

func gallery(figures []text.Figure) []text.Block {
	if len(figures) > 1 {
		return []text.Block{text.Gallery(asBlocks(figures))}
	}
	return asBlocks(figures)
}

// captioned sets a page's words below what it draws: as a caption, if they are few.
func captioned(drawn, words []text.Block) []text.Block {
	only, isParagraph := last(words).(text.Paragraph)
	if len(drawn) == 0 || len(words) != 1 || !isParagraph || lengthOf(text.Line(only).Plain()) > longestCaption {
		return append(drawn, words...)
	}
	return []text.Block{text.Captioned{Body: drawn, Caption: text.Line(only)}}
}

// lengthOf counts a character that stands for a syllable or a word as three letters.
func lengthOf(words string) (letters int) {
	for _, r := range words {
		if letters++; unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana) {
			letters += 2
		}
	}
	return letters
}
