package progress

import (
	"slices"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// maskTexts takes out of each page what is not reached yet, and keeps only those unlisted pages that the rest link to.
func (m *masker) maskTexts() {
	t := &textMasker{masker: m, linked: map[string]bool{}}
	m.masked.Front = t.page(m.whole.Front, true)
	for _, category := range m.masked.Categories {
		category.Page = t.page(category.Page, true)
		for i, scenery := range category.Backdrop {
			if to, ok := scenery.Link.(text.Reference); ok && !t.isNamed(to) {
				category.Backdrop[i].Link = nil
			}
		}
	}
	for _, entry := range m.masked.Entries {
		entry.Page = t.page(entry.Page, m.maskedStates.Entry(entry) == Completed)
	}
	articles := make([]*book.Article, len(m.whole.Articles))
	for isGrowing := true; isGrowing; {
		isGrowing = false
		for i, article := range m.whole.Articles {
			if articles[i] == nil && (!article.Unlisted || t.linked[article.Name]) {
				shown := *article
				shown.Page, articles[i], isGrowing = t.page(article.Page, true), &shown, true
			}
		}
	}
	m.masked.Articles = slices.DeleteFunc(articles, func(article *book.Article) bool { return article == nil })
}

type textMasker struct {
	*masker
	linked map[string]bool // the articles that the pages so far lead to
}

func (t *textMasker) page(page book.Page, isCompleted bool) book.Page {
	content := *page.Content
	content.Body = text.Rewriter{Inline: t.inline, Block: func(block text.Block) text.Block {
		_, waits := block.(text.AfterCompletion)
		if locked, isLocked := block.(text.Locked); waits && !isCompleted || isLocked && !t.states.HasFact(locked.Fact) {
			return nil
		}
		return block
	}}.Blocks(content.Body)
	for inline := range text.Inlines(content.Body) {
		if to, ok := inline.(text.Reference); ok && to.Kind == text.ToArticle {
			t.linked[to.ID] = true
		}
	}
	page.Content = &content
	return page
}

// inline empties a link to what is masked: its words, pictures and items are as secret as its target.
func (t *textMasker) inline(inline text.Inline) text.Inline {
	if to, ok := inline.(text.Reference); ok && to.MayHideWords() && !t.isNamed(to) {
		return text.Reference{Kind: to.Kind, ID: to.ID}
	}
	return inline
}

func (t *textMasker) isNamed(to text.Reference) bool {
	return !to.Kind.CanBeMasked() || to.Kind == text.ToEntry && t.masked.EntryByID[to.ID] != nil || to.Kind == text.ToCategory && t.masked.CategoryByID[to.ID] != nil
}
