package render

import "html/template"

// The types in this file are what templates receive. Themes rely on them: see docs/themes.md.

// PageView is one page of the site. Its fields are flat because templates find those fastest.
type PageView struct {
	Kind       string            // the template's name without ".html"
	Attributes template.HTMLAttr // for <html>: language, direction and what the scripts need
	Body       template.HTMLAttr // for <body>
	Head       template.HTML     // the title, styles, script and meta tags
	Header     template.HTML     // header.html, rendered
	Footer     template.HTML     // footer.html, rendered
	Languages  template.HTML     // links to this page in every locale; empty if there is only one
	Base       string            // leads to the locale's folder
	Root       string            // leads to the site's top

	Banner   template.HTML // front: the author's picture
	Crumbs   template.HTML // links to the pages above this one
	Heading  template.HTML // icon, title and subtitles
	Text     template.HTML // with its figures
	Fallback bool          // the text is not translated
	// PartlyTranslated says that some of the text is not.
	PartlyTranslated bool
	EditURL          string
	Translates       bool          // EditURL starts the translation
	Changed          template.HTML // entry: a link that says in which version it last changed

	// Each of these is a series of <li>.
	Items      template.HTML // entry: what completes it
	Requires   template.HTML // entry; on a category, the entries that open it
	UnlockedBy template.HTML // entry: the advancements that open it
	Unlocks    template.HTML // entry
	Previous   template.HTML // entry and category
	Next       template.HTML // entry and category
	Start      template.HTML // front: the entry that a new player begins with
	Entries    template.HTML // category
	Categories template.HTML // front; on a category, those within it
	Books      template.HTML // front: the books beside the first
	Articles   template.HTML // front

	RequiresTitle string   // entry: "Requires any one of"
	Count         string   // front and category: "3/10", where the game would show it
	Filters       []Filter // category
	Groups        []Group  // front
	TreeURL       string   // entry and category
	HasMap        bool     // entry and category: TreeURL leads to the author's map, on the category's own page
}

// Group is categories under a heading. They are not among the front page's Categories.
type Group struct {
	Title      template.HTML
	Categories template.HTML // a series of <li>
}

// Filter is one way to narrow a category's entries.
type Filter struct {
	Facet  string
	Values []string
}

// Frame is what header.html and footer.html receive.
type Frame struct {
	Title    string
	Logo     string // an address, or ""
	Links    []Link
	Pages    []Link // "What's new" and the translators' page, where the site has them
	Footer   template.HTML
	Base     string
	Root     string
	Snapshot bool // the site was built with --spoilers omit, so readers have no progress
}

// Link is a titled address.
type Link struct {
	Title, URL string
}

// Standalone is what root.html, 404.html and redirect.html receive.
type Standalone struct {
	Attributes template.HTMLAttr
	Head       template.HTML
	Title      string
	Links      template.HTML // root: each locale's front page, as <li>
	Target     string        // 404: the front page; redirect: the new address
}

// OneFile is what book.html, the one-file edition, receives.
type OneFile struct {
	Attributes template.HTMLAttr
	Body       template.HTMLAttr
	Head       template.HTML
	Icons      template.HTML // the definitions that slots refer to
	Logo       template.URL  // or ""
	Footer     template.HTML // footer.html, rendered
	Pages      []*Section
	// Spoilers is the whole book, where Pages is only what a new player may read.
	Spoilers []*Section
}

// Section is a page of a OneFile.
type Section struct {
	*PageView
	Anchor   string
	Contents template.HTML // front: an <li> for each category, with a list of its entries
}
