package render

import (
	"cmp"
	"slices"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// The data of goals, paths and "My progress"; themes/default/js/lib/companion has the same types.

const (
	// mostThingsNamed keeps a need to a line or two. The entry's own page lists them all.
	mostThingsNamed = 2
	// mostVariantsNamed bounds a range such as 0-32767.
	mostVariantsNamed = 256
)

type needData struct {
	Any    []thingData `json:"any"`
	Others int         `json:"others,omitempty"`
}

type thingData struct {
	ID     string   `json:"id"`
	Item   string   `json:"item,omitempty"` // in the item index
	Name   string   `json:"name"`
	Icon   iconData `json:"icon"`
	Amount int64    `json:"amount"`
	Fluid  bool     `json:"fluid,omitempty"`
}

// needsData lists, by entry, what a player must gather for those of a category.
func (e *edition) needsData(category *book.Category) any {
	byEntry := make(map[string][]needData, len(category.Entries))
	for _, entry := range category.Entries {
		for _, alternatives := range entry.Needs() {
			need := needData{Others: max(len(alternatives)-mostThingsNamed, 0)}
			for _, thing := range alternatives[:len(alternatives)-need.Others] {
				need.Any = append(need.Any, e.thingData(thing))
			}
			byEntry[entry.ID] = append(byEntry[entry.ID], need)
		}
	}
	return byEntry
}

func (e *edition) thingData(thing item.Ingredient) thingData {
	name := text.Strip(e.ingredientName(thing))
	data := thingData{
		ID: cmp.Or(thing.Name, name), Name: name, Icon: e.site.iconData(book.Icon{Item: thing.Shown().First()}),
		Amount: max(thing.Amount, 1), Fluid: thing.Kind == item.Fluid,
	}
	if thing.Kind == item.Item {
		data.ID, data.Item = thing.Stack.String(), thing.Stack.First().Short()
		if thing.Stack.Variant != "" {
			data.ID += " " + name // bees and potions are one item with many names
		}
	}
	return data
}

// factsData lists what a reader may tick besides entries.
func (e *edition) factsData() any {
	facts := make([]cardData, len(e.Facts))
	for i, fact := range e.Facts {
		facts[i] = e.cardData(&card{Page: fact.Page, id: fact.ID, label: fact.Heading(fact.ID), icon: fact.Icon})
		facts[i].Parent = fact.Parent
	}
	return facts
}

// namesData lets a reader type what they found. English names count too, since many mods have no others.
func (e *edition) namesData() any {
	type named struct {
		Item  string   `json:"item"`
		Names []string `json:"names"`
	}
	namesOf := func(id item.ID) []string {
		return slices.Compact([]string{e.site.Icons.Name(id, e.Locale), e.site.Icons.Name(id, locale.English)})
	}
	all, seen := make([]named, 0, len(e.Entries)), make(map[string]bool, len(e.Entries))
	for _, entry := range e.Entries {
		for _, spec := range entry.Items {
			written := spec.String()
			if seen[written] {
				continue
			}
			shown := e.site.item(spec.First())
			all, seen[written] = append(all, named{written, slices.Compact([]string{e.nameOf(spec.First(), shown), shown.english})}), true
			own := len(all) - 1
			for _, variant := range laterVariants(spec) {
				names := namesOf(variant)
				if !slices.ContainsFunc(all[own:], func(known named) bool { return slices.Equal(known.Names, names) }) {
					all = append(all, named{variant.String(), names})
				}
			}
		}
	}
	return all
}

// laterVariants lists a set's items but the first. Of "any variant" it takes the sixteen that a block can have.
func laterVariants(spec item.Spec) []item.ID {
	if spec.Metas.Single() {
		return nil
	}
	ranges := spec.Metas
	if ranges == nil {
		ranges = item.Metas{{Low: 0, High: 15}}
	}
	var variants []item.ID
	for _, r := range ranges {
		for meta := r.Low; meta <= r.High && len(variants) <= mostVariantsNamed; meta++ {
			variants = append(variants, item.ID{Name: spec.Name, Meta: meta})
		}
	}
	return variants[1:]
}
