package ftbquests

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// The verbs that only these quests need.
const (
	findPlace     text.Verb = "deed_find"
	visit         text.Verb = "deed_visit"
	lookAt        text.Verb = "deed_look_at"
	reachStat     text.Verb = "deed_stat"
	playFor       text.Verb = "deed_play_minutes"
	haveStage     text.Verb = "deed_have_stage"
	supply        text.Verb = "deed_supply"
	finishChapter text.Verb = "deed_finish_chapter"
	scripted      text.Verb = "deed_scripted"
)

const ticksInAMinute = 20 * 60

func (t *task) isOptional() bool { return t.flag("optional_task") }

// items are what the task asks for, if it asks for an item or a fluid.
func (t *task) items() []item.Ingredient {
	switch t.kind() {
	case "item":
		if s := stackIn(t.Get("item")); !s.isEmpty() {
			wanted := s.ingredient()
			wanted.Amount = max(t.whole("count"), 1)
			return []item.Ingredient{wanted}
		}
	case "fluid":
		const bucket = 1000
		within := fields{t.Get("fluid")}
		name := cmp.Or(t.resource("fluid"), within.resource("id"), within.resource("fluid"), "minecraft:water")
		return []item.Ingredient{item.OfFluid(name, cmp.Or(within.whole("amount"), t.whole("amount"), bucket))}
	}
	return nil
}

// observed is what the task wants looked at, less its block state or data.
func (t *task) observed() string {
	name := t.text("to_observe")
	if end := strings.IndexAny(name, "[{"); end >= 0 {
		name = name[:end]
	}
	return withNamespace(name)
}

// tasks lists what a quest asks for. A chapter that it waits for is among that, since it is no entry to link to.
func (w *writer) tasks(q *quest) text.Tasks {
	var tasks text.Tasks
	// With none but optional tasks, the game wants one of them.
	tasks.AnyOne = len(q.tasks) > 0 && !slices.ContainsFunc(q.tasks, func(t *task) bool { return !t.isOptional() })
	for _, need := range q.needs {
		if to, found := w.referenceTo(need.on); found && need.quest() == nil && !to.KeepsWords && !tasks.AnyOne && q.required() == len(q.needs) {
			tasks.Deeds = append(tasks.Deeds, text.Deed{Verb: finishChapter, Subject: text.Line{to}})
		}
	}
	for _, t := range q.tasks {
		deed := w.task(t)
		deed.Title, deed.Optional = w.heading(t.object, titleField()).line, t.isOptional() && !tasks.AnyOne
		if tasks.AnyOne {
			tasks.Deeds = append(tasks.Deeds, deed)
		} else {
			tasks.Deeds = appendJoined(tasks.Deeds, deed)
		}
	}
	return tasks
}

// appendJoined makes one list of the items of deeds that say the same, since the mod has one item to each.
func appendJoined(deeds []text.Deed, deed text.Deed) []text.Deed {
	isPlain := func(d text.Deed) bool { return d.Items != nil && d.Title == nil && !d.AnyOne && d.Count == 0 }
	if len(deeds) > 0 && isPlain(deed) {
		if last := &deeds[len(deeds)-1]; isPlain(*last) && last.Verb == deed.Verb && last.Optional == deed.Optional {
			last.Items = append(last.Items, deed.Items...)
			return deeds
		}
	}
	return append(deeds, deed)
}

func (w *writer) task(t *task) text.Deed {
	switch kind := t.kind(); kind {
	case "item":
		return w.itemTask(t)
	case "fluid":
		return text.Deed{Verb: text.HandIn, Items: t.items()}
	case "checkmark":
		return text.Deed{Verb: text.TickOff}
	case "custom":
		return text.Deed{Verb: scripted}
	case "kill":
		return text.Deed{Verb: text.Kill, Count: max(t.whole("value"), 1), Subject: w.victim(t)}
	case "advancement":
		return text.Deed{Verb: text.Earn, Subject: w.advancementName(t.resource("advancement"))}
	case "dimension", "biome":
		return text.Deed{Verb: visit, Subject: w.thing(kind, t.resource(kind))}
	case "structure":
		return text.Deed{Verb: findPlace, Subject: w.thing(kind, t.resource(kind))}
	case "location":
		return text.Deed{Verb: text.Reach, Subject: w.location(t)}
	case "observation":
		return text.Deed{Verb: lookAt, Subject: w.sight(t)}
	case "stat":
		return w.statTask(t)
	case "gamestage":
		return text.Deed{Verb: haveStage, Subject: text.Words(readable(t.text("stage")))}
	case "xp":
		if t.flag("points") {
			return text.Deed{Verb: text.PayPoints, Count: t.whole("value")}
		}
		return text.Deed{Verb: text.PayLevels, Count: t.whole("value")}
	case "forge_energy":
		return text.Deed{Verb: supply, Count: t.whole("value"), Subject: text.Words("FE")}
	case "tech_reborn_energy":
		return text.Deed{Verb: supply, Count: t.whole("value"), Subject: text.Words("E")}
	case "questsadditions:break":
		block := stackIn(t.Get("block")).ingredient()
		block.Amount = t.whole("value")
		return text.Deed{Verb: text.Break, Items: []item.Ingredient{block}}
	default:
		return text.Deed{Verb: text.Other, Subject: text.Words(readable(kind))}
	}
}

