package text

import (
	"strconv"

	"packbook/generator/internal/model/item"
)

type (
	// Tasks are what a player must do for a quest. They stand at the top level of a page's text, after its prose.
	Tasks struct {
		Deeds  []Deed
		AnyOne bool // one of those that are not optional is enough
	}

	// Rewards are what a player gets for it.
	Rewards []Deed
)

// Deed is one task or one reward.
type Deed struct {
	Verb    Verb
	Count   int64 // the verb's {count}
	Subject Line  // the verb's {name}
	Title   Line  // the author's own words for it
	Items   []item.Ingredient
	// AnyOne says that one of the Items is enough.
	AnyOne   bool
	Optional bool
}

// Verb is the key of the interface's string that says a Deed. A reader may bring more of its own.
type Verb string

// The verbs that formats share. Those up to Choose are followed by the Items.
const (
	Have    Verb = "deed_have"
	HandIn  Verb = "deed_hand_in"
	Craft   Verb = "deed_craft"
	Break   Verb = "deed_break"
	Use     Verb = "deed_use"
	Receive Verb = "deed_receive"
	Choose  Verb = "deed_choose"

	TickOff       Verb = "deed_tick"
	Kill          Verb = "deed_kill"
	Tame          Verb = "deed_tame"
	Meet          Verb = "deed_meet"
	Reach         Verb = "deed_reach"
	Leave         Verb = "deed_leave"
	Earn          Verb = "deed_earn"
	Score         Verb = "deed_score"
	UseOn         Verb = "deed_use_on"
	HaveLevels    Verb = "deed_have_levels"
	HavePoints    Verb = "deed_have_points"
	PayLevels     Verb = "deed_pay_levels"
	PayPoints     Verb = "deed_pay_points"
	GainLevels    Verb = "deed_gain_levels"
	GainPoints    Verb = "deed_gain_points"
	GainScore     Verb = "deed_gain_score"
	AlsoCompletes Verb = "deed_also_completes"
	GainRecipes   Verb = "deed_gain_recipes"
	RunsCommand   Verb = "deed_command"
	Other         Verb = "deed_other" // one that only its Subject can name
)

// Words are what is said before the Items: the verb, or the author's title where there are no items to go with it.
func (d Deed) Words() Line {
	if len(d.Title) > 0 && len(d.Items) == 0 {
		return d.Title
	}
	return Say(string(d.Verb), Value{"count", Words(strconv.FormatInt(d.Count, 10))}, Value{"name", d.Subject})
}

// line holds all that a deed shows, for those who look for its words and items.
func (d Deed) line() Line {
	line := make(Line, 0, len(d.Title)+1+len(d.Subject)+len(d.Items))
	line = append(append(append(line, d.Title...), Span{Text: " "}), d.Subject...)
	for _, ingredient := range d.Items {
		line = append(line, Ingredient{ingredient, true})
	}
	return line
}

func (r Rewriter) deed(d Deed) Deed {
	d.Title, d.Subject = r.Line(d.Title), r.Line(d.Subject)
	items := d.Items
	d.Items = nil
	for _, inline := range r.Line(Deed{Items: items}.line()) {
		if ingredient, ok := inline.(Ingredient); ok {
			d.Items = append(d.Items, ingredient.Ingredient)
		}
	}
	return d
}

// IsQuestPart reports whether a block is Tasks or Rewards.
func IsQuestPart(block Block) bool {
	switch block.(type) {
	case Tasks, Rewards:
		return true
	default:
		return false
	}
}

// QuestParts returns the tasks and the rewards of a page's text.
func QuestParts(body []Block) (tasks Tasks, rewards Rewards) {
	for _, block := range body {
		switch block := block.(type) {
		case Tasks:
			tasks = block
		case Rewards:
			rewards = block
		default:
		}
	}
	return tasks, rewards
}

func (Tasks) isBlock()   {}
func (Rewards) isBlock() {}
