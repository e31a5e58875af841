package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/blueprint"
	"packbook/generator/internal/site/figure"
)

func (w *writer) structure(shown *figure.Structure, caption string) {
	if w.entry != nil && caption == plainTitle(w.entry.Label()) {
		caption = "" // the page's own heading says as much
	}
	w.Raw("<section class=structure lang=", w.theme.Spoken.Tag(), " dir=", w.theme.Spoken.Direction(), ">")
	if shown.Drawing == nil {
		w.Element("h2", cmp.Or(caption, w.say("blueprint")))
		w.blueprintPlans(shown.Plans)
		w.Element("p class=notice", w.say("blueprint_undrawn"))
	} else {
		w.Element("h2", cmp.Or(caption, shown.Name, w.say("structure")))
		w.blueprintPlans(shown.Plans)
		w.structureSize(shown.Drawing)
		w.structureViews(shown.Drawing)
		w.bill(shown.Drawing)
		w.structureRequirements(shown.Drawing)
		w.layerPlan(shown.Drawing)
	}
	w.Raw("</section>")
}

// sayWith fills in a string; pairs alternate a placeholder's name and its value.
func (e *edition) sayWith(key string, pairs ...any) string {
	words := make([]string, len(pairs))
	for i, part := range pairs {
		words[i] = fmt.Sprint(part)
	}
	return e.theme.Strings.Fill(key, words...)
}

func (w *writer) structureSize(d *figure.Drawing) {
	facts := []string{w.sayWith("structure_size", "x", d.Size[0], "z", d.Size[2], "y", d.Size[1])}
	if certain := d.Count(structure.Controller, structure.Fixed, structure.AnyOf); certain > 0 {
		facts = append(facts, w.sayWith("structure_blocks", "count", certain))
	}
	if random := d.Count(structure.Random); random > 0 {
		facts = append(facts, w.sayWith("structure_random", "count", random))
	}
	w.Element("p class=size", strings.Join(facts, " · "))
}

// structureViews turns by radio buttons, which need no script. The form keeps their name apart from another figure's.
func (w *writer) structureViews(d *figure.Drawing) {
	views, first := d.Views(), 0
	if len(views) == 0 {
		return
	}
	if at := d.Controller; at != nil { // start from the corner that is nearest to it
		isEast, isSouth := 2*at[0]+1 >= d.Size[0], 2*at[2]+1 > d.Size[2]
		first = slices.Index([][2]bool{{true, true}, {false, true}, {false, false}, {true, false}}, [2]bool{isEast, isSouth})
	}
	corners := []string{w.say("south_east"), w.say("south_west"), w.say("north_west"), w.say("north_east")}
	w.Raw("<form class=views><div>")
	for turn, view := range views {
		w.picture(view, w.theme.Strings.Fill("structure_view", "corner", corners[turn]))
	}
	w.Raw("</div><fieldset>")
	w.Element("legend", w.say("structure_seen_from"))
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

func (w *writer) structureRequirements(d *figure.Drawing) {
	var needs []string
	for _, required := range d.Requirements {
		needs = append(needs, w.requirementInWords(required))
	}
	if slices.ContainsFunc(d.Bill.Lines, func(line *structure.Line) bool { return line.Kind == structure.Gap }) {
		needs = append(needs, w.say("needs_gaps"))
	}
	if len(needs) == 0 {
		return
	}
	w.Element("h3", w.say("structure_needs"))
	w.Raw("<ul>")
	for _, need := range needs[:min(len(needs), longestList)] {
		w.Element("li", need)
	}
	w.restOfList(len(needs) - longestList)
	w.Raw("</ul>")
}

func (e *edition) requirementInWords(required structure.Requirement) string {
	detail := diag.Clip(required.Detail, longestNote)
	if at := required.At; at != nil {
		return e.sayWith("needs_data", "x", at[0], "y", at[1], "z", at[2], "data", detail)
	}
	switch required.ID {
	case "overworld_only", "nether_only", "end_only", "day_only", "night_only", "clear_weather_only":
		return e.say("needs_" + required.ID)
	}
	// Only a pack's own code knows what its validator checks, but the name mostly tells.
	name := strings.ReplaceAll(required.ID[strings.IndexByte(required.ID, ':')+1:], "_", " ")
	if detail != "" {
		name += " (" + detail + ")"
	}
	return e.theme.Strings.Fill("needs_other", "name", name)
}

func (w *writer) blueprintPlans(plans []*blueprint.Plan) {
	for _, plan := range plans[:min(len(plans), longestList)] {
		w.Element("h3", plan.Name)
		if plan.Description != "" {
			w.Element("p", plan.Description)
		}
		w.Raw("<dl class=facts>")
		w.Element("dt", w.say("blueprint_command"))
		w.Raw("<dd>")
		w.Element("code", "/wand set "+plan.Name)
		w.Raw("</dd>")
		if len(plan.Options) > 0 {
			w.Element("dt", w.say("blueprint_options"))
		}
		for _, option := range plan.Options {
			w.Element("dd", cmp.Or(w.say("blueprint_option_"+strings.ToLower(option)), option))
		}
		if plan.Chance > 0 {
			w.Element("dt", w.say("blueprint_generated"))
			w.Element("dd", w.sayWith("blueprint_odds", "percent", percent(float64(plan.Chance)/blueprint.Chunks), "count", (blueprint.Chunks+plan.Chance/2)/plan.Chance))
			w.Element("dt", w.say("biomes"))
			w.Element("dd", cmp.Or(strings.Join(plan.Biomes, ", "), w.say("all_biomes")))
		}
		w.Raw("</dl>")
	}
	if len(plans) > longestList {
		w.Element("p", w.sayWith("and_more", "count", len(plans)-longestList))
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
