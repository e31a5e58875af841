package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/diag"
	"packbook/generator/internal/figure"
	"packbook/generator/internal/structure"
	"packbook/generator/internal/structure/blueprint"
)

func (m *markup) structure(shown *figure.Structure, caption string) {
	if m.entry != nil && caption == plainTitle(m.entry.Label()) {
		caption = "" // the page's own heading says as much
	}
	m.raw("<section class=structure lang=", m.theme.Spoken.Tag(), " dir=", m.theme.Spoken.Direction(), ">")
	if shown.Drawing == nil {
		m.element("h2", cmp.Or(caption, m.say("blueprint")))
		m.blueprintPlans(shown.Plans)
		m.element("p class=notice", m.say("blueprint_undrawn"))
	} else {
		m.element("h2", cmp.Or(caption, shown.Name, m.say("structure")))
		m.blueprintPlans(shown.Plans)
		m.structureSize(shown.Drawing)
		m.structureViews(shown.Drawing)
		m.bill(shown.Drawing)
		m.structureRequirements(shown.Drawing)
		m.layerPlan(shown.Drawing)
	}
	m.raw("</section>")
}

// sayWith fills in a string; pairs alternate a placeholder's name and its value.
func (e *edition) sayWith(key string, pairs ...any) string {
	words := make([]string, len(pairs))
	for i, part := range pairs {
		words[i] = fmt.Sprint(part)
	}
	return e.theme.Strings.Fill(key, words...)
}

func (m *markup) structureSize(d *figure.Drawing) {
	facts := []string{m.sayWith("structure_size", "x", d.Size[0], "z", d.Size[2], "y", d.Size[1])}
	if certain := d.Count(structure.Controller, structure.Fixed, structure.AnyOf); certain > 0 {
		facts = append(facts, m.sayWith("structure_blocks", "count", certain))
	}
	if random := d.Count(structure.Random); random > 0 {
		facts = append(facts, m.sayWith("structure_random", "count", random))
	}
	m.element("p class=size", strings.Join(facts, " · "))
}

// structureViews turns by radio buttons, which need no script. The form keeps their name apart from another figure's.
func (m *markup) structureViews(d *figure.Drawing) {
	views, first := d.Views(), 0
	if len(views) == 0 {
		return
	}
	if at := d.Controller; at != nil { // start from the corner that is nearest to it
		isEast, isSouth := 2*at[0]+1 >= d.Size[0], 2*at[2]+1 > d.Size[2]
		first = slices.Index([][2]bool{{true, true}, {false, true}, {false, false}, {true, false}}, [2]bool{isEast, isSouth})
	}
	corners := []string{m.say("south_east"), m.say("south_west"), m.say("north_west"), m.say("north_east")}
	m.raw("<form class=views><div>")
	for turn, view := range views {
		m.picture(view, m.theme.Strings.Fill("structure_view", "corner", corners[turn]))
	}
	m.raw("</div><fieldset>")
	m.element("legend", m.say("structure_seen_from"))
	for turn, corner := range corners {
		if m.raw("<label><input type=radio name=turn value=", strconv.Itoa(turn)); turn == first {
			m.raw(" checked")
		}
		m.raw(">")
		m.text(corner)
		m.raw("</label>")
	}
	m.raw("</fieldset></form>")
}

func (m *markup) structureRequirements(d *figure.Drawing) {
	var needs []string
	for _, required := range d.Requirements {
		needs = append(needs, m.requirementInWords(required))
	}
	if slices.ContainsFunc(d.Bill.Lines, func(line *structure.Line) bool { return line.Kind == structure.Gap }) {
		needs = append(needs, m.say("needs_gaps"))
	}
	if len(needs) == 0 {
		return
	}
	m.element("h3", m.say("structure_needs"))
	m.raw("<ul>")
	for _, need := range needs[:min(len(needs), longestList)] {
		m.element("li", need)
	}
	m.restOfList(len(needs) - longestList)
	m.raw("</ul>")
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

func (m *markup) blueprintPlans(plans []*blueprint.Plan) {
	for _, plan := range plans[:min(len(plans), longestList)] {
		m.element("h3", plan.Name)
		if plan.Description != "" {
			m.element("p", plan.Description)
		}
		m.raw("<dl class=facts>")
		m.element("dt", m.say("blueprint_command"))
		m.raw("<dd>")
		m.element("code", "/wand set "+plan.Name)
		m.raw("</dd>")
		if len(plan.Options) > 0 {
			m.element("dt", m.say("blueprint_options"))
		}
		for _, option := range plan.Options {
			m.element("dd", cmp.Or(m.say("blueprint_option_"+strings.ToLower(option)), option))
		}
		if plan.Chance > 0 {
			m.element("dt", m.say("blueprint_generated"))
			m.element("dd", m.sayWith("blueprint_odds", "percent", percent(float64(plan.Chance)/blueprint.Chunks), "count", (blueprint.Chunks+plan.Chance/2)/plan.Chance))
			m.element("dt", m.say("biomes"))
			m.element("dd", cmp.Or(strings.Join(plan.Biomes, ", "), m.say("all_biomes")))
		}
		m.raw("</dl>")
	}
	if len(plans) > longestList {
		m.element("p", m.sayWith("and_more", "count", len(plans)-longestList))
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
