package techtree

import (
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// page is what one file says.
type page struct {
	content  string
	encoding charset.Encoding
	head
	body *body // nil until every head is read
}

// loadFiles reads all heads, then all texts: whether "logx2" is two logs depends on the items that the heads name.
func loadFiles(in format.Input, folders []*folder) {
	var files []*file
	for _, folder := range folders {
		files = append(files, folder.files...)
	}
	// A preview keeps the files of the folders that have not changed, and so their pages.
	unread := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.page != nil })
	parallel.Each(batches(unread), func(batch []*file) {
		in.Files.ReadMany(batch[0].dir, func(read func(string, int64) ([]byte, error)) {
			for _, f := range batch {
				f.page = source.Remember(in.Memo, f.shown, func() *page { return readPage(f, read) })
			}
		})
	})

	named := sync.OnceValue(func() map[string]bool { return itemsInHeads(files) })
	knows := func(name string) bool { return named()[name] || in.Assets.KnowsItem(name) }
	parallel.Each(files, func(f *file) {
		if f.body == nil || f.body.dependsOnOthers {
			f.body = parseText(in, f, knows)
		}
	})
}

func itemsInHeads(files []*file) map[string]bool {
	named := map[string]bool{}
	for _, f := range files {
		named[f.icon.Name] = true
		for _, spec := range f.items {
			named[spec.Name] = true
		}
	}
	return named
}

// batches splits files into runs that lie in one folder, short enough to keep every core busy.
func batches(files []*file) [][]*file {
	const longest = 128
	var all [][]*file
	for len(files) > 0 {
		length := 1
		for length < min(longest, len(files)) && files[length].dir == files[0].dir {
			length++
		}
		all, files = append(all, files[:length]), files[length:]
	}
	return all
}

func readPage(f *file, read func(string, int64) ([]byte, error)) *page {
	p := &page{}
	data, err := read(f.fileName, limit.TextFile)
	if err == nil {
		p.content, p.encoding = charset.Decode(data, f.code)
		err = checkLength(p.content)
	}
	if err == nil {
		if p.head = parseHead(f, p.content, forgiving, p.encoding); len(p.title)+len(p.items)+len(p.after) > limit.HeadLines {
			err = limit.Count(limit.HeadLines, "lines before [text]")
		}
	}
	if err != nil {
		return &page{body: &body{}, head: head{unreadable: true, found: []diag.Diagnostic{source.Unreadable(f.shown, err)}}}
	}
	return p
}

func checkLength(content string) error {
	if len(content) > limit.TextParts && strings.Count(content, "\n")+strings.Count(content, embedMark)/2 > limit.TextParts {
		return limit.Count(limit.TextParts, "lines and item slots")
	}
	return nil
}

func parseText(in format.Input, f *file, knows func(string) bool) *body {
	if in.Markdown == nil {
		return parseBody(f.shown, f.textLine, f.text, in.KeepLineBreaks, knows)
	}
	var report diag.Report
	blocks := in.Markdown(f.text, diag.Pos{File: f.shown, Line: f.textLine}, &report)
	return &body{blocks: blocks, found: report.Sorted(), isMarkdown: true}
}

// words is the file's part in the book.
func (f *file) words() *book.Content {
	return &book.Content{Locale: f.code, Title: f.title, Body: f.body.blocks, File: f.shown, Figures: f.figures, SelfContained: !f.body.isMarkdown}
}

// diagnostics is all that is wrong with the file by itself.
func (f *file) diagnostics() []diag.Diagnostic {
	if f.unreadable {
		return f.found
	}
	found := slices.Concat(f.found, f.body.found)
	at := diag.File(f.shown)
	const resave = `save it as "UTF-8", without a byte order mark (BOM)`
	switch {
	case f.encoding == charset.UTF8WithMark:
		found = append(found, diag.Gamef(at, "byte-order-mark", "the game reads the byte order mark as part of the first line, and shows that line as the title").WithHint(resave))
	case strings.ContainsRune(f.content, 0):
		found = append(found, diag.Warnf(at, "not-utf-8", "this file holds zero bytes, as UTF-16 without a byte order mark does, so it is misread").WithHint(resave))
	case f.encoding == charset.UTF16:
		found = append(found, diag.Gamef(at, "utf-16", "the game fails to load a UTF-16 file").WithHint(resave))
	case f.encoding.IsGuess():
		found = append(found, diag.Warnf(at, "not-utf-8", "this file is not UTF-8, so the game fails to load it; it is read as %s", f.encoding).WithHint(resave))
	}
	if f.ignoredByGame() {
		found = append(found, diag.Gamef(at, "extension-case", "the game ignores this file").WithHint("end its name with .txt in lower case"))
	}
	if len(f.body.blocks) == 0 {
		found = append(found, diag.Gamef(at, "no-text", "opening a page that has no text crashes the game").WithHint("add [text] and at least one line below it"))
	}
	return found
}

// body is a parsed [text] section.
type body struct {
	blocks     []text.Block
	found      []diag.Diagnostic
	isMarkdown bool
	// dependsOnOthers is set if the reading could change when another file does.
	dependsOnOthers bool
}
