package ftbquests

import (
	"cmp"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// The verbs that only these rewards need.
const (
	receiveAndMore text.Verb = "deed_receive_and_more"
	drawFrom       text.Verb = "deed_draw"
	lootFrom       text.Verb = "deed_loot"
	chooseFrom     text.Verb = "deed_choose_from"
	receiveAllOf   text.Verb = "deed_receive_all"
	gainStage      text.Verb = "deed_gain_stage"
	loseStage      text.Verb = "deed_lose_stage"
	gainCoins      text.Verb = "deed_gain_coins"
	showMessage    text.Verb = "deed_message"
)

func (r *reward) isShown() bool { return r.text("auto") != "invisible" }

// tableVerb is "" unless the reward is of a kind that draws from a table.
func (r *reward) tableVerb() text.Verb {
	switch r.kind() {
	case "random":
		return drawFrom
	case "loot":
		return lootFrom
	case "choice":
		return chooseFrom
	case "all_table":
		return receiveAllOf
	}
	return ""
}

func (w *writer) rewards(q *quest) (deeds text.Rewards) {
	for _, r := range q.rewards {
		if deed, gives := w.reward(r); gives && r.isShown() {
			deeds = appendJoined(deeds, deed)
		}
	}
	return deeds
}

// reward says what a reward gives, if it gives anything.
func (w *writer) reward(r *reward) (deed text.Deed, gives bool) {
	title := w.heading(r.object, titleField()).line
	if verb := r.tableVerb(); verb != "" {
		if r.table == nil || r.table.page == "" {
			return text.Deed{Verb: text.Other, Title: title}, title != nil
		}
		if title == nil && (!r.table.flag("use_title") || w.heading(r.table.object, titleField()).line == nil) {
			title = text.Say("table_link")
		}
		return text.Deed{Verb: verb, Subject: text.Line{text.Reference{Kind: text.ToArticle, ID: r.table.page, Content: unlinked(title)}}}, true
	}
	switch kind := r.kind(); kind {
	case "item":
		s := stackIn(r.Get("item"))
		given := item.Of(s.item())
		given.Amount = max(cmp.Or(r.whole("count"), s.count), 1)
		deed = text.Deed{Verb: text.Receive, Items: []item.Ingredient{given}, Title: title}
		if bonus := r.whole("random_bonus"); bonus > 0 {
			deed.Verb, deed.Count = receiveAndMore, bonus
		}
		return deed, !s.isEmpty()
	case "xp":
		deed = text.Deed{Verb: text.GainPoints, Count: r.whole("xp")}
	case "xp_levels":
		deed = text.Deed{Verb: text.GainLevels, Count: r.whole("xp_levels")}
	case "currency":
		deed = text.Deed{Verb: gainCoins, Count: r.whole("amount")}
	case "command":
		deed = text.Deed{Verb: text.RunsCommand}
	case "custom":
		deed = text.Deed{Verb: scripted}
	case "toast":
		deed = text.Deed{Verb: showMessage}
	case "advancement":
		deed = text.Deed{Verb: text.Earn, Subject: w.advancementName(r.resource("advancement"))}
	case "gamestage":
		if deed = (text.Deed{Verb: gainStage, Subject: text.Words(readable(r.text("stage")))}); r.flag("remove") {
			deed.Verb = loseStage
		}
	default:
		deed = text.Deed{Verb: text.Other, Subject: text.Words(readable(kind))}
	}
	deed.Title = title
	return deed, true
}

// unlinked returns words that are to stand within a link.
func unlinked(line text.Line) text.Line {
	if words := coded(line, " "); words != "" {
		return text.Styled(words)
	}
	return line
}
