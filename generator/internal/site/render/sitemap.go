package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"

	"packbook/generator/internal/base/output"
)

// addressesPerSitemap is the protocol's limit. A larger site has an index of several.
const addressesPerSitemap = 50_000

// sitemaps list the pages that have text and that a new reader can open.
func (s *Site) sitemaps() []output.File {
	if s.baseURL == "" {
		return nil
	}
	var listed []listedPage
	for _, e := range s.editions {
		pages := e.pages()
		for i := range pages {
			if pages[i].canOpen && pages[i].content.Content != nil {
				listed = append(listed, listedPage{e, &pages[i]})
			}
		}
	}
	if len(listed) <= addressesPerSitemap {
		return []output.File{sitemap("sitemap.xml", "urlset", "url", listed, listedPage.address)}
	}
	var files []output.File
	var parts []string
	for part := range slices.Chunk(listed, addressesPerSitemap) {
		name := fmt.Sprintf("sitemap-%d.xml", len(files)+1)
		files, parts = append(files, sitemap(name, "urlset", "url", part, listedPage.address)), append(parts, name)
	}
	return append(files, sitemap("sitemap.xml", "sitemapindex", "sitemap", parts, func(name string) string { return s.baseURL + name }))
}

type listedPage struct {
	edition *edition
	page    *plannedPage
}

func (l listedPage) address() string { return l.edition.address(l.page.path) }

func sitemap[T any](name, list, member string, members []T, address func(T) string) output.File {
	return output.File{Path: name, Render: func(into *bytes.Buffer) error {
		into.WriteString(xml.Header + "<" + list + ` xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
		for _, one := range members {
			into.WriteString("<" + member + "><loc>")
			if err := xml.EscapeText(into, []byte(address(one))); err != nil {
				return err
			}
			into.WriteString("</loc></" + member + ">\n")
		}
		into.WriteString("</" + list + ">\n")
		return nil
	}}
}
