package publish

import (
	"cmp"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/once"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/project/load"
)

// longestAddress is below what GitHub accepts, also through its sign-in page.
const longestAddress = 4000

// editor links pages to their files in the author's repository.
type editor struct {
	pattern   string // with {path}
	top, here string // the project's folder, which is the one above the site's, and the working folder
	pages     string // the folder of the Markdown pages
	draft     *book.Draft
	// mayQuote says that a file's whole text may be published.
	mayQuote bool

	onDisk    once.Map[string, bool]
	spellings once.Map[localeIn, string]
	langFiles once.Map[locale.Code, string]
}

type localeIn struct {
	dir  string
	code locale.Code
}

// editLinks returns render.Input.EditURL.
func (p *Publisher) editLinks(g *load.Guide) func(book.Page, locale.Code) (string, bool) {
	s := &p.Settings
	top, err := filepath.Abs(filepath.Join(p.SiteDir, ".."))
	here, hereErr := filepath.Abs(".")
	if s.EditURL == "" || err != nil || hereErr != nil {
		return func(book.Page, locale.Code) (string, bool) { return "", false }
	}
	e := &editor{
		pattern: s.EditURL, top: top, here: here, pages: filepath.ToSlash(p.InSite(load.PagesDir)), draft: g.Draft,
		mayQuote: s.Spoilers == config.Show && len(s.Drafts) == 0,
	}
	if !strings.Contains(e.pattern, "{path}") {
		e.pattern = strings.TrimSuffix(e.pattern, "/") + "/{path}"
	}
	return e.link
}

func (e *editor) link(page book.Page, code locale.Code) (address string, translates bool) {
	if !e.onDisk.Get(page.File, exists) { // such as a page in a mod's jar
		return "", false
	}
	if page.Fallback {
		if address = e.translate(page.File, code); address != "" {
			return address, true
		}
	}
	return e.edit(page.File), false
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

// inRepository is a file's path from the project's top, or "".
func (e *editor) inRepository(file string) string {
	if !filepath.IsAbs(file) {
		file = filepath.Join(e.here, file)
	}
	within, err := filepath.Rel(e.top, file)
	if err != nil || !filepath.IsLocal(within) {
		return ""
	}
	return filepath.ToSlash(within)
}

func (e *editor) edit(file string) string {
	within := e.inRepository(file)
	if within == "" {
		return ""
	}
	return strings.ReplaceAll(e.pattern, "{path}", route.Escape(within))
}

// translate leads to the file that a page's translation belongs in, or to the host's form that creates it.
func (e *editor) translate(original string, code locale.Code) string {
	file := e.counterpart(original, code)
	if file == "" {
		file = e.langFiles.Get(code, e.findLangFile)
	}
	if file == "" || e.inRepository(file) == "" {
		return ""
	}
	if e.onDisk.Get(file, exists) {
		return e.edit(file)
	}
	// In order, these are GitLab, Gitea or Forgejo, and GitHub.
	for _, host := range []struct{ edit, create, name, content string }{
		{"/-/edit/", "/-/new/", "file_name", "content"}, {"/_edit/", "/_new/", "filename", "value"}, {"/edit/", "/new/", "filename", "value"},
	} {
		start, rest, _ := strings.Cut(e.pattern, "{path}")
		at := strings.LastIndex(start, host.edit)
		if at < 0 || rest != "" {
			continue
		}
		address := start[:at] + host.create + strings.TrimSuffix(start[at+len(host.edit):], "/") + "?" + host.name + "=" + url.QueryEscape(e.inRepository(file))
		if quoted := e.quote(original); quoted != "" && len(address)+len(quoted) < longestAddress {
			address += "&" + host.content + "=" + quoted
		}
		return address
	}
	return ""
}

func (e *editor) quote(file string) string {
	if !e.mayQuote {
		return ""
	}
	data, _ := source.ReadFile(file, longestAddress) // without it, the form starts empty
	content, _ := charset.Decode(data, e.draft.Default)
	return url.QueryEscape(content)
}

// counterpart is the same file in another locale, where its path names the default one or it is a Markdown page.
func (e *editor) counterpart(original string, code locale.Code) string {
	parts := strings.Split(original, "/")
	for i, part := range slices.Backward(parts) {
		if stem, isNamed := namesLocale(part, e.draft.Default); isNamed {
			// The locale may have a folder already, in another spelling.
			spelling := e.spellings.Get(localeIn{strings.Join(parts[:i], "/"), code}, existingSpelling)
			if spelling == "" && stem == strings.ToLower(stem) {
				spelling = strings.ToLower(string(code))
			}
			parts[i] = cmp.Or(spelling, string(code)) + path.Ext(part)
			return strings.Join(parts, "/")
		}
	}
	if name, isPage := strings.CutPrefix(original, e.pages+"/"); isPage {
		return path.Join(e.pages, cmp.Or(e.spellings.Get(localeIn{e.pages, code}, existingSpelling), string(code)), name)
	}
	return ""
}

func namesLocale(name string, code locale.Code) (stem string, ok bool) {
	stem = strings.TrimSuffix(name, path.Ext(name))
	named, _ := locale.Parse(stem)
	return stem, named == code
}

func existingSpelling(in localeIn) string {
	children, _ := os.ReadDir(cmp.Or(in.dir, ".")) // then it has none
	for _, child := range children {
		if stem, isNamed := namesLocale(child.Name(), in.code); isNamed {
			return stem
		}
	}
	return ""
}

// findLangFile serves where the original text is in the quests' own files, and a locale's is in one file of its name.
func (e *editor) findLangFile(code locale.Code) string {
	for _, entry := range e.draft.Entries {
		if own := entry.Texts[code]; own != nil {
			if _, isNamed := namesLocale(path.Base(own.File), code); isNamed {
				return own.File
			}
		}
	}
	return ""
}
