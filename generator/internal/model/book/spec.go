package book

import (
	"cmp"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/rule"
	"packbook/generator/internal/model/text"
)

// CategorySpec is what all locales share of a category.
type CategorySpec struct {
	ID       string
	Parent   string // the category that it lies in, or ""
	Icon     Icon
	Tutorial bool
	Order    int // lower comes first; categories of equal Order follow their dependencies
	// Group says that it is only a heading over the categories within it.
	Group  bool
	IsBook bool // it stands for a Companion
	// Reference says that its entries are there to look up, so none is offered as the next thing to do.
	Reference bool
	// OpenedBy lists the entries of which a player needs any one to get here. As with all links, the rules decide.
	OpenedBy []Dependency
	// Rules gives Visible, Named and Readable. Without them it is visible once something in it is, and open once that is named.
	Rules     *rule.Set
	Padlocked bool // until it is named it shows a padlock, and no outline of its icon
	Internal  bool // no player can ever see it; its own entries are then Internal too
	Backdrop  []Scenery
	Texts     Translations
}

// EntrySpec is what all locales share of an entry.
type EntrySpec struct {
	CategoryID string // its home, which gives its address
	Name       string // its id within the category
	// StableKey is what saves and releases know it by, where that outlives a move to another category. See Key.
	StableKey string
	Icon      Icon
	// Placements are where it is drawn and listed, in its home and elsewhere. Without any it is listed in its home alone.
	Placements   []Placement
	Order        int  // lower comes first; entries of equal Order follow their dependencies
	Alphabetical bool // among those of equal Order it goes by its name, in each language

	After []Dependency
	Quota Quota
	Rules rule.Set
	// Hidden keeps it unseen until it is done, whatever the Rules say of that.
	Hidden bool
	// Internal says that no player can ever see it. It gets no page, but counts in the rules of others.
	Internal  bool
	Padlocked bool // until it is named it shows a padlock, and no outline of its icon

	// What a reader can put into their save to get on: the Rules must test for these.
	Items       []item.Spec // obtaining any one marks it
	Tickable    bool        // a tick marks it
	CompletedBy []string    // facts, all of them
	UnlockedBy  []string    // facts, all of them

	Explains []item.Spec // slots of these items lead here
	Stages   *Stages
	Marks    Marks
	Tags     []Tag
	Texts    Translations
}

// Marks is a set of what a book says about an entry's part in it.
type Marks uint8

// The marks.
const (
	Main       Marks = 1 << iota // it is on the main way through the book
	Repeatable                   // it can be done again
	Optional                     // totals leave it out
	Goalless                     // it is only there to be read, so being done earns it no tick
	Featured                     // the book would have it read before its neighbours
)

// Stages are the levels of an entry that is done by degrees, such as a technology's.
type Stages struct {
	Costs []int64 `json:"costs"` // of each level, from the first
	Given int     `json:"given"` // how many every player starts with
	Unit  string  `json:"unit"`  // the interface's string for a {count} of what they cost
}

// Placement puts an entry into a category. Lengths are in pixels of a map on which a usual entry is 24 wide.
type Placement struct {
	CategoryID    string
	X, Y          float64 // of its centre; Y grows downwards
	Width, Height float64 // 0 where the book has no map
	Shape         string  // circle, square, rsquare, diamond, pentagon, hexagon, octagon, heart, gear or none
	IconScale     float64 // 0 means 1
}

// Scenery is a picture beneath a category's map. It is measured as a Placement is.
type Scenery struct {
	Picture       *text.Picture
	Icon          Icon    // in place of a Picture
	X, Y          float64 // of its centre
	Width, Height float64
	Rotation      float64     // in degrees, clockwise about its centre
	Tint          text.Colour // multiplies its colours; with no picture, it is a plain area
	Transparency  float64     // from 0 to 1
	Tooltip       string      // with § codes
	Link          text.Inline // a text.Link or a text.Reference, or nil
	ShownAfter    string      // the id of an entry that must be done first, or ""
}

// Dependency is a link to an earlier entry. Links are what pages list and draw, and what paths follow.
type Dependency struct {
	ID      string // "<category>.<name>"
	Kind    LinkKind
	Line    LineStyle
	Started bool     // it need only be begun
	Level   int      // how many of its Stages are needed, or 0
	At      diag.Pos // marks the id as the author wrote it
}

// LinkKind says what an entry wants of the one that it links to.
type LinkKind uint8

// The kinds of link.
const (
	Needed    LinkKind = iota
	OneOf              // some of these are needed: see Quota
	Excluding          // doing it shuts this one: see Quota
	ForShow            // it comes before, but decides nothing
)

// LineStyle says when a map draws a link.
type LineStyle uint8

// The styles of line.
const (
	Drawn LineStyle = iota
	DrawnOnHover
	NotDrawn
)

// Quota says how many of an entry's links count.
type Quota struct {
	Least     int // of the OneOf links; 0 means 1
	Most      int // of the OneOf links; 0 means any number
	Tolerated int // how many of the Excluding links may be done
}

// Tag lets readers filter a category's entries, such as by Facet "Race" and Value "Cyborg".
type Tag struct {
	Facet, Value string
}

// Fact is the tag as the answer to one of Draft.Choices.
func (t Tag) Fact() string { return t.Facet + "=" + t.Value }

// FullID is how dependencies, rules and settings name the entry.
func (s *EntrySpec) FullID() string { return EntryID(s.CategoryID, s.Name) }

// Key is what saves and releases know the entry by.
func (s *EntrySpec) Key() string { return cmp.Or(s.StableKey, s.FullID()) }

// EntryID joins a category's id and an entry's name.
func EntryID(category, name string) string { return category + "." + name }
