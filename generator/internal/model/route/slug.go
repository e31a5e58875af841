package route

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestSlug, in bytes, keeps whole paths within the 260 characters that Windows programs expect.
const longestSlug = 80

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// namespace gives each id of one folder a file name of its own.
type namespace struct {
	ids      map[string]bool
	reserved []string
}

func newNamespace(reservedPages ...string) *namespace {
	return &namespace{ids: map[string]bool{}, reserved: reservedPages}
}

func (n *namespace) add(id string) { n.ids[id] = true }

func (n *namespace) only(id string) string {
	n.add(id)
	return n.slugs()[id]
}

// slugs settles clashes. An id that is its own slug keeps it; the others get a suffix made from the id,
// so that it does not depend on order. The suffix follows a "~", which no slug holds.
func (n *namespace) slugs() map[string]string {
	slugs, claims := make(map[string]string, len(n.ids)), make(map[string]int, len(n.ids))
	for id := range n.ids {
		slugs[id] = slugOf(id)
		claims[slugs[id]]++
	}
	for id, slug := range slugs {
		if claims[slug] > 1 && slug != id || !n.isFree(slug) {
			slugs[id] = fmt.Sprintf("%s~%08x", slug, crc32.ChecksumIEEE([]byte(id)))
		}
	}
	return slugs
}

func (n *namespace) isFree(slug string) bool {
	for _, page := range n.reserved {
		if strings.TrimSuffix(page, ".html") == slug {
			return false
		}
	}
	return slug != "" && (len(slug) > len("com1") || !windowsDevice.MatchString(slug))
}

func isPlain(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '_' || r == '-'
}

// slugOf keeps the letters and digits of any script, in the one form that every file system agrees on.
func slugOf(id string) string {
	if len(id) <= longestSlug && !strings.ContainsFunc(id, func(r rune) bool { return !isPlain(r) }) {
		return id
	}
	words := strings.FieldsFunc(strings.ToLower(strings.ToUpper(norm.NFC.String(id))), func(r rune) bool {
		return r != '_' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	slug := strings.Join(words, "-")
	return strings.ToValidUTF8(slug[:min(len(slug), longestSlug)], "")
}