func (w *writer) itemTask(t *task) text.Deed {
	deed := text.Deed{Verb: text.Have, Items: t.items()}
	switch {
	case deed.Items == nil:
		deed.Items = []item.Ingredient{matching()}
	case t.flagOr("consume_items", t.quest.chapter.flagOr("consume_items", w.pack.flag("default_consume_items"))):
		deed.Verb = text.HandIn
	case t.flag("only_from_crafting"):
		deed.Verb = text.Craft
	}
	if wanted := deed.Items[0]; wanted.Kind == item.Choice {
		deed.Items, deed.AnyOne = slices.Clone(wanted.Options), true
		for i := range deed.Items {
			deed.Items[i].Amount = wanted.Amount
		}
	}
	return deed
}

func (w *writer) victim(t *task) text.Line {
	kind := w.thing("entity", cmp.Or(t.resource("entity"), "minecraft:zombie"))
	if tag := t.text("entityTypeTag"); tag != "" {
		kind = w.thing("entity", withNamespace("#"+strings.TrimPrefix(tag, "#")))
	}
	if name := t.text("custom_name"); name != "" {
		return slices.Concat(text.Words(name+" ("), kind, text.Words(")"))
	}
	return kind
}

func (w *writer) location(t *task) text.Line {
	var position []string
	for _, coordinate := range t.Get("position").Items() {
		position = append(position, coordinate.Scalar())
	}
	place := text.Words(strings.Join(position, ", "))
	if dimension := t.resource("dimension"); dimension != "" && !t.flag("ignore_dimension") {
		return slices.Concat(place, text.Words(" ("), w.thing("dimension", dimension), text.Words(")"))
	}
	return place
}

func (w *writer) sight(t *task) text.Line {
	const blockTag, entity, entityTag = 1, 5, 6
	name, number, named := t.observed(), t.whole("observe_type"), strings.ToLower(t.text("observation_type"))
	switch {
	case strings.HasPrefix(name, "#") || strings.HasSuffix(named, "_tag") || named == "" && (number == blockTag || number == entityTag):
		return w.thing("", "#"+strings.TrimPrefix(name, "#"))
	case strings.HasPrefix(named, "entity") || named == "" && number == entity:
		return w.thing("entity", name)
	}
	return w.thing("block", name)
}

func (w *writer) statTask(t *task) text.Deed {
	stat, value := t.resource("stat"), t.whole("value")
	if stat == "minecraft:play_time" || stat == "minecraft:play_one_minute" {
		return text.Deed{Verb: playFor, Count: (value + ticksInAMinute - 1) / ticksInAMinute}
	}
	return text.Deed{Verb: reachStat, Count: value, Subject: w.thing("stat", stat)}
}

// taskTitle is what a quest without a title is called.
func (w *writer) taskTitle(t *task) heading {
	if own := w.heading(t.object, titleField()); own.line != nil {
		return own
	}
	items := t.items()
	switch {
	case t.kind() == "checkmark":
		return w.titleOr(t.object, "checkmark")
	case t.kind() == "custom":
		return w.titleOr(t.object, "unnamed")
	case len(items) == 0:
		return heading{line: text.Words(capitalised(w.spoken(w.task(t).Words())))}
	}
	name := capitalised(w.ingredientName(items[0]))
	if written := stackIn(t.Get("item")).item().Tags; written != nil && written.Name != "" {
		name = written.Name // authors name a filter for what it stands for
	}
	switch amount := items[0].Amount; {
	case items[0].Kind == item.Fluid:
		name = w.say("fluid_amount", "{count}", strconv.FormatInt(amount, 10), "{name}", name)
	case amount > 1:
		name = fmt.Sprintf("%dx %s", amount, name)
	}
	return heading{text.Styled(name), w.langOf(items[0])}
}
