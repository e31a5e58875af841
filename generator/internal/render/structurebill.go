package render

import (
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/diag"
	"packbook/generator/internal/figure"
	"packbook/generator/internal/item"
	"packbook/generator/internal/structure"
)

const (
	longestList = 200 // items in any one list of a structure
	longestNote = 300 // in bytes
	stackSize   = 64
)

var sectionKeys = [...]string{
	structure.Materials: "bill_materials", structure.Choices: "bill_choices", structure.Fluids: "bill_fluids",
	structure.Chances: "bill_chances", structure.Finds: "bill_finds",
}

func (m *markup) bill(d *figure.Drawing) {
	for section, key := range sectionKeys {
		var lines []*structure.Line
		for _, line := range d.Bill.Lines {
			if line.Section == structure.Section(section) && line.Count > 0 {
				lines = append(lines, line)
			}
		}
		hasBiomes := structure.Section(section) == structure.Finds && len(d.Biomes) > 0
		if len(lines) > 0 || hasBiomes {
			m.element("h3", m.say(key))
		}
		if structure.Section(section) == structure.Materials {
			m.sliceControls(d.Slices)
		}
		if len(lines) > 0 {
			m.billLines(lines)
		}
		if hasBiomes {
			m.element("p class=size", m.say("biomes")+": "+diag.Clip(strings.Join(d.Biomes, ", "), 10*longestNote))
		}
	}
}

// sliceControls say what repeats. With scripts, the counts follow the number that the reader picks.
func (m *markup) sliceControls(all []structure.Slice) {
	for _, slice := range all {
		var step []string
		for axis, directions := range [...][2]string{{"east", "west"}, {"up", "down"}, {"south", "north"}} {
			if by := slice.Step[axis]; by > 0 {
				step = append(step, m.sayWith("step_"+directions[0], "count", by))
			} else if by < 0 {
				step = append(step, m.sayWith("step_"+directions[1], "count", -by))
			}
		}
		m.raw("<p class=notice>")
		m.text(m.sayWith("slice", "least", slice.Least, "most", slice.Most, "shown", slice.Shown, "step", strings.Join(step, ", ")))
		m.raw("<label class=scripted>")
		m.text(m.say("slice_count"))
		m.raw(fmt.Sprintf(" <input type=number min=%d max=%d value=%d autocomplete=off></label></p>", slice.Least, slice.Most, slice.Shown))
	}
}

func (m *markup) billLines(lines []*structure.Line) {
	m.raw("<ul class=bill>")
	written, slots := 0, 0
	for _, line := range lines {
		if slots >= longestList {
			break
		}
		m.billLine(line)
		written, slots = written+1, slots+max(len(line.Goods), 1)
	}
	m.restOfList(len(lines) - written)
	m.raw("</ul>")
}

// restOfList counts what a list leaves out, if anything.
func (m *markup) restOfList(count int) {
	if count > 0 {
		m.element("li", m.sayWith("and_more", "count", count))
	}
}

func (m *markup) billLine(line *structure.Line) {
	if line.Kind == structure.Random || line.Kind == structure.AnyOf {
		m.raw("<li class=several>")
	} else {
		m.raw("<li>")
	}
	m.swatch(line.Label, line.Colour)
	if line.Kind == structure.Fixed {
		m.goodSlot(line.Goods[0])
	}
	m.raw("<span>")
	m.text(m.lineName(line))
	m.lineNotes(line)
	m.raw("</span><b")
	if len(line.Adds) > 0 {
		m.raw(" data-count=", strconv.Itoa(line.Count))
		m.attribute("data-adds", strings.Trim(fmt.Sprint(line.Adds), "[]"))
	}
	m.raw(">")
	if m.number(line.Count); line.Count > stackSize && line.Section <= structure.Choices {
		m.element("small", inStacks(line.Count))
	}
	m.raw("</b>")
	if line.Kind != structure.Fixed && len(line.Goods) > 0 {
		m.goods(line)
	}
	m.raw("</li>")
}

