package betterquesting

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/text"
)

// deed is a task or a reward, less the words that depend on the reader's language.
type deed struct {
	text.Deed
	at      diag.Pos
	unknown string // the id of a type that packbook cannot explain

	// These come before the Subject.
	name     string // it may be a language key
	creature string
	quest    *id
}

// useOn is followed by the item to use.
const useOn text.Verb = "deed_use_item_on"

// unnamedPlace is what the mod's editor calls a place until the author renames it.
const unnamedPlace = "New Location"

func readDeeds(list []fields, typeKey string, read func(kind string, f fields) (deed, bool)) []deed {
	slices.SortStableFunc(list, func(a, b fields) int { return cmp.Compare(a.number("index", 0), b.number("index", 0)) })
	deeds := make([]deed, len(list))
	for i, f := range list {
		if original := f.object("orig_data"); f.text(typeKey) == "betterquesting:placeholder" && original.text(typeKey) != "" {
			f = original
		}
		typeID := f.text(typeKey)
		var isKnown bool
		if deeds[i], isKnown = read(strings.TrimPrefix(typeID, "bq_standard:"), f); !isKnown {
			deeds[i] = deed{Deed: text.Deed{Verb: text.Other}, unknown: cmp.Or(typeID, "?")}
			deeds[i].Subject = text.Words(deeds[i].unknown)
		}
		deeds[i].at = cmp.Or(f.get(typeKey), f.Value).Pos()
	}
	return deeds
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func readTask(kind string, f fields) (d deed, isKnown bool) {
	haveOrHandIn := func(consumes bool) text.Verb { return pick(f.flag("consume", consumes), text.HandIn, text.Have) }
	switch kind {
	case "retrieval", "optional_retrieval":
		d.Verb, d.Items, d.Optional = haveOrHandIn(false), wanted(f.list("requiredItems")...), kind != "retrieval"
		d.AnyOne = f.flag("requireOnlyOneItem", false) || parseLogic(f.text("entryLogic")).needsOne()
	case "fluid":
		d.Verb, d.Items = haveOrHandIn(false), wantedFluids(f.list("requiredFluids"))
	case "crafting":
		d.Verb, d.Items = text.Craft, wanted(f.list("requiredItems")...)
	case "block_break":
		d.Verb, d.Items = text.Break, wantedBlocks(f.list("blocks")...)
	case "checkbox":
		d.Verb = text.TickOff
	case "hunt", "tame":
		d.Verb, d.Count, d.creature = pick(kind == "hunt", text.Kill, text.Tame), f.number("required", 1), f.text("target")
	case "meeting":
		d.Verb, d.Count, d.creature = text.Meet, f.number("amount", 1), f.text("target")
	case "location":
		d = readPlace(f)
	case "interact_item", "interact_entity":
		d = readInteraction(f)
	case "xp":
		d.Verb, d.Count = pick(f.flag("isLevels", true), text.HaveLevels, text.HavePoints), f.number("amount", 30)
		if f.flag("consume", true) {
			d.Verb = pick(d.Verb == text.HaveLevels, text.PayLevels, text.PayPoints)
		}
	case "scoreboard":
		d.Verb, d.name = text.Score, cmp.Or(f.text("scoreDisp"), f.text("scoreName"))
		d.Subject = text.Words(fmt.Sprintf(" %s %d", comparison(f.text("operation")), f.number("target", 1)))
	case "advancement":
		d.Verb, d.Subject = text.Earn, text.Words(f.text("advancement_id"))
	case "trigger":
		d.Verb, d.name = text.Other, cmp.Or(f.text("description"), f.text("trigger"))
	default:
		return d, false
	}
	return d, true
}

func comparison(operation string) string {
	return cmp.Or(map[string]string{"EQUAL": "=", "NOT": "≠", "LESS_THAN": "<", "MORE_THAN": ">", "LESS_OR_EQUAL": "≤"}[strings.ToUpper(operation)], "≥")
}

func readPlace(f fields) deed {
	d := deed{Deed: text.Deed{Verb: pick(f.flag("invert", false), text.Leave, text.Reach)}, name: cmp.Or(f.text("name"), unnamedPlace)}
	if f.flag("hideInfo", false) {
		return d
	}
	count := func(key string) text.Value {
		return text.Value{Name: "count", Content: text.Words(strconv.FormatInt(f.number(key, 0), 10))}
	}
	where := text.Say("place_dimension", count("dimension"))
	for _, key := range []string{"biome", "structure"} {
		if name := f.text(key); name != "" && name != d.name {
			where = append(where, text.Span{Text: ", " + name})
		}
	}
	if f.number("range", -1) > 0 {
		position := fmt.Sprintf("%d, %d, %d", f.number("posX", 0), f.number("posY", 0), f.number("posZ", 0))
		where = slices.Concat(where, text.Words(", "), text.Say("place_near", count("range"), text.Value{Name: "name", Content: text.Words(position)}))
	}
	if d.name == unnamedPlace {
		d.name, d.Subject = "", where
	} else {
		d.Subject = slices.Concat(text.Words(" ("), where, text.Words(")"))
	}
	return d
}

func readInteraction(f fields) deed {
	d := deed{Deed: text.Deed{Verb: useOn, Items: wanted(f.object("item"))}, creature: f.text("targetID")}
	for _, block := range wantedBlocks(f.object("block")) {
		d.Subject = text.Line{text.Ingredient{Ingredient: block, Named: true}}
	}
	uses := f.number("requiredUses", 1)
	switch {
	case d.Subject == nil && d.creature == "":
		d.Verb = text.Use
		for i := range d.Items {
			d.Items[i].Amount = uses
		}
		return d
	case len(d.Items) == 0:
		d.Verb = text.UseOn
	}
	if uses > 1 {
		d.Subject = append(d.Subject, text.Span{Text: fmt.Sprintf(" (%d×)", uses)})
	}
	return d
}

func readReward(kind string, f fields) (d deed, isKnown bool) {
	switch kind {
	case "item":
		d.Verb, d.Items = text.Receive, given(f.list("rewards"))
	case "choice":
		d.Verb, d.Items, d.AnyOne = text.Choose, given(f.list("choices")), true
	case "questcompletion":
		other, found := parseBase64(f.text("questID"))
		if !found {
			other, _ = f.id("questID", "quest")
		}
		d.Verb, d.quest = text.AlsoCompletes, &other
	case "xp":
		d.Verb, d.Count = pick(f.flag("isLevels", true), text.GainLevels, text.GainPoints), f.number("amount", 1)
	case "scoreboard":
		d.Verb, d.name = text.GainScore, f.text("score")
		d.Subject = text.Words(fmt.Sprintf(pick(f.flag("relative", true), " %+d", " = %d"), f.number("value", 1)))
	case "recipe":
		d.Verb, d.Subject = text.GainRecipes, text.Words(strings.Join(strings.Fields(f.text("recipes")), ", "))
	case "command":
		// The command itself is never shown: it may hold a surprise, or a server's secrets.
		d.name = f.text("description")
		d.Verb = pick(d.name == "", text.RunsCommand, text.Other)
	default:
		return d, false
	}
	return d, true
}

// isEmpty reports whether the deed asks for items or gives some, and names none.
func (d deed) isEmpty() bool {
	return len(d.Items) == 0 && slices.Contains([]text.Verb{text.Have, text.HandIn, text.Craft, text.Break, text.Use, text.Receive, text.Choose}, d.Verb)
}
