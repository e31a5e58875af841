package render

import (
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/book"
	"packbook/generator/internal/figure"
	"packbook/generator/internal/structure"
	"packbook/generator/internal/structure/block"
)

// mostColouredCells is the size up to which the listed layers are worth a colour and a name on every cell.
const mostColouredCells = 256

// layerPlan lists the layers as text. The script reads that and the key, and draws one layer at a time.
func (m *markup) layerPlan(d *figure.Drawing) {
	if d.Layers == nil {
		return
	}
	m.element("h3", m.say("plan"))
	m.raw(fmt.Sprintf(`<div class=plan style="--columns:%d;--rows:%d;--mark:%d"`, d.Size[0], d.Size[2], d.Bill.MarkWidth()))
	_, isInFolder := m.place.(folderPlace)
	// The one-file edition has no scripts, and would have to hold the plan's file anyway.
	hasOwnFiles := isInFolder && d.PlanFiles != nil
	if isInFolder {
		if hasOwnFiles {
			m.attribute("data-source", m.place.figure(d.PlanFiles[1].Name, nil))
		}
		m.raw(">")
		m.layerBoard(d)
	} else {
		m.raw(">")
		m.element("p class=compass", m.say("plan_north"))
	}
	m.listedLayers(d, hasOwnFiles)
	m.planKey(d)
	m.raw("</div>")
}

func (e *edition) layerName(d *figure.Drawing, y int) string {
	name := e.sayWith("plan_layer", "number", y+1, "count", d.Size[1])
	if y < d.Buried {
		return name + " · " + e.say("plan_buried")
	}
	return name
}

// layerBoard is written in full, so that nothing moves when the script fills it.
func (m *markup) layerBoard(d *figure.Drawing) {
	m.raw("<div class=\"slider scripted\"><button type=button data-step=-1")
	m.attribute("aria-label", m.say("plan_lower"))
	m.raw(">−</button><label>")
	m.element("span", m.layerName(d, 0))
	m.raw("<input type=range min=1 value=1 autocomplete=off max=", strconv.Itoa(d.Size[1]), "></label><button type=button data-step=1")
	m.attribute("aria-label", m.say("plan_higher"))
	m.raw(">+</button></div>")
	m.element("p class=compass", m.say("plan_north"))
	m.raw("<div class=\"board scripted\" dir=ltr tabindex=0 role=application")
	m.attribute("aria-label", m.say("plan_keys"))
	m.raw("><div></div></div><output class=scripted")
	m.attribute("data-place", m.say("plan_place"))
	m.raw(">")
	m.text(m.say("plan_point"))
	m.raw("</output>")
}

func (m *markup) listedLayers(d *figure.Drawing, hasOwnFiles bool) {
	if hasOwnFiles {
		m.raw("<p class=whole-plan><a download=layers.txt")
		m.attribute("href", m.place.figure(d.PlanFiles[0].Name, d.PlanFiles[0].Content))
		m.raw(">")
		m.text(m.say("plan_file"))
		m.raw("</a></p>")
	}
	m.raw("<ol class=layers>")
	for y, count := range d.PerLayer(structure.Controller, structure.Fixed, structure.AnyOf, structure.Random) {
		m.raw("<li>")
		m.element("b", m.layerName(d, y))
		m.element("small", m.sayWith("structure_blocks", "count", count))
		switch {
		case hasOwnFiles:
		case len(d.Cells) > mostColouredCells:
			m.element("pre dir=ltr tabindex=0", d.Layers[y])
		default:
			m.colouredLayer(d, y)
		}
		m.raw("</li>")
	}
	m.raw("</ol>")
}

func (m *markup) colouredLayer(d *figure.Drawing, y int) {
	m.raw("<pre class=coloured dir=ltr tabindex=0>")
	for z := range d.Size[2] {
		for x := range d.Size[0] {
			mark := d.Bill.MarkOf(d.At(structure.Point{x, y, z}))
			if m.raw("<i"); mark.Colour != 0 {
				m.raw(fmt.Sprintf(" style=--c:#%06x", mark.Colour))
				m.attribute("title", m.lineName(mark.Line))
			}
			m.raw(">", mark.Label, " </i>")
		}
		if z < d.Size[2]-1 {
			m.raw("\n")
		}
	}
	m.raw("</pre>")
}

// planKey starts out with the marks of the first layer, for a reader with scripts.
func (m *markup) planKey(d *figure.Drawing) {
	inFirst := map[string]int{}
	for label := range strings.FieldsSeq(d.Layers[0]) {
		inFirst[label]++
	}
	m.raw("<ul class=key>")
	for _, mark := range d.Bill.Marks {
		if m.raw("<li"); inFirst[mark.Label] == 0 {
			m.raw(" class=absent")
		}
		if looks := markLooks(mark); looks != "" {
			m.attribute("data-look", looks)
		}
		m.raw(">")
		m.swatch(mark.Label, mark.Colour)
		// A placeholder's letters would be taken for a second mark.
		if len(mark.Goods) > 0 && !mark.Goods[0].IsUnknown() && m.site.Icons.Icon(mark.Goods[0].ID).Image != nil {
			m.raw("<span class=slot>")
			m.icon(book.Icon{Item: mark.Goods[0].ID})
			m.raw("</span>")
		}
		m.element("span class=words", m.markInWords(mark))
		m.element("b class=scripted", strconv.Itoa(inFirst[mark.Label]))
		m.raw("</li>")
	}
	m.raw("</ul>")
}

// markLooks are the classes that the style sheet draws a cell with.
func markLooks(mark *structure.Mark) string {
	looks := []string{mark.Pose.Facing, map[structure.Kind]string{
		structure.Random: "random", structure.Controller: "north", structure.Keep: "empty", structure.Air: "empty", structure.Gap: "empty",
	}[mark.Kind]}
	if mark.Repeats {
		looks = append(looks, "repeats")
	}
	return strings.Join(strings.Fields(strings.Join(looks, " ")), " ")
}

func (e *edition) markInWords(mark *structure.Mark) string {
	const enough = 4
	name := e.lineName(mark.Line)
	if mark.Kind != structure.Fixed && len(mark.Goods) > 0 {
		var goods []string
		for _, good := range mark.Goods[:min(len(mark.Goods), enough)] {
			goods = append(goods, e.goodWithOdds(mark.Line, good))
		}
		if name += ": " + strings.Join(goods, " / "); len(mark.Goods) > enough {
			name += " / …"
		}
	}
	words := []string{name}
	for _, key := range markKeys(mark) {
		words = append(words, e.say(key))
	}
	return strings.Join(words, ", ")
}

// markKeys names the strings that say how a block is placed.
func markKeys(mark *structure.Mark) (keys []string) {
	pose := mark.Pose
	add := func(applies bool, key string) {
		if applies {
			keys = append(keys, key)
		}
	}
	isStairs := mark.Form == block.Stairs && pose.Facing != "up" && pose.Facing != "down"
	add(mark.Kind == structure.Controller, "facing_north")
	add(pose.Facing != "" && !isStairs, "facing_"+pose.Facing)
	add(pose.Facing != "" && isStairs, "back_"+pose.Facing)
	add(pose.Axis != "", "along_"+pose.Axis)
	add(pose.Part == block.Top && isStairs, "pose_upside_down")
	add(pose.Part == block.Top && !isStairs, "pose_top")
	add(pose.Part == block.Double, "pose_double")
	add(pose.Part == block.Second, "pose_second")
	add(pose.Open, "pose_open")
	add(mark.Needs != 0, conditionKeys[mark.Needs])
	add(mark.Repeats, "slice_mark")
	return keys
}
