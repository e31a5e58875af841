package questline

import (
	"slices"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// trail writes a trail's page, and reports whether any of the author's text on it is in this locale.
func (w *writer) trail(t *trail) (*book.Content, bool) {
	w.translated = false
	page := w.titled(w.translation(t.title()), t.title().korean)
	page.File = t.file()
	page.Body = []text.Block{w.facts(t), w.heading("steps")}
	if slices.ContainsFunc(t.steps(), func(step *jsontree.Value) bool { return t.ofStep(step, "clue").korean == "" }) {
		page.Body = append(page.Body, text.Quote{text.Paragraph(w.say("generated_clues"))})
	}
	page.Body = append(page.Body, w.steps(t), w.heading("words"), w.wordTable(t), w.ending(t))
	return page, w.translated
}

func (w *writer) heading(key string) text.Heading {
	return text.Heading{Level: 2, Anchor: key, Content: w.say(key)}
}

// factsOf keeps the facts that have a value.
func factsOf(facts ...text.Fact) text.Facts {
	return slices.DeleteFunc(facts, func(f text.Fact) bool { return len(f.Value) == 0 })
}

func (w *writer) fact(label string, value text.Line) text.Fact {
	return text.Fact{Label: w.say(label), Value: value}
}

func (w *writer) facts(t *trail) text.Facts {
	var grammar, absent []text.Line
	for _, id := range textsOf(t.Get("grammar")) {
		grammar = append(grammar, asTyped(id))
	}
	for _, parent := range t.parents() {
		if w.trailByID[textOf(parent)] == nil {
			absent = append(absent, asTyped(textOf(parent)))
		}
	}
	requires := t.Get("requires")
	return factsOf(
		w.fact("topic", inKorean(textOf(t.Get("topic")))),
		w.fact("grammar", joinWith(", ", grammar...)),
		w.fact("level", figure(t.level)),
		w.fact("tier", figure(numberOf(t.Get("tier")))),
		w.fact("words_needed", figure(numberOf(requires.Get("minWordsKnown")))),
		w.fact("dimension", w.placeName(textOf(requires.Get("dimension")))),
		w.fact("absent_parents", joinWith(", ", absent...)),
	)
}

func (w *writer) steps(t *trail) text.Steps {
	solver, all := solver{w, map[string]earlierStep{}}, t.steps()
	steps := make(text.Steps, len(all))
	for i, step := range all {
		if i == len(all)-1 {
			steps[i] = paragraphs(emphasised(w.say("finale")))
		}
		solution := w.fold("solution", solver.solution(step))
		steps[i] = slices.Concat(steps[i], w.clue(t, step), w.fold("hint", w.hintLines(t, step)...), solution)
		solver.earlier[textOf(step.Get("id"))] = earlierStep{i + 1, textOf(step.Get("goal").Get("block"))}
	}
	return steps
}

// paragraphs leaves out the lines that are empty.
func paragraphs(lines ...text.Line) []text.Block {
	var blocks []text.Block
	for _, line := range lines {
		if len(line) > 0 {
			blocks = append(blocks, text.Paragraph(line))
		}
	}
	return blocks
}

// fold returns one fold, or none if there is nothing to put in it.
func (w *writer) fold(summary string, lines ...text.Line) []text.Block {
	if body := paragraphs(lines...); body != nil {
		return []text.Block{text.Fold{Summary: w.say(summary), Body: body}}
	}
	return nil
}

func (w *writer) clue(t *trail, step *jsontree.Value) []text.Block {
	clue := t.ofStep(step, "clue")
	original, translation := inKorean(clue.korean), w.translation(clue)
	var folded []text.Block
	if isTrue(step.Get("reverse")) {
		folded, translation = w.fold("translation", translation), nil
	}
	if original == nil && translation == nil {
		original = w.say("clue_in_game")
	}
	return append(paragraphs(stacked(original, translation)), folded...)
}

// hintLines is what the hint adds to the clue, and then the step's words as the game explains them.
func (w *writer) hintLines(t *trail, step *jsontree.Value) []text.Line {
	clue, hint := t.ofStep(step, "clue"), t.ofStep(step, "hint")
	original, translation := inKorean(hint.korean), w.translation(hint)
	if hint.korean == clue.korean {
		original = nil
	}
	// An English hint that repeats the English clue says nothing new beside a translated clue either.
	isRepeat := w.wordsIn(w.code, hint) == "" && w.wordsIn(locale.English, hint) == w.wordsIn(locale.English, clue)
	if isRepeat || translation.Plain() == w.translation(clue).Plain() {
		translation = nil
	}
	lines := []text.Line{stacked(original, translation)}
	for _, id := range textsOf(step.Get("teach")) {
		if concept := w.vocabulary.byID[id]; concept != nil {
			lines = append(lines, joinWith(": ", w.word(id), inKorean(textOf(concept.Get("descKo")))))
		}
	}
	return lines
}

// word is a concept in Korean with its meaning, as far as they are known.
func (w *writer) word(id string) text.Line {
	gloss := w.vocabulary.gloss(id)
	switch meaning := w.translation(gloss); {
	case gloss.korean == "":
		return w.meaning(id)
	case meaning == nil:
		return emphasised(inKorean(gloss.korean))
	default:
		return slices.Concat(emphasised(inKorean(gloss.korean)), text.Words(" ("), meaning, text.Words(")"))
	}
}

// meaning is a concept's gloss or, failing that, its id, which is an English word.
func (w *writer) meaning(id string) text.Line {
	if gloss := w.translation(w.vocabulary.gloss(id)); gloss != nil {
		return capitalised(gloss)
	}
	return w.english(readable(id))
}

// words lists the trail's concepts and all that its steps teach, each once.
func (t *trail) words() []string {
	ids := textsOf(t.Get("concepts"))
	for _, step := range t.steps() {
		ids = append(ids, textsOf(step.Get("teach"))...)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(ids, func(id string) bool {
		repeated := seen[id]
		seen[id] = true
		return repeated
	})
}

// wordTable stacks each text above its translation, so that it fits a phone.
func (w *writer) wordTable(t *trail) text.Block {
	table := text.Table{Head: []text.Line{nil, w.say("word"), w.say("example")}}
	var meanings []text.Line
	for _, id := range t.words() {
		example := w.vocabulary.example(id)
		meanings = append(meanings, w.meaning(id))
		table.Rows = append(table.Rows, []text.Line{
			withSlot(w.vocabulary.icon(id), nil),
			stacked(emphasised(inKorean(w.vocabulary.gloss(id).korean)), w.meaning(id)),
			stacked(inKorean(example.korean), w.translation(example)),
		})
	}
	if w.vocabulary.byID == nil { // nothing else is known
		return text.Paragraph(joinWith(", ", meanings...))
	}
	return table
}

// withSlot puts an item's slot before its name. The zero ID has none.
func withSlot(id item.ID, name text.Line) text.Line {
	if id.Name == "" {
		return name
	}
	return joinWith("\u00a0", text.Line{text.Slot{Spec: item.Spec{Name: id.Name}}}, name)
}

func (w *writer) ending(t *trail) text.AfterCompletion {
	reward := t.Get("reward")
	var words []text.Line
	for _, id := range textsOf(reward.Get("words")) {
		words = append(words, w.word(id))
	}
	badge := asTyped(textOf(reward.Get("badge")))
	if title := w.translation(t.title()); textOf(reward.Get("badge")) == t.id && title != nil {
		badge = title
	}
	return slices.Concat(
		[]text.Block{w.heading("reward")},
		paragraphs(stacked(inKorean(t.closing().korean), w.translation(t.closing()))),
		[]text.Block{factsOf(w.fact("badge", badge), w.fact("words", joinWith(", ", words...)))},
	)
}
