package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/recipes/written"
	"packbook/generator/internal/model/text"
)

// recipeScheme starts the address of a picture that is a recipe, and recipeLanguage marks a fenced block that holds one.
const recipeScheme, recipeLanguage = "recipe:", "recipe"

func namesRecipe(inline text.Inline) bool {
	image, isImage := inline.(text.Image)
	return isImage && strings.HasPrefix(image.File, recipeScheme)
}

// withRecipes draws the recipes that a block names. Each takes whole lines, so a paragraph is parted around it.
func (c *converter) withRecipes(block text.Block) []text.Block {
	var line text.Line
	switch block := block.(type) {
	case text.Figure:
		line = text.Line{text.Image(block)}
	case text.Paragraph:
		line = text.Line(block)
	default:
	}
	if !slices.ContainsFunc(line, namesRecipe) {
		return []text.Block{block}
	}
	var blocks []text.Block
	addWords := func(words text.Line) {
		if slices.ContainsFunc(words, isVisible) {
			blocks = append(blocks, paragraphOf(words))
		}
	}
	for at := slices.IndexFunc(line, namesRecipe); at >= 0; at = slices.IndexFunc(line, namesRecipe) {
		addWords(line[:at:at])
		if drawn := c.namedRecipe(line[at].(text.Image)); drawn != nil {
			blocks = append(blocks, drawn)
		}
		line = line[at+1:]
	}
	addWords(line)
	return blocks
}

func isVisible(inline text.Inline) bool {
	span, isSpan := inline.(text.Span)
	_, isBreak := inline.(text.LineBreak)
	return !isBreak && (!isSpan || strings.TrimSpace(span.Text) != "")
}

func (c *converter) namedRecipe(image text.Image) text.Block {
	id := strings.TrimPrefix(image.File, recipeScheme)
	status := recipes.Missing
	hint := "name the game's folder or the mod's jar with --assets"
	drawn := text.Recipe{Caption: image.Caption}
	if c.recipes != nil {
		drawn.Recipe, status = c.recipes.Find(id)
	}
	switch status {
	case recipes.Found:
		return drawn
	case recipes.Hidden:
		c.report.Add(diag.Warnf(image.At, "hidden-recipe", "the recipe %s is not shown: the pack switches it off, or %s hides it", diag.Quote(id), written.FileName).
			WithHint("take this line out, or write the pack's own recipe under that id"))
		return nil
	case recipes.InCode:
		c.report.Add(diag.Warnf(image.At, "missing-recipe", "the recipe %s is in the mod's code, so there is nothing to draw", diag.Quote(id)).
			WithHint("write it under that id in " + written.FileName))
	case recipes.Missing:
		if c.recipes != nil {
			hint = c.recipes.Hint(id)
		}
		c.report.Add(diag.Warnf(image.At, "missing-recipe", "no recipe %s", diag.Quote(id)).WithHint(hint))
	}
	return text.Paragraph(text.Say("recipe_missing", text.Value{Name: "id", Content: text.Words(id)}))
}

// withoutStrayRecipes warns of those that stand where only a line fits, such as in a table or a heading, and leaves their captions.
func (c *converter) withoutStrayRecipes(blocks []text.Block) []text.Block {
	if !strings.Contains(c.places.content, recipeScheme) {
		return blocks
	}
	return text.Rewriter{Inline: func(inline text.Inline) text.Inline {
		if !namesRecipe(inline) {
			return inline
		}
		image := inline.(text.Image)
		c.report.Add(diag.Warnf(image.At, "misplaced-recipe", "a recipe does not fit into a table, a heading or a link").WithHint("put it on a line of its own"))
		return text.Span{Text: image.Caption}
	}}.Blocks(blocks)
}

// writtenRecipe returns the recipe that a fenced block holds. It returns nil for any other block, and for one with
// a mistake, which is then shown as typed.
func (c *converter) writtenRecipe(node ast.Node) text.Block {
	fenced, isFenced := node.(*ast.FencedCodeBlock)
	if !isFenced || string(fenced.Language(c.source)) != recipeLanguage || fenced.Lines().Len() == 0 {
		return nil
	}
	r := written.Parse(string(fenced.Lines().Value(c.source)), c.places.at(fenced.Lines().At(0).Start, 0), c.report)
	if r == nil {
		return nil
	}
	return text.Recipe{Recipe: r, Caption: strings.TrimSpace(strings.TrimPrefix(string(fenced.Info.Value(c.source)), recipeLanguage))}
}
