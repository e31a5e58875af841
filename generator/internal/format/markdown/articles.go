package markdown

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// ReadArticles reads a folder of Markdown pages: name.md in the default locale, and de_DE/name.md in another.
func (p *Parser) ReadArticles(pages *source.Tree, main locale.Code, report *diag.Report) map[string]book.Translations {
	files, err := pages.Walk(".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		report.Add(pages.Unreadable(".", err))
	}
	articles := map[string]book.Translations{}
	for _, file := range files {
		if !strings.EqualFold(path.Ext(file), ".md") {
			continue
		}
		at := diag.File(pages.Path(file))
		dir, name := path.Split(strings.TrimSuffix(file, path.Ext(file)))
		code, isLocale := locale.Parse(strings.TrimSuffix(dir, "/"))
		if dir == "" {
			code = main
		} else if !isLocale {
			report.Add(diag.Warnf(at, "page-in-folder", "this page is ignored, since its folder is not a locale").WithHint("move it up into " + pages.Path(".")))
			continue
		}
		if twin := articles[name][code]; twin != nil {
			report.Add(diag.Errorf(at, "duplicate-page", "%s is the same page", twin.File).WithHint("remove one of them"))
			continue
		}
		data, err := pages.Read(file, limit.TextFile)
		if err != nil {
			report.Add(pages.Unreadable(file, err))
			continue
		}
		if articles[name] == nil {
			articles[name] = book.Translations{}
		}
		articles[name][code] = p.article(data, at.File, code, report)
	}
	return articles
}

// article takes its title from a first-level heading at the top.
func (p *Parser) article(data []byte, file string, code locale.Code, report *diag.Report) *book.Content {
	content, encoding := charset.Decode(data, code)
	if encoding.IsGuess() {
		report.Add(diag.Warnf(diag.File(file), "not-utf-8", "this file is not UTF-8; it is read as %s", encoding).WithHint(`save it as "UTF-8"`))
	}
	article := &book.Content{Locale: code, File: file, Body: p.Parse(content, diag.Pos{File: file, Line: 1}, report)}
	if len(article.Body) > 0 {
		if heading, ok := article.Body[0].(text.Heading); ok && heading.Level == 1 && heading.Content.Plain() != "" {
			article.Title, article.Body = []string{heading.Content.Plain()}, article.Body[1:]
		}
	}
	return article
}
