package betterquesting

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
)

// database is a book as its files have it. Nothing changes its quests and lines, so a preview can keep them.
type database struct {
	name   string
	file   string
	quests []*quest
	lines  []*line // in the game's order
}

// face is what quests and lines both have.
type face struct {
	id         id
	at         diag.Pos
	name, desc string // either may be a language key
	icon       book.Icon
	visibility visibility // "" leaves it to the settings
	// hasLongID marks the files of GT New Horizons' fork, which has its own language keys and markup.
	hasLongID bool
}

type quest struct {
	face
	logic, taskLogic logic
	marks            book.Marks
	prerequisites    []prerequisite
	tasks, rewards   []deed
}

type prerequisite struct {
	id   id
	line book.LineStyle
	at   diag.Pos
}

type line struct {
	face
	order        int64
	backdrop     string
	backdropSize float64
	members      []member
}

type member struct {
	id                  id
	at                  diag.Pos
	x, y, width, height float64 // from the top left corner
}

type visibility string

const (
	always        visibility = "ALWAYS"
	normal        visibility = "NORMAL"
	whenUnlocked  visibility = "UNLOCKED"
	secret        visibility = "SECRET"
	chain         visibility = "CHAIN"
	whenCompleted visibility = "COMPLETED"
	hidden        visibility = "HIDDEN"
)

func parseVisibility(written string) visibility {
	if v := visibility(strings.ToUpper(written)); slices.Contains([]visibility{always, normal, whenUnlocked, secret, chain, whenCompleted, hidden}, v) {
		return v
	}
	return ""
}

// properties lie on the object itself in the mod's first version.
func (f fields) properties() fields {
	return fields{cmp.Or(f.object("properties").get("betterquesting"), f.Value)}
}

func readFace(f fields, pair, single string, otherwise id) face {
	p := f.properties()
	read := face{
		id: otherwise, at: cmp.Or(p.get("name"), f.Value).Pos(), hasLongID: f.get(pair+"Low") != nil,
		name: p.text("name"), desc: cmp.Or(p.text("desc"), p.text("description")), visibility: parseVisibility(p.text("visibility")),
	}
	if own, found := f.id(pair, single); found {
		read.id = own
	}
	if icon, found := readStack(p.object("icon")); found {
		read.icon.Item = icon.First()
	}
	return read
}

func readQuest(f fields, otherwise id) *quest {
	p := f.properties()
	q := &quest{
		face:  readFace(f, "questID", "questID", otherwise),
		logic: parseLogic(cmp.Or(p.text("questLogic"), p.text("logic"))), taskLogic: parseLogic(p.text("taskLogic")),
		tasks: readDeeds(f.list("tasks"), "taskID", readTask), rewards: readDeeds(f.list("rewards"), "rewardID", readReward),
	}
	if p.flag("isMain", false) || strings.EqualFold(p.text("frame"), "GATE") {
		q.marks |= book.Main
	}
	if p.number("repeatTime", -1) >= 0 {
		q.marks |= book.Repeatable
	}
	if !p.flag("countAsQuest", true) {
		q.marks |= book.Optional
	}

	types := f.list("preRequisiteTypes")
	for i, written := range f.list("preRequisites") {
		needed, isPair := written.id("questID", "questID")
		style := written.number("type", 0)
		if !isPair {
			var isNumber bool
			if needed.low, isNumber = written.Coerced().Int64(); !isNumber {
				continue
			}
			if i < len(types) {
				style, _ = types[i].Coerced().Int64()
			}
		}
		q.prerequisites = append(q.prerequisites, prerequisite{needed, lineStyle(style), written.Pos()})
	}
	return q
}

func lineStyle(prerequisiteType int64) book.LineStyle {
	switch prerequisiteType {
	case 1:
		return book.DrawnOnHover
	case 2:
		return book.NotDrawn
	}
	return book.Drawn
}

func readLine(f fields, otherwise id) *line {
	p := f.properties()
	l := &line{
		face: readFace(f, "questLineID", "lineID", otherwise), order: f.number("order", otherwise.low),
		backdrop: p.text("bg_image"), backdropSize: float64(p.number("bg_size", 256)),
	}
	for _, written := range f.list("quests") {
		l.members = appendMember(l.members, written)
	}
	return l
}

func appendMember(members []member, f fields) []member {
	quest, found := f.id("questID", "id")
	if !found {
		return members
	}
	size := f.number("size", 24)
	return append(members, member{
		id: quest, at: f.Pos(), x: float64(f.number("x", 0)), y: float64(f.number("y", 0)),
		width: float64(max(f.number("sizeX", size), 1)), height: float64(max(f.number("sizeY", size), 1)),
	})
}