func inStacks(count int) string {
	stacks := fmt.Sprintf("%d×%d", count/stackSize, stackSize)
	if count%stackSize == 0 {
		return stacks
	}
	return fmt.Sprintf("%s + %d", stacks, count%stackSize)
}

func (m *markup) swatch(label string, colour uint32) {
	if m.raw("<i class=swatch"); colour != 0 {
		m.raw(fmt.Sprintf(" style=--c:#%06x", colour))
	}
	m.raw(">", label, "</i>")
}

func (e *edition) lineName(line *structure.Line) string {
	if line.Kind == structure.Fixed {
		return e.goodName(line.Goods[0])
	}
	if line.Kind == structure.AnyOf && len(line.Goods) == 0 {
		return e.say("cell_any_block")
	}
	return e.say([...]string{
		structure.Keep: "cell_keep", structure.Air: "cell_air", structure.Gap: "cell_gap",
		structure.Controller: "cell_controller", structure.AnyOf: "cell_any_of", structure.Random: "cell_random",
	}[line.Kind])
}

var conditionKeys = map[structure.Condition]string{
	1: "if_below", 2: "if_beside", 3: "if_above", -1: "unless_below", -2: "unless_beside", -3: "unless_above",
}

func (m *markup) lineNotes(line *structure.Line) {
	if line.Kind == structure.Controller {
		m.element("small", m.say("controller_faces"))
	}
	if key := conditionKeys[line.Needs]; key != "" {
		m.element("small", m.say(key))
	}
	if line.Note != "" {
		m.element("small", m.theme.Strings.Fill("cell_with", "data", diag.Clip(line.Note, longestNote)))
	}
	for _, adds := range line.Adds {
		if adds > 0 {
			m.element("small", m.sayWith("slice_adds", "count", adds))
		}
	}
}

// goods lists what a cell may hold, with the odds if the game picks.
func (m *markup) goods(line *structure.Line) {
	m.raw("<ul>")
	nothing := 1.0
	for i, good := range line.Goods {
		if nothing -= good.Odds; i < longestList {
			m.raw("<li>")
			m.goodSlot(good)
			m.element("span", m.goodWithOdds(line, good))
			m.raw("</li>")
		}
	}
	m.restOfList(len(line.Goods) - longestList)
	if line.Kind == structure.Random && nothing > 1e-6 {
		m.element("li", m.say("cell_nothing")+" "+percent(nothing))
	}
	m.raw("</ul>")
}

func (e *edition) goodWithOdds(line *structure.Line, good structure.Good) string {
	if line.Kind == structure.Random {
		return e.goodName(good) + " " + percent(good.Odds)
	}
	return e.goodName(good)
}

func (m *markup) goodSlot(good structure.Good) {
	if good.IsUnknown() {
		m.raw("<span class=slot aria-hidden=true>?</span>")
	} else {
		m.slot(item.Stack{Spec: item.Spec{Name: good.Name, Metas: item.Only(good.Meta)}}, false)
	}
}

func (e *edition) goodName(good structure.Good) string {
	if good.IsUnknown() {
		return e.theme.Strings.Fill("unknown_block", "id", strings.TrimSuffix(good.String(), ":0"))
	}
	name, material, details := plainTitle(e.itemName(good.ID)), "", []string{}
	// With no name for one meta, a mod's variants would all read the same.
	if good.Meta != 0 && e.itemName(good.ID) == e.itemName(item.ID{Name: good.Name}) {
		if material = good.Material(); material == "" {
			name += " :" + strconv.Itoa(good.Meta)
		}
	}
	for _, detail := range []string{material, good.Variant, good.Mob} {
		if detail != "" {
			details = append(details, strings.NewReplacer("minecraft:", "", "_", " ").Replace(detail))
		}
	}
	if good.Loot {
		details = append(details, e.say("with_loot"))
	}
	if len(details) > 0 {
		name += " (" + strings.Join(details, ", ") + ")"
	}
	return diag.Clip(name, longestNote)
}
