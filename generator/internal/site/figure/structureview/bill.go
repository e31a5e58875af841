package structureview

import (
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/site/figure"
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

func (w view) bill(d *figure.Drawing) {
	for section, key := range sectionKeys {
		var lines []*structure.Line
		for _, line := range d.Bill.Lines {
			if line.Section == structure.Section(section) && line.Count > 0 {
				lines = append(lines, line)
			}
		}
		hasBiomes := structure.Section(section) == structure.Finds && len(d.Biomes) > 0
		if len(lines) > 0 || hasBiomes {
			w.Element("h3", w.Say(key))
		}
		if structure.Section(section) == structure.Materials {
			w.sliceControls(d.Slices)
		}
		if len(lines) > 0 {
			w.billLines(lines)
		}
		if hasBiomes {
			w.Element("p class=size", w.Say("biomes")+": "+diag.Clip(strings.Join(d.Biomes, ", "), 10*longestNote))
		}
	}
}

// sliceControls say what repeats. With scripts, the counts follow the number that the reader picks.
func (w view) sliceControls(all []structure.Slice) {
	for _, slice := range all {
		var step []string
		for axis, directions := range [...][2]string{{"east", "west"}, {"up", "down"}, {"south", "north"}} {
			if by := slice.Step[axis]; by > 0 {
				step = append(step, w.Say("step_"+directions[0], "count", by))
			} else if by < 0 {
				step = append(step, w.Say("step_"+directions[1], "count", -by))
			}
		}
		w.Raw("<p class=notice>")
		w.Text(w.Say("slice", "least", slice.Least, "most", slice.Most, "shown", slice.Shown, "step", strings.Join(step, ", ")))
		w.Raw("<label class=scripted>")
		w.Text(w.Say("slice_count"))
		w.Raw(fmt.Sprintf(" <input type=number min=%d max=%d value=%d autocomplete=off></label></p>", slice.Least, slice.Most, slice.Shown))
	}
}

func (w view) billLines(lines []*structure.Line) {
	w.Raw("<ul class=bill>")
	written, slots := 0, 0
	for _, line := range lines {
		if slots >= longestList {
			break
		}
		w.billLine(line)
		written, slots = written+1, slots+max(len(line.Goods), 1)
	}
	w.restOfList(len(lines) - written)
	w.Raw("</ul>")
}

// restOfList counts what a list leaves out, if anything.
func (w view) restOfList(count int) {
	if count > 0 {
		w.Element("li", w.Say("and_more", "count", count))
	}
}

func (w view) billLine(line *structure.Line) {
	if line.Kind == structure.Random || line.Kind == structure.AnyOf {
		w.Raw("<li class=several>")
	} else {
		w.Raw("<li>")
	}
	w.swatch(line.Label, line.Colour)
	if line.Kind == structure.Fixed {
		w.goodSlot(line.Goods[0])
	}
	w.Raw("<span>")
	w.Text(w.lineName(line))
	w.lineNotes(line)
	w.Raw("</span><b")
	if len(line.Adds) > 0 {
		w.Raw(" data-count=", strconv.Itoa(line.Count))
		w.Attribute("data-adds", strings.Trim(fmt.Sprint(line.Adds), "[]"))
	}
	w.Raw(">")
	if w.Number(line.Count); line.Count > stackSize && line.Section <= structure.Choices {
		w.Element("small", inStacks(line.Count))
	}
	w.Raw("</b>")
	if line.Kind != structure.Fixed && len(line.Goods) > 0 {
		w.goods(line)
	}
	w.Raw("</li>")
}

func inStacks(count int) string {
	stacks := fmt.Sprintf("%d×%d", count/stackSize, stackSize)
	if count%stackSize == 0 {
		return stacks
	}
	return fmt.Sprintf("%s + %d", stacks, count%stackSize)
}

func (w view) swatch(label string, colour uint32) {
	if w.Raw("<i class=swatch"); colour != 0 {
		w.Raw(fmt.Sprintf(" style=--c:#%06x", colour))
	}
	w.Raw(">", label, "</i>")
}

func (w view) lineName(line *structure.Line) string {
	if line.Kind == structure.Fixed {
		return w.goodName(line.Goods[0])
	}
	if line.Tag != "" {
		return w.Say("cell_any_in_tag", "tag", diag.Clip(line.Tag, longestNote))
	}
	if line.Kind == structure.AnyOf && len(line.Goods) == 0 {
		return w.Say("cell_any_block")
	}
	return w.Say([...]string{
		structure.Keep: "cell_keep", structure.Air: "cell_air", structure.Gap: "cell_gap",
		structure.Controller: "cell_controller", structure.AnyOf: "cell_any_of", structure.Random: "cell_random",
	}[line.Kind])
}

var conditionKeys = map[structure.Condition]string{
	1: "if_below", 2: "if_beside", 3: "if_above", -1: "unless_below", -2: "unless_beside", -3: "unless_above",
}

func (w view) lineNotes(line *structure.Line) {
	if line.Kind == structure.Controller {
		w.Element("small", w.Say("controller_faces"))
	}
	if key := conditionKeys[line.Needs]; key != "" {
		w.Element("small", w.Say(key))
	}
	if line.Note != "" {
		w.Element("small", w.Say("cell_with", "data", diag.Clip(line.Note, longestNote)))
	}
	for _, adds := range line.Adds {
		if adds > 0 {
			w.Element("small", w.Say("slice_adds", "count", adds))
		}
	}
}

// goods lists what a cell may hold, with the odds if the game picks.
func (w view) goods(line *structure.Line) {
	w.Raw("<ul>")
	nothing := 1.0
	for i, good := range line.Goods {
		if nothing -= good.Odds; i < longestList {
			w.Raw("<li>")
			w.goodSlot(good)
			w.Element("span", w.goodWithOdds(line, good))
			w.Raw("</li>")
		}
	}
	w.restOfList(len(line.Goods) - longestList)
	if line.Kind == structure.Random && nothing > 1e-6 {
		w.Element("li", w.Say("cell_nothing")+" "+percent(nothing))
	}
	w.Raw("</ul>")
}

func (w view) goodWithOdds(line *structure.Line, good structure.Good) string {
	if line.Kind == structure.Random {
		return w.goodName(good) + " " + percent(good.Odds)
	}
	return w.goodName(good)
}

func (w view) goodSlot(good structure.Good) {
	if good.IsUnknown() {
		w.Raw("<span class=slot aria-hidden=true>?</span>")
	} else {
		w.ItemSlot(good.ID)
	}
}

func (w view) goodName(good structure.Good) string {
	if good.IsUnknown() {
		return w.Say("unknown_block", "id", strings.TrimSuffix(good.String(), ":0"))
	}
	name, material, details := w.ItemName(good.ID), "", []string{}
	if good.Entity != "" {
		mod, _, _ := strings.Cut(good.Name, ":")
		name, good.Variant = lang.Readable(mod, good.Entity[strings.IndexByte(good.Entity, ':')+1:]), ""
	} else if good.Meta != 0 && w.ItemName(good.ID) == w.ItemName(item.ID{Name: good.Name}) {
		// With no name for one meta, a mod's variants would all read the same.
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
		details = append(details, w.Say("with_loot"))
	}
	if len(details) > 0 {
		name += " (" + strings.Join(details, ", ") + ")"
	}
	return diag.Clip(name, longestNote)
}
