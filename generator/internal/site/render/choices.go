package render

import (
	"cmp"
	"slices"

	"packbook/generator/internal/base/limit"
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

func (s *Site) choiceOf(ingredient item.Ingredient) choice {
	if ingredient.Kind == item.Item || ingredient.Kind == item.Fluid {
		return choice{members: []item.Stack{ingredient.Stack}}
	}
	var c choice
	s.gather(&c, ingredient)
	// What the source itself names goes first. Failing that, the first member that has a picture does.
	if ingredient.Stack.Name == "" {
		if at := slices.IndexFunc(c.members, s.hasPicture); at > 0 {
			c.members = slices.Concat(c.members[at:at+1], c.members[:at], c.members[at+1:])
		}
	}
	if len(c.members) > 1 {
		ids := make([]string, len(c.members))
		for i, member := range c.members {
			ids[i] = member.String() + member.Variant
		}
		c.key = shardKey(ids, ids, c.hasMore)
	}
	return c
}

// only returns the one member of a tag that has no other. An ore name may always have more, since mods fill them in code.
func (c choice) only(of item.Ingredient) (item.Stack, bool) {
	if len(c.members) != 1 || of.Kind != item.Tag && of.Kind != item.FluidTag {
		return item.Stack{}, false
	}
	return c.members[0], true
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

// choiceData is in choices-?.js; themes/default/js/lib/choices.js has the same type.
type choiceData struct {
	Members []memberData `json:"members"`
	HasMore bool         `json:"more,omitempty"`
}

type memberData struct {
	ID   string   `json:"id"`
	Name string   `json:"name"`
	Icon iconData `json:"icon"`
	// Row is how the item index knows it, if it does.
	Row string `json:"row,omitempty"`
}

func (e *edition) choicesData(keys []string) any {
	making, all := e.site.making(), map[string]choiceData{}
	for _, key := range keys {
		c := making.choices[key]
		data := choiceData{HasMore: c.hasMore}
		for _, stack := range c.members {
			id := stack.First()
			member := memberData{ID: id.Short(), Name: plainTitle(cmp.Or(ownName(stack), e.itemName(id))), Icon: e.site.iconData(book.Icon{Item: id})}
			if making.inBook[id] {
				member.Row = id.String()
			}
			data.Members = append(data.Members, member)
		}
		all[key] = data
	}
	return all
}
