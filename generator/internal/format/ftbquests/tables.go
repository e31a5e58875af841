package ftbquests

import (
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// usedTables names a page for each table that a player can draw from, and notes how it is drawn from.
func (a *assembler) usedTables() (used []*table) {
	var visit func([]*reward)
	visit = func(rewards []*reward) {
		for _, r := range rewards {
			t, verb := r.table, r.tableVerb()
			if t == nil || verb == "" || !r.isShown() || len(t.rewards) == 0 {
				continue
			}
			if !slices.Contains(t.uses, verb) {
				t.uses = append(t.uses, verb)
			}
			if t.page == "" {
				t.page, used = "rewards-"+strings.ToLower(t.id.String()), append(used, t)
				visit(t.rewards)
			}
		}
	}
	for _, q := range a.pack.quests {
		if !a.isUnpublished(q) {
			visit(q.rewards)
		}
	}
	return used
}

// weight is 0 for a reward that every draw gives.
func (r *reward) weight() float64 {
	if weight, isSet := r.Get("weight").Float(); isSet {
		return max(weight, 0)
	}
	return 1
}

// odds is a column of chances.
type odds struct {
	heading      string
	empty, total float64 // the weight of drawing nothing, and all weights with it
}

func (t *table) odds() (columns []odds) {
	total, empty := 0.0, max(t.number("empty_weight"), 0)
	for _, r := range t.rewards {
		total += r.weight()
	}
	isRandom, isLoot := slices.Contains(t.uses, drawFrom), slices.Contains(t.uses, lootFrom)
	switch {
	case isRandom && isLoot && empty > 0:
		return []odds{{"table_chance", 0, total}, {"table_chance_as_loot", empty, total + empty}}
	case isLoot:
		return []odds{{"table_chance", empty, total + empty}}
	case isRandom:
		return []odds{{"table_chance", 0, total}}
	}
	return nil
}

func (o odds) of(weight float64) text.Line {
	const digits = 3
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(100*weight/o.total, 'g', digits, 64), 64)
	return text.Words(strconv.FormatFloat(rounded, 'f', -1, 64) + "%")
}

func (w *writer) tablePage(t *table) *book.Content {
	columns := t.odds()
	list := text.Table{Head: []text.Line{text.Say("table_reward")}, Align: []text.Alignment{text.AlignStart}}
	nothing := []text.Line{text.Say("table_nothing")}
	for _, column := range columns {
		list.Head, list.Align = append(list.Head, text.Say(column.heading)), append(list.Align, text.AlignEnd)
		nothing = append(nothing, column.of(column.empty))
	}
	for _, r := range t.rewards {
		cells := []text.Line{w.tableCell(r)}
		for _, column := range columns {
			if r.weight() == 0 {
				cells = append(cells, text.Say("table_always"))
			} else {
				cells = append(cells, column.of(r.weight()))
			}
		}
		list.Rows = append(list.Rows, cells)
	}
	if slices.ContainsFunc(columns, func(column odds) bool { return column.empty > 0 }) {
		list.Rows = append(list.Rows, nothing)
	}
	page := w.content(t.file, w.titleOr(t.object, "table_untitled"))
	if draws := t.whole("loot_size"); draws > 1 && columns != nil {
		page.Body = append(page.Body, text.Paragraph(text.Say("table_draws", count(draws))))
	}
	page.Body, page.Unlisted = append(page.Body, list), true
	return page
}

func (w *writer) tableCell(r *reward) text.Line {
	deed, gives := w.reward(r)
	switch {
	case !gives:
		return text.Say("table_nothing")
	case deed.Items == nil:
		return deed.Words()
	}
	cell := text.Line{text.Ingredient{Ingredient: deed.Items[0], Named: true}}
	if deed.Verb == receiveAndMore {
		return text.Say("table_and_more", text.Value{Name: "name", Content: cell}, count(deed.Count))
	}
	return cell
}

func count(n int64) text.Value {
	return text.Value{Name: "count", Content: text.Words(strconv.FormatInt(n, 10))}
}
