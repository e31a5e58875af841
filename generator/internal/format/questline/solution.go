package questline

import (
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// longestUnknownValue bounds what is shown of one field of an unknown type, in bytes.
const longestUnknownValue = 1000

// solver writes the exact solutions of one trail.
//
// A goal or a condition is the phrase named after its type, or after its type and the value of one
// of its choices, such as "TRADE_BUY". Each field is a placeholder of the same name.
type solver struct {
	*writer
	earlier map[string]earlierStep // by id
}

type earlierStep struct {
	number int
	block  string
}

func (s solver) solution(step *jsontree.Value) text.Line {
	parts := []text.Line{s.task(step.Get("goal"), goalKind)}
	for _, condition := range step.Get("conditions").Items() {
		parts = append(parts, s.task(condition, conditionKind))
	}
	return append(capitalised(joinWith(", ", parts...)), text.Span{Text: "."})
}

func (s solver) task(task *jsontree.Value, k kind) text.Line {
	name := textOf(task.Get("type"))
	fields, known := fieldsOf(name, k)
	if !known {
		return asItIs(task)
	}
	key, args := name, arguments{"count": s.count(1)}
	for _, f := range fields {
		if v := task.Get(f.name); isSet(v) {
			args[f.name] = s.argument(task, v, f)
			if variant := name + "_" + textOf(v); f.kind == choiceKind && s.phrases[variant] != "" {
				key = variant
			}
		}
	}
	if variant := impliedVariant(task); key == name && variant != "" {
		key += "_" + variant
	}
	s.addPlace(task, args)
	return s.fill(key, args)
}

// impliedVariant picks a phrase by what a task means, where no choice says it.
func impliedVariant(task *jsontree.Value) string {
	name, block := textOf(task.Get("type")), strings.TrimSuffix(textOf(task.Get("block")), "s")
	_, isCondition := conditionTypes[textOf(task.Get("inner").Get("type"))]
	switch {
	case name == "USE_BLOCK" && strings.HasSuffix(block, "candle"):
		return "LIT"
	case name == "USE_BLOCK" && strings.HasSuffix(block, "sign"):
		return "WRITE"
	case name == "GIVE" && textOf(task.Get("entity")) == "minecraft:villager":
		return "VILLAGER"
	case name == "GIVE" && textOf(task.Get("entity")) == "minecraft:wandering_trader":
		return "TRADE"
	case name == "HOLD_WHILE" && isCondition:
		return "WALKING"
	case name == "FALL" && !isSet(task.Get("landing")):
		return "UNHURT"
	case name == "SHOOT" && !isSet(task.Get("entity")) && !isSet(task.Get("block")):
		return "ANYWHERE"
	case name == "SEQUENCE" && isUnordered(task):
		return "UNORDERED"
	}
	return ""
}

// addPlace adds the arguments that are made of several fields: a structure, and where something goes.
func (s solver) addPlace(task *jsontree.Value, args arguments) {
	if pattern := textOf(task.Get("pattern")); pattern != "" {
		if size := numberOf(task.Get("size")); size > 0 {
			args["size"] = s.fill("size_"+pattern, arguments{"size": dimensions(pattern, size)})
		}
		args["anchor"] = s.fill("structure", args)
	}
	if relation := textOf(task.Get("relation")); relation != "" {
		if args["anchor2"] == nil {
			args["anchor2"] = args["anchor"]
		}
		args["where"] = s.fill("relation_"+relation, args)
	}
}

func dimensions(pattern string, size int) text.Line {
	if pattern == "WALL" {
		return text.Words([...]string{2: "2 × 2", 3: "3 × 2", 4: "4 × 3"}[size])
	}
	return figure(size)
}

// argument words one field. It returns nil for a value that asks for nothing.
func (s solver) argument(task, v *jsontree.Value, f field) text.Line {
	switch f.kind {
	case numberKind:
		return s.number(f.name, numberOf(v))
	case secondsKind:
		return s.duration(float64(numberOf(v)))
	case millisecondsKind:
		return s.duration(float64(numberOf(v)) / 1000)
	case choiceKind:
		return s.say(f.name + "_" + textOf(v))
	case itemKind:
		return s.itemName(textOf(v))
	case creatureKind:
		return emphasised(s.nameOf(textOf(v), s.vocabulary.byCreature))
	case placeKind:
		return emphasised(s.placeName(textOf(v)))
	case anchorKind:
		return s.anchor(textOf(v), textOf(task.Get("kind")))
	case goalKind, conditionKind, innerKind:
		return s.task(v, f.kind)
	case listKind:
		return s.list(task, v, f.parts[0])
	}
	return nil
}

func (s solver) number(name string, n int) text.Line {
	switch {
	case name == "count":
		return s.count(n)
	case name == "pierce" && n < 2, name == "minDistance" && n == 0:
		return nil
	case name == "blocks" || name == "radius" || name == "minDistance":
		if n == 1 {
			return s.say("one_block")
		}
		return s.fill("blocks", arguments{"number": figure(n)})
	}
	return figure(n)
}

// count avoids plurals, since an item's name has none.
func (s solver) count(n int) text.Line {
	if n == 1 {
		return figure(n)
	}
	return append(figure(n), text.Span{Text: "\u00a0×"})
}

func (s solver) duration(seconds float64) text.Line {
	if seconds == 0 {
		return nil
	}
	return text.Words(strings.Replace(strconv.FormatFloat(seconds, 'f', -1, 64), ".", s.phrases["decimal_mark"], 1) + "\u00a0s")
}

func (s solver) list(task, list *jsontree.Value, element field) text.Line {
	lines := make([]text.Line, len(list.Items()))
	for i, v := range list.Items() {
		lines[i] = s.argument(task, v, element)
	}
	if element.kind == goalKind && !isUnordered(task) {
		return join(s.say("then"), lines...)
	}
	return join(s.say("and"), lines...)
}

// anchor takes a name that is both a creature's and an item's for the creature, as the game does.
func (s solver) anchor(id, kind string) text.Line {
	if stepID, isStep := strings.CutPrefix(id, "@"); isStep {
		step := s.earlier[stepID]
		return s.fill("earlier_block", arguments{"block": s.itemName(step.block), "step": figure(step.number)})
	}
	isCreature := s.vocabulary.byCreature[id] != "" || slices.Contains(vanillaCreatures, strings.TrimPrefix(id, "minecraft:"))
	if kind == "entity" || kind == "" && isCreature {
		return emphasised(s.nameOf(id, s.vocabulary.byCreature))
	}
	return s.itemName(id)
}

func (w *writer) itemName(id string) text.Line {
	name := text.Line{text.ItemName(item.ID{Name: id})}
	// The glosses are translated even where no asset names the item in this language.
	if strings.HasPrefix(id, "#") || w.englishLang != "" && w.glossOf(id, w.vocabulary.byItem) != "" {
		name = w.nameOf(id, w.vocabulary.byItem)
	} else if gloss := w.glossOf(id, w.vocabulary.broader); w.englishLang != "" && gloss != "" {
		name = slices.Concat(capitalised(text.Styled(gloss)), text.Words(" ("), w.varietyOf(id), text.Words(")"))
	}
	return withSlot(iconOf(id), name)
}

// varietyOf says which kind of its broader word an item is: "Birke" for birch_door, else the item's own name.
func (w *writer) varietyOf(id string) text.Line {
	before, after, _ := strings.Cut("_"+bareName(id)+"_", "_"+w.vocabulary.broader[id]+"_")
	rest := strings.Trim(before+"_"+after, "_")
	if phrase := w.say("variety_" + rest); phrase != nil && w.phraseLang == "" {
		return phrase
	}
	if gloss := w.wordsIn(w.code, w.vocabulary.gloss(rest)); gloss != "" {
		return text.Styled(gloss)
	}
	return text.Line{text.ItemName(item.ID{Name: id})}
}

func (w *writer) placeName(id string) text.Line { return w.nameOf(id, w.vocabulary.byBiome) }

func (w *writer) glossOf(id string, concepts map[string]string) string {
	return w.wordsIn(w.code, w.vocabulary.gloss(concepts[id]))
}

// nameOf names a resource or a tag by a phrase, else by its concept's gloss, else by its id.
func (w *writer) nameOf(id string, concepts map[string]string) text.Line {
	name := w.say(id)
	if name == nil {
		name = capitalised(text.Styled(w.glossOf(id, concepts)))
	}
	if name == nil {
		name = w.english(readable(bareName(id)))
	}
	if strings.HasPrefix(id, "#") {
		return w.fill("any_kind", arguments{"name": name})
	}
	return name
}

// asItIs shows a task of an unknown type.
func asItIs(task *jsontree.Value) text.Line {
	var fields []text.Line
	for _, member := range task.Members() {
		if member.Name != "type" {
			value := strings.Join(strings.Fields(member.Value.Source()), " ")
			fields = append(fields, asTyped(diag.Clip(member.Name+": "+value, longestUnknownValue)))
		}
	}
	if name := asTyped(textOf(task.Get("type"))); fields != nil {
		return slices.Concat(name, text.Words(" ("), joinWith(", ", fields...), text.Words(")"))
	}
	return asTyped(textOf(task.Get("type")))
}
