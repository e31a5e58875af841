package markdown

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// Pages is a folder of Markdown pages: folder/name.md in the default locale, and de_DE/folder/name.md in another.
// A page's name is "folder/name". That of a folder's own page, such as folder/index.md, is "folder".
type Pages struct {
	tree       *source.Tree
	files      []pageFile
	names      map[string]bool
	byWikiName map[string]string // their names, whatever their folder
	static     []string          // sorted
}

// pageFile is where a page lies.
type pageFile struct {
	path   string
	name   string
	dir    string      // less the locale's folder
	locale locale.Code // "" for the default one
}

// FindPages lists the pages, so that any text can link to them. tree may be nil; static is the site's sorted static files.
func FindPages(tree *source.Tree, static []string, report *diag.Report) *Pages {
	p := &Pages{tree: tree, names: map[string]bool{}, byWikiName: map[string]string{}, static: static}
	if tree == nil {
		return p
	}
	paths, err := tree.Walk(".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		report.Add(tree.Unreadable(".", err))
	}
	for _, file := range paths {
		if stem, isPage := cutExtension(file); isPage {
			code, stem := cutLocale(stem)
			p.files = append(p.files, pageFile{file, pageName(stem), path.Dir(stem), code})
			p.names[pageName(stem)] = true
			if short := wikiName(path.Base(pageName(stem))); p.byWikiName[short] == "" {
				p.byWikiName[short] = pageName(stem)
			}
		}
	}
	return p
}

func cutExtension(file string) (stem string, isPage bool) {
	extension := path.Ext(file)
	if strings.EqualFold(extension, ".md") || strings.EqualFold(extension, ".markdown") {
		return strings.TrimSuffix(file, extension), true
	}
	return file, false
}

// cutLocale takes a locale's folder off a path. One such as "how-to" or "to-do" has only the look of a locale.
func cutLocale(file string) (locale.Code, string) {
	top, rest, isInFolder := strings.Cut(file, "/")
	code, isLocale := locale.Parse(top)
	if isInFolder && isLocale && (code.Name() != string(code) || top == string(code) || strings.IndexByte(top, '_') == 2 && len(top) == len(locale.English)) {
		return code, rest
	}
	return "", file
}

func pageName(stem string) string {
	if dir, name := path.Split(stem); dir != "" && slices.Contains([]string{"index", "_index", "readme"}, strings.ToLower(name)) {
		return path.Clean(dir)
	}
	return stem
}

// page is a file whose front matter has been read.
type page struct {
	pageFile
	frontMatter
	body  string
	start diag.Pos
}

// Read parses the pages, less the drafts.
func (p *Pages) Read(options Options, main locale.Code, report *diag.Report) map[string]book.Translations {
	loaded := p.load(main, report)
	// A translation follows its original: it is a draft while that is, and takes its place in the order.
	originals, drafts := map[string]*page{}, map[string]bool{}
	for name, translations := range loaded {
		originals[name] = cmp.Or(translations[main], translations[slices.Min(slices.Collect(maps.Keys(translations)))])
		drafts[name] = originals[name].draft
	}
	options.Pages = p
	ranks, parser := rank(originals), New(options)
	articles := map[string]book.Translations{}
	for name, translations := range loaded {
		for code, page := range translations {
			if page.draft || drafts[name] {
				continue
			}
			if articles[name] == nil {
				articles[name] = book.Translations{}
			}
			body := parser.parse(page.body, page.start, surroundings{p, page.pageFile, drafts}, report)
			article := &book.Content{Locale: code, File: page.start.File, Description: page.description, Rank: ranks[name]}
			article.Title, article.Body = titled(page.title, body)
			articles[name][code] = article
		}
	}
	return articles
}

func (p *Pages) load(main locale.Code, report *diag.Report) map[string]map[locale.Code]*page {
	loaded := map[string]map[locale.Code]*page{}
	for _, file := range p.files {
		at, code := diag.File(p.tree.Path(file.path)), cmp.Or(file.locale, main)
		if twin := loaded[file.name][code]; twin != nil {
			report.Add(diag.Errorf(at, "duplicate-page", "%s is the same page", twin.start.File).WithHint("remove or rename one of them"))
			continue
		}
		data, err := p.tree.Read(file.path, limit.TextFile)
		if err != nil {
			report.Add(p.tree.Unreadable(file.path, err))
			continue
		}
		content, encoding := charset.Decode(data, code)
		if encoding.IsGuess() {
			report.Add(diag.Warnf(at, "not-utf-8", "this file is not UTF-8; it is read as %s", encoding).WithHint(`save it as "UTF-8"`))
		}
		matter, body := readFrontMatter(at.File, content, report)
		if loaded[file.name] == nil {
			loaded[file.name] = map[locale.Code]*page{}
		}
		at.Line = 1 + strings.Count(content[:len(content)-len(body)], "\n")
		loaded[file.name][code] = &page{file, matter, body, at}
	}
	return loaded
}

// titled takes the title from a first-level heading at the top, unless the front matter gives another.
func titled(title string, body []text.Block) ([]string, []text.Block) {
	if len(body) > 0 {
		if heading, ok := body[0].(text.Heading); ok && heading.Level == 1 && heading.Content.Plain() != "" && (title == "" || title == heading.Content.Plain()) {
			return []string{heading.Content.Plain()}, body[1:]
		}
	}
	if title == "" {
		return nil, body
	}
	return []string{title}, body
}

// rank numbers the pages in reading order. In a folder come its own page, its other pages and then its folders,
// each by their order and then by name.
func rank(pages map[string]*page) map[string]int {
	isFolder := map[string]bool{}
	for name := range pages {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			isFolder[dir] = true
		}
	}
	type step struct {
		kind  int
		order float64
		name  string
	}
	steps := map[string][]step{}
	for name := range pages {
		for part := name; part != "."; part = path.Dir(part) {
			next := step{order: unordered, name: part}
			if isFolder[part] {
				next.kind = 1
			}
			if page := pages[part]; page != nil {
				next.order = page.order
			}
			steps[name] = slices.Insert(steps[name], 0, next)
		}
	}
	ranks := map[string]int{}
	for i, name := range slices.SortedFunc(maps.Keys(pages), func(a, b string) int {
		return slices.CompareFunc(steps[a], steps[b], func(a, b step) int {
			return cmp.Or(a.kind-b.kind, cmp.Compare(a.order, b.order), strings.Compare(a.name, b.name))
		})
	}) {
		ranks[name] = i + 1
	}
	return ranks
}
