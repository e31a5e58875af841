package structureview

import (
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
	"packbook/generator/internal/site/figure"
)

// mostColouredCells is the size up to which the listed layers are worth a colour and a name on every cell.
const mostColouredCells = 256

// layerPlan lists the layers as text. The script reads that and the key, and draws one layer at a time.
func (w view) layerPlan(d *figure.Drawing) {
	if d.Layers == nil {
		return
	}
	w.Element("h3", w.Say("plan"))
	w.Raw(fmt.Sprintf(`<div class=plan style="--columns:%d;--rows:%d;--mark:%d"`, d.Size[0], d.Size[2], d.Bill.MarkWidth()))
	// The one-file edition has no scripts, and would have to hold the plan's file anyway.
	hasOwnFiles := w.HasScripts() && d.PlanFiles != nil
	if w.HasScripts() {
		if hasOwnFiles {
			w.Attribute("data-source", w.Address(d.PlanFiles[1]))
		}
		w.Raw(">")
		w.layerBoard(d)
	} else {
		w.Raw(">")
		w.Element("p class=compass", w.Say("plan_north"))
	}
	w.listedLayers(d, hasOwnFiles)
	w.planKey(d)
	w.Raw("</div>")
}

func (w view) layerName(d *figure.Drawing, y int) string {
	name := w.Say("plan_layer", "number", y+1, "count", d.Size[1])
	if y < d.Buried {
		return name + " · " + w.Say("plan_buried")
	}
	return name
}

// layerBoard is written in full, so that nothing moves when the script fills it.
func (w view) layerBoard(d *figure.Drawing) {
	w.Raw("<div class=\"slider scripted\"><button type=button data-step=-1")
	w.Attribute("aria-label", w.Say("plan_lower"))
	w.Raw(">−</button><label>")
	w.Element("span", w.layerName(d, 0))
	w.Raw("<input type=range min=1 value=1 autocomplete=off max=", strconv.Itoa(d.Size[1]), "></label><button type=button data-step=1")
	w.Attribute("aria-label", w.Say("plan_higher"))
	w.Raw(">+</button></div>")
	w.Raw("<p class=compass>")
	w.Text(w.Say("plan_north"))
	w.Element("span class=scrolls", w.Say("plan_scrolls"))
	w.Raw("</p><div><div class=\"board scripted\" dir=ltr tabindex=0 role=application")
	w.Attribute("aria-label", w.Say("plan_keys"))
	w.Raw("><div></div></div><output class=scripted")
	w.Attribute("data-place", w.Say("plan_place"))
	w.Raw(">")
	w.Text(w.Say("plan_point"))
	w.Raw("</output></div>")
}

func (w view) listedLayers(d *figure.Drawing, hasOwnFiles bool) {
	if hasOwnFiles {
		w.Raw("<p class=whole-plan><a download=layers.txt")
		w.Attribute("href", w.Address(d.PlanFiles[0]))
		w.Raw(">")
		w.Text(w.Say("plan_file"))
		w.Raw("</a></p>")
	}
	w.Raw("<ol class=layers>")
	for y, count := range d.PerLayer(structure.Controller, structure.Fixed, structure.AnyOf, structure.Random) {
		w.Raw("<li>")
		w.Element("b", w.layerName(d, y))
		w.Element("small", w.Say("structure_blocks", "count", count))
		switch {
		case hasOwnFiles:
		case w.isBrief || len(d.Cells) > mostColouredCells:
			w.Element("pre dir=ltr tabindex=0", d.Layers[y])
		default:
			w.colouredLayer(d, y)
		}
		w.Raw("</li>")
	}
	w.Raw("</ol>")
}

func (w view) colouredLayer(d *figure.Drawing, y int) {
	w.Raw("<pre class=coloured dir=ltr tabindex=0>")
	for z := range d.Size[2] {
		for x := range d.Size[0] {
			mark := d.Bill.MarkOf(d.At(structure.Point{x, y, z}))
			if w.Raw("<i"); mark.Colour != 0 {
				w.Raw(fmt.Sprintf(" style=--c:#%06x", mark.Colour))
				w.Attribute("title", w.lineName(mark.Line))
			}
			w.Raw(">", mark.Label, " </i>")
		}
		if z < d.Size[2]-1 {
			w.Raw("\n")
		}
	}
	w.Raw("</pre>")
}

// planKey starts out with the marks of the first layer, for a reader with scripts.
func (w view) planKey(d *figure.Drawing) {
	inFirst := map[string]int{}
	for label := range strings.FieldsSeq(d.Layers[0]) {
		inFirst[label]++
	}
	w.Raw("<ul class=key>")
	for _, mark := range d.Bill.Marks {
		if w.Raw("<li"); inFirst[mark.Label] == 0 {
			w.Raw(" class=absent")
		}
		if looks := markLooks(mark); looks != "" {
			w.Attribute("data-look", looks)
		}
		w.Raw(">")
		w.swatch(mark.Label, mark.Colour)
		// A placeholder's letters would be taken for a second mark.
		if len(mark.Goods) > 0 && !mark.Goods[0].IsUnknown() {
			w.ItemIcon(mark.Goods[0].ID)
		}
		w.Element("span class=words", w.markInWords(mark))
		w.Element("b class=scripted", strconv.Itoa(inFirst[mark.Label]))
		w.Raw("</li>")
	}
	w.Raw("</ul>")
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

func (w view) markInWords(mark *structure.Mark) string {
	const enough = 4
	name := w.lineName(mark.Line)
	if mark.Kind != structure.Fixed && len(mark.Goods) > 0 {
		var goods []string
		for _, good := range mark.Goods[:min(len(mark.Goods), enough)] {
			goods = append(goods, w.goodWithOdds(mark.Line, good))
		}
		if name += ": " + strings.Join(goods, " / "); len(mark.Goods) > enough {
			name += " / …"
		}
	}
	words := []string{name}
	for _, key := range markKeys(mark) {
		words = append(words, w.Say(key))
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
