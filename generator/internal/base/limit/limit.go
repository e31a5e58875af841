// Package limit states how much input packbook accepts. docs/limits.md lists the same figures.
package limit

import "fmt"

// Sizes in bytes.
const (
	TextFile        = 4 << 20   // a guide's page, a Markdown page, site.toml, a save
	DataFile        = 64 << 20  // JSON, XML, CSV, a picture or a structure, once unpacked
	StaticFile      = 512 << 20 // one file of site/static
	OnePagePictures = 200 << 20 // all pictures of a one-file edition
	ArchiveContent  = 2 << 30   // all that is unpacked from one archive
)

// Counts.
const (
	Entries        = 200_000    // in one locale
	HeadLines      = 2000       // before a page's [text]
	TextParts      = 100_000    // lines, item slots or table cells in one page
	TitleLength    = 1000       // bytes in one line of a title, which every page that links there repeats
	LinksOnALine   = 200        // of Markdown
	AddressLength  = 2000       // bytes in a Markdown link
	Footnotes      = 5000       // notes and their marks, in one page
	FrontMatter    = 65_536     // bytes at the top of a Markdown page
	Diagnostics    = 500        // that are reported for one file
	Locales        = 200        // in one book
	Nesting        = 512        // of NBT, JSON, XML and Markdown
	MarkdownMarks  = 10_000     // brackets, stars and the like in one paragraph, list or table
	ArchiveMembers = 500_000    // in one archive
	ImagePixels    = 16_777_216 // in one picture: 4096 by 4096
	StructureCells = 16_777_216 // in one structure: 256 cubed
)

// Error reports input past a limit.
type Error struct {
	// What is the limit in words, such as "4 MB" or "512 levels of nesting".
	What string
}

func (e Error) Error() string { return "it is past the limit of " + e.What }

// Bytes returns the error for something larger than limit bytes.
func Bytes(limit int64) error {
	if limit < 1<<20 {
		return Error{fmt.Sprintf("%d KB", limit>>10)}
	}
	return Error{fmt.Sprintf("%d MB", limit>>20)}
}

// Count returns the error for more than limit of unit, a plural noun.
func Count(limit int, unit string) error { return Error{fmt.Sprintf("%d %s", limit, unit)} }
