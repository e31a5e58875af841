package book

import (
	"slices"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Needs lists what a player must gather for the entry. Of each need's ingredients, any one will do.
func (e *Entry) Needs() [][]item.Ingredient {
	var needs [][]item.Ingredient
	if len(e.Items) > 0 {
		alternatives := make([]item.Ingredient, len(e.Items))
		for i, spec := range e.Items {
			alternatives[i] = item.Of(item.Stack{Spec: spec})
		}
		needs = append(needs, alternatives)
	}
	tasks, _ := text.QuestParts(e.Body)
	for _, task := range tasks.Deeds {
		switch {
		case task.Optional:
			continue
		case task.Verb == text.Break || len(task.Items) == 0:
		case task.AnyOne:
			needs = append(needs, task.Items)
		default:
			needs = slices.AppendSeq(needs, slices.Chunk(task.Items, 1))
		}
		if tasks.AnyOne {
			break
		}
	}
	return needs
}
