package history

import (
	"slices"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// describe takes down an entry's tasks, rewards and links.
func (r recorder) describe(page *Page, entry *book.Entry) {
	t := transcriber{keys: r.keys}
	for _, spec := range entry.Items {
		page.Tasks = append(page.Tasks, Line{ingredientPart(item.Of(item.Stack{Spec: spec}))})
	}
	tasks, rewards := text.QuestParts(entry.Body)
	if tasks.AnyOne && len(tasks.Deeds) > 1 {
		t.add(text.Say("tasks_any"), &page.Tasks)
	}
	for _, deed := range tasks.Deeds {
		t.deed(deed, &page.Tasks)
	}
	for _, deed := range rewards {
		t.deed(deed, &page.Rewards)
	}
	for _, needed := range entry.Requires {
		line := Line{t.link(needed.ID)}
		if remark := linkRemark(needed.Link.Kind); remark != "" {
			line = append(line, Part{Words: " ("}, Part{Phrase: remark}, Part{Words: ")"})
		}
		page.After = append(page.After, line)
	}
}

func linkRemark(kind book.LinkKind) string {
	return [...]string{book.OneOf: "link_one_of", book.Excluding: "link_excluding", book.ForShow: "link_for_show"}[kind]
}

// deed gives each item a line, so that one changed amount does not repeat the rest.
func (t *transcriber) deed(deed text.Deed, into *Text) {
	space, words := text.Words(" "), deed.Words()
	var end text.Line
	if deed.Optional {
		end = slices.Concat(text.Words(" ("), text.Say("task_optional"), text.Words(")"))
	}
	if len(deed.Items) == 0 {
		t.add(slices.Concat(words, end), into)
		return
	}
	if deed.Verb == text.Choose {
		space = text.Words(": ")
	} else if deed.AnyOne && len(deed.Items) > 1 {
		end = slices.Concat(text.Words(" ("), text.Say("link_one_of"), text.Words(")"), end)
	}
	if len(deed.Items) == 1 && len(deed.Title) > 0 {
		words = slices.Concat(deed.Title, text.Words(" — "), words)
	} else {
		t.add(deed.Title, into)
	}
	for _, ingredient := range deed.Items {
		t.add(slices.Concat(words, space, text.Line{text.Ingredient{Ingredient: ingredient}}, end), into)
	}
}
