// Package structureview writes the markup of a structure: its picture, its bill of materials and its plan.
// themes/default/js/structure.js reads the data- attributes.
package structureview

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/blueprint"
	"packbook/generator/internal/site/figure"
)

type view struct {
	figure.Page
	isBrief bool
}

// Write writes a structure as a section of its own. Without a caption, it is headed by its own name.
func Write(page figure.Page, shown *figure.Structure, caption string) {
	w := view{page, shown.IsBrief}
	if shown.IsBrief {
		w.brief(shown, caption)
		return
	}
	w.Raw("<section class=structure lang=", w.Spoken.Tag(), " dir=", w.Spoken.Direction(), ">")
	if shown.Drawing == nil {
		w.Element("h2", cmp.Or(caption, w.Say("blueprint")))
		w.blueprintPlans(shown.Plans)
		w.Element("p class=notice", w.Say("blueprint_undrawn"))
	} else {
		w.Element("h2", cmp.Or(caption, shown.Name, w.Say("structure")))
		w.blueprintPlans(shown.Plans)
		w.Element("p class=size", w.sizeInWords(shown.Drawing))
		w.views(shown.Drawing)
		w.bill(shown.Drawing)
		w.requirements(shown.Drawing)
		w.layerPlan(shown.Drawing)
	}
	w.Raw("</section>")
}

// brief shows the picture, and folds the rest away.
func (w view) brief(shown *figure.Structure, caption string) {
	w.Raw(`<figure class="structure brief">`)
	if caption != "" {
		w.Raw("<figcaption>")
		w.Coded(caption)
		w.Raw("</figcaption>")
	}
	w.Raw("<div lang=", w.Spoken.Tag(), " dir=", w.Spoken.Direction(), ">")
	if shown.IsPictureOnly {
		var names []string
		for _, line := range shown.Bill.Lines {
			names = append(names, w.lineName(line))
		}
		w.Raw("<p class=one-block>")
		w.Image(shown.Views()[0], strings.Join(names, ", "))
		w.Raw("</p>")
	} else {
		w.views(shown.Drawing)
		w.Raw("<details class=fold><summary>")
		w.Text(w.Say("structure_how") + " ")
		w.Element("small", w.sizeInWords(shown.Drawing))
		w.Raw("</summary><div>")
		w.bill(shown.Drawing)
		w.requirements(shown.Drawing)
		w.layerPlan(shown.Drawing)
		w.Raw("</div></details>")
	}
	w.Raw("</div></figure>")
}

func (w view) sizeInWords(d *figure.Drawing) string {
	facts := []string{w.Say("structure_size", "x", d.Size[0], "z", d.Size[2], "y", d.Size[1])}
	random := d.Bill.Chances()
	if certain := d.Count(structure.Controller, structure.Fixed, structure.AnyOf, structure.Random) - random; certain > 0 {
		facts = append(facts, w.Say("structure_blocks", "count", certain))
	}
	if random > 0 {
		facts = append(facts, w.Say("structure_random", "count", random))
	}
	return strings.Join(facts, " · ")
}

// views turns by radio buttons, which need no script. The form keeps their name apart from another figure's.
func (w view) views(d *figure.Drawing) {
	views, first := d.Views(), 0
	if len(views) == 0 {
		return
	}
	if at := d.Controller; at != nil { // start from the corner that is nearest to it
		isEast, isSouth := 2*at[0]+1 >= d.Size[0], 2*at[2]+1 > d.Size[2]
		first = slices.Index([][2]bool{{true, true}, {false, true}, {false, false}, {true, false}}, [2]bool{isEast, isSouth})
	}
	corners := []string{w.Say("south_east"), w.Say("south_west"), w.Say("north_west"), w.Say("north_east")}
	w.Raw("<form class=views><div>")
	for turn, view := range views {
		w.Image(view, w.Say("structure_view", "corner", corners[turn]))
	}
	w.Raw("</div><fieldset>")
	w.Element("legend", w.Say("structure_seen_from"))
	for turn, corner := range corners {
		if w.Raw("<label><input type=radio name=turn value=", strconv.Itoa(turn)); turn == first {
			w.Raw(" checked")
		}
		w.Raw(">")
		w.Text(corner)
		w.Raw("</label>")
	}
	w.Raw("</fieldset></form>")
}

func (w view) requirements(d *figure.Drawing) {
	var needs []string
	for _, required := range d.Requirements {
		needs = append(needs, w.requirementInWords(required))
	}
	if slices.ContainsFunc(d.Bill.Lines, func(line *structure.Line) bool { return line.Kind == structure.Gap }) {
		needs = append(needs, w.Say("needs_gaps"))
	}
	if len(needs) == 0 {
		return
	}
	w.Element("h3", w.Say("structure_needs"))
	w.Raw("<ul>")
	for _, need := range needs[:min(len(needs), longestList)] {
		w.Element("li", need)
	}
	w.restOfList(len(needs) - longestList)
	w.Raw("</ul>")
}

func (w view) requirementInWords(required structure.Requirement) string {
	detail := diag.Clip(required.Detail, longestNote)
	if at := required.At; at != nil {
		return w.Say("needs_data", "x", at[0], "y", at[1], "z", at[2], "data", detail)
	}
	switch required.ID {
	case "overworld_only", "nether_only", "end_only", "day_only", "night_only", "clear_weather_only":
		return w.Say("needs_" + required.ID)
	}
	// Only a pack's own code knows what its validator checks, but the name mostly tells.
	name := strings.ReplaceAll(required.ID[strings.IndexByte(required.ID, ':')+1:], "_", " ")
	if detail != "" {
		name += " (" + detail + ")"
	}
	return w.Say("needs_other", "name", name)
}

func (w view) blueprintPlans(plans []*blueprint.Plan) {
	for _, plan := range plans[:min(len(plans), longestList)] {
		w.Element("h3", plan.Name)
		if plan.Description != "" {
			w.Element("p", plan.Description)
		}
		w.Raw("<dl class=facts>")
		w.Element("dt", w.Say("blueprint_command"))
		w.Raw("<dd>")
		w.Element("code", "/wand set "+plan.Name)
		w.Raw("</dd>")
		if len(plan.Options) > 0 {
			w.Element("dt", w.Say("blueprint_options"))
		}
		for _, option := range plan.Options {
			w.Element("dd", cmp.Or(w.Say("blueprint_option_"+strings.ToLower(option)), option))
		}
		if plan.Chance > 0 {
			w.Element("dt", w.Say("blueprint_generated"))
			w.Element("dd", w.Say("blueprint_odds", "percent", percent(float64(plan.Chance)/blueprint.Chunks), "count", (blueprint.Chunks+plan.Chance/2)/plan.Chance))
			w.Element("dt", w.Say("biomes"))
			w.Element("dd", cmp.Or(strings.Join(plan.Biomes, ", "), w.Say("all_biomes")))
		}
		w.Raw("</dl>")
	}
	if len(plans) > longestList {
		w.Element("p", w.Say("and_more", "count", len(plans)-longestList))
	}
}

// percent writes odds with as few digits as tell them from nothing and from certainty.
func percent(odds float64) string {
	steps := 1.0
	for edge := float64(min(odds, 1-odds) * 100); edge > 1e-9 && edge*steps < 9.5 && steps < 1000; {
		steps *= 10
	}
	return strconv.FormatFloat(math.Round(odds*100*steps)/steps, 'f', -1, 64) + "%"
}
