package history

import "slices"

// Change is one entry in two releases. Old is nil if it was added, and New if it was removed.
type Change struct {
	Old, New *Page
}

// Field is a part of an entry that can change.
type Field struct {
	Name     string // "title", "text", "tasks", "rewards" or "after"
	Old, New Text
	IsSecret bool // it is Page.Secret, which is also named "text"
}

// IsList reports whether the field's lines are members, whose order means nothing, and not prose.
func (f Field) IsList() bool { return f.Name != "title" && f.Name != "text" }

// Compare lists the entries that differ: the newer release's in its reading order, and then the removed ones.
func Compare(older, newer *Release) (changes []Change) {
	left := older.ByKey()
	for _, page := range newer.Pages {
		if change := newChange(left[page.Key], page); page.Key.Kind() == Entry && change.matters() {
			changes = append(changes, change)
		}
		delete(left, page.Key)
	}
	for _, page := range older.Pages {
		if left[page.Key] != nil && page.Key.Kind() == Entry {
			changes = append(changes, Change{Old: page})
		}
	}
	return changes
}

// newChange counts what the newer page keeps secret as having been so before. Else hiding a text would show it, as removed.
func newChange(older, newer *Page) Change {
	if older == nil || older == newer || len(newer.Secret) == 0 {
		return Change{older, newer}
	}
	then := *older
	then.Text = older.Text.without(newer.Secret.without(older.Secret))
	then.Secret = slices.Concat(older.Text.without(then.Text), older.Secret)
	return Change{&then, newer}
}

func (c Change) matters() bool {
	return c.Old != c.New && (c.Old == nil || c.New == nil || c.IsMove() || len(c.Fields()) > 0)
}

// Page is the entry as it was last.
func (c Change) Page() *Page {
	if c.New == nil {
		return c.Old
	}
	return c.New
}

// IsMove reports whether the entry has another id now.
func (c Change) IsMove() bool { return c.Old != nil && c.New != nil && c.Old.ID != c.New.ID }

// Fields lists what differs in an entry that both releases have.
func (c Change) Fields() []Field {
	if c.Old == nil || c.New == nil {
		return nil
	}
	return slices.DeleteFunc([]Field{
		{"title", c.Old.Title, c.New.Title, false},
		{"text", c.Old.Text, c.New.Text, false},
		{"text", c.Old.Secret, c.New.Secret, true},
		{"tasks", c.Old.Tasks, c.New.Tasks, false},
		{"rewards", c.Old.Rewards, c.New.Rewards, false},
		{"after", c.Old.After, c.New.After, false},
	}, func(f Field) bool { return f.Old.equal(f.New) || f.IsList() && len(f.Members()) == 0 })
}

// Mask returns the change as it is for a reader who may read the entry and knows only of some pages. It may then be none.
func (c Change) Mask(isKnown func(Key) bool) (masked Change, matters bool) {
	mask := func(page *Page) *Page {
		if page == nil {
			return nil
		}
		page = page.withKeys(func(key Key) Key {
			if isKnown(key) {
				return key
			}
			return Masked
		})
		page.Secret = nil
		page.After = slices.DeleteFunc(page.After, func(line Line) bool { return len(line) > 0 && line[0].Link == Masked })
		return page
	}
	masked = Change{mask(c.Old), mask(c.New)}
	return masked, masked.matters()
}
