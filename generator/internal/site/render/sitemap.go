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
	var addresses []string
	for _, e := range s.editions {
		for _, page := range e.pages() {
			if page.canOpen && page.content.Content != nil {
				addresses = append(addresses, e.address(page.path))
			}
		}
	}
	if len(addresses) <= addressesPerSitemap {
		return []output.File{sitemap("sitemap.xml", "urlset", "url", addresses)}
	}
	var files []output.File
	var parts []string
	for part := range slices.Chunk(addresses, addressesPerSitemap) {
		name := fmt.Sprintf("sitemap-%d.xml", len(files)+1)
		files, parts = append(files, sitemap(name, "urlset", "url", part)), append(parts, s.baseURL+name)
	}
	return append(files, sitemap("sitemap.xml", "sitemapindex", "sitemap", parts))
}

func sitemap(name, list, member string, addresses []string) output.File {
	return output.File{Path: name, Render: func(into *bytes.Buffer) error {
		into.WriteString(xml.Header + "<" + list + ` xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
		for _, address := range addresses {
			into.WriteString("<" + member + "><loc>")
			if err := xml.EscapeText(into, []byte(address)); err != nil {
				return err
			}
			into.WriteString("</loc></" + member + ">\n")
		}
		into.WriteString("</" + list + ">\n")
		return nil
	}}
}
