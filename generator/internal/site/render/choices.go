package render

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// choice is the items that will do for a tag, an ore name or a list of alternatives.
// A page shows the first. Scripts load the rest on demand, so that a page does not grow with the pack.
type choice struct {
	members []item.Stack
	hasMore bool
	key     string // "" unless there are several to show
}

var tagKinds = map[item.Kind]recipes.TagKind{item.Tag: recipes.ItemTag, item.FluidTag: recipes.FluidTag, item.OreName: recipes.OreName}

// plainTag is an ingredient that brings no list and no data of its own. A book has thousands, and few that differ.
type plainTag struct {
	kind         item.Kind
	name, member string
}

func (s *Site) choiceOf(ingredient item.Ingredient) choice {
	switch {
	case ingredient.Kind == item.Item || ingredient.Kind == item.Fluid:
		return choice{members: []item.Stack{ingredient.Stack}}
	case len(ingredient.Options) > 0 || ingredient.Stack.Tags != nil || ingredient.Stack.Variant != "":
		return s.findChoice(ingredient)
	}
	return s.choices.Get(plainTag{ingredient.Kind, ingredient.Name, ingredient.Stack.String()}, func(plainTag) choice { return s.findChoice(ingredient) })
}

func (s *Site) findChoice(ingredient item.Ingredient) choice {
	var c choice
	s.gather(&c, ingredient)
	// What the source itself names goes first. Failing that, the first member that has a picture does.
	if ingredient.Stack.Name == "" {
		if at := slices.IndexFunc(c.members, s.hasPicture); at > 0 {
			c.members = slices.Concat(c.members[at:at+1], c.members[:at], c.members[at+1:])
		}
	}
	if len(c.members) > 1 {
		c.key = c.digest()
	}
	return c
}

// digest names a choice by its content, so a page never gets another's list from a file that is an edition older.
// Its first character names that file.
func (c choice) digest() string {
	content := []byte(strconv.FormatBool(c.hasMore))
	for _, member := range c.members {
		content = append(content, "\n"+member.String()+member.Variant+ownName(member)...)
	}
	sum := sha256.Sum256(content)
	return strings.ToLower(base32.HexEncoding.EncodeToString(sum[:5]))
}

// first is the item that the slot shows, as the item index knows it.
func (c choice) first() (id item.ID, isKnown bool) {
	if len(c.members) == 0 {
		return item.ID{}, false
	}
	return c.members[0].Spec.First(), true
}

// only returns the one member of a tag that has no other. An ore name may always have more, since mods fill them in code.
func (c choice) only(of item.Ingredient) (item.Stack, bool) {
	if len(c.members) != 1 || of.Kind != item.Tag && of.Kind != item.FluidTag {
		return item.Stack{}, false
	}
	// The game's own tags hold its own items too, though its jar is not at hand.
	return c.members[0], !strings.HasPrefix(of.Name, "minecraft:") || strings.Contains(c.members[0].Name, "minecraft:")
}

func (s *Site) hasPicture(stack item.Stack) bool {
	return s.Icons.show(book.Icon{Item: stack.First()}).image != nil
}

func (s *Site) gather(c *choice, ingredient item.Ingredient) {
	c.add(ingredient.Stack)
	for _, option := range ingredient.Options {
		s.gather(c, option)
	}
	if kind, isTag := tagKinds[ingredient.Kind]; isTag {
		members, hasMore := s.Recipes.MembersAndMore(kind, ingredient.Name)
		if len(members) == 0 && kind == recipes.ItemTag { // recipes write a tag of blocks in the same way
			members, hasMore = s.Recipes.MembersAndMore(recipes.BlockTag, ingredient.Name)
		}
		c.hasMore = c.hasMore || hasMore
		c.add(members...)
	}
}

func (c *choice) add(stacks ...item.Stack) {
	for _, stack := range stacks {
		switch {
		case stack.Name == "" || slices.ContainsFunc(c.members, func(known item.Stack) bool { return known.First() == stack.First() }):
		case len(c.members) == limit.TagMembers:
			c.hasMore = true
		default:
			c.members = append(c.members, stack)
		}
	}
}

func (e *edition) appendChoices(files []output.File) []output.File {
	byFile := map[string][]string{}
	for key := range e.site.making().choices {
		byFile[key[:1]] = append(byFile[key[:1]], key)
	}
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		files = append(files, dataFile(e.dir+choicesFile+name+".js", func() any { return e.choicesData(byFile[name]) }))
	}
	return files
}

// choiceData is in choices-<character>.js; themes/default/js/lib/choices.js has the same type.
type choiceData struct {
	Members []memberData `json:"members"`
	HasMore bool         `json:"more,omitempty"`
}

type memberData struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Icon      iconData `json:"icon"`
	IsIndexed bool     `json:"indexed,omitempty"`
}

func (e *edition) choicesData(keys []string) any {
	making, all := e.site.making(), map[string]choiceData{}
	for _, key := range keys {
		c := making.choices[key]
		data := choiceData{HasMore: c.hasMore}
		for _, stack := range c.members {
			id := stack.First()
			member := memberData{ID: id.Short(), Name: plainTitle(cmp.Or(ownName(stack), e.itemName(id))), Icon: e.site.iconData(book.Icon{Item: id})}
			member.IsIndexed = making.indexed()[stack.Spec.First()]
			data.Members = append(data.Members, member)
		}
		all[key] = data
	}
	return all
}
