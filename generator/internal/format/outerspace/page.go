package outerspace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// mostListed keeps the pages of a huge pick-one group from growing with it.
const mostListed = 20

var subtypeNames = map[string]string{
	"seq_wpn": "Weapon", "seq_wep": "Weapon", "seq_eng": "Engine", "seq_mod": "Module", "seq_ctrl": "Control unit", "seq_struct": "Deployable structure",
}

func (r *reader) page(t *technology) *book.Content {
	var body []text.Block
	if t.group != nil {
		others := slices.DeleteFunc(slices.Clone(t.group[:min(len(t.group), mostListed+2)]), func(member *technology) bool { return member == t })
		body = append(body, text.Quote{text.Paragraph(slices.Concat(
			styled("Pick one.", text.Bold), text.Words(" Researching this rules out "), references(others, " and "), text.Words(".")))})
	}
	body = append(body, prose(t.texts["preresearch"], 0)...)
	body = append(body, t.overview())
	if t.isResearchable() {
		body = append(body, heading("Research"), t.researchTable())
	}
	switch details := r.details(t); {
	case t.number("fullInfo") != 0: // the game never masks it
		body = append(body, details...)
	case len(details) > 0:
		body = append(body, text.AfterCompletion(details))
	}
	return &book.Content{Locale: locale.English, Title: []string{t.name, t.subtitle()}, Body: body, File: t.at.File}
}

func (t *technology) subtitle() string {
	parts := []string{kindNames[t.kind]}
	if races := namesOfRaces(t.races); len(races) > 0 && len(races) < len(playerRaces) {
		parts = append(parts, strings.Join(races, ", "))
	}
	if t.group != nil {
		parts = append(parts, "Pick one")
	}
	return strings.Join(parts, " · ")
}

func heading(words string) text.Heading {
	return text.Heading{Level: 2, Anchor: strings.ToLower(strings.ReplaceAll(words, " ", "-")), Content: text.Words(words)}
}

func styled(words string, effects text.Effects) text.Line {
	return text.Line{text.Span{Text: words, Style: text.Style{Effects: effects}}}
}

// prose joins lines that were wrapped to suit the file. An empty line starts a paragraph.
func prose(written string, effects text.Effects) []text.Block {
	var blocks []text.Block
	var words []string
	for line := range strings.SplitSeq(written+"\n", "\n") {
		if more := strings.Fields(line); len(more) > 0 {
			words = append(words, more...)
		} else if words != nil {
			blocks, words = append(blocks, text.Paragraph(styled(strings.Join(words, " "), effects))), nil
		}
	}
	return blocks
}

// reference leads to a technology. It is nil for one that is not published.
func reference(t *technology) text.Line {
	if t == nil || t.id == noID || t.isForDevelopers() {
		return nil
	}
	return text.Line{text.Reference{Kind: text.ToEntry, ID: t.entryID(), At: t.at}}
}

func references(technologies []*technology, conjunction string) text.Line {
	var line text.Line
	for i, t := range technologies {
		switch {
		case i == mostListed:
			return append(line, text.Span{Text: conjunction + "more"})
		case i > 0 && i == len(technologies)-1:
			line = append(line, text.Span{Text: conjunction})
		case i > 0:
			line = append(line, text.Span{Text: ", "})
		}
		line = append(line, reference(t)...)
	}
	return line
}

// factList leaves out the facts that have no value.
type factList text.Facts

func (f *factList) add(label, value string) {
	if value != "" {
		f.addLine(label, text.Words(value))
	}
}

func (f *factList) addLine(label string, value text.Line) {
	if value != nil {
		*f = append(*f, text.Fact{Label: text.Words(label), Value: value})
	}
}

func (t *technology) overview() text.Facts {
	var facts factList
	if t.isResearchable() {
		facts.add("Level", strconv.Itoa(t.level))
	} else {
		facts.add("Level", "cannot be researched")
	}
	facts.add("Races", strings.Join(namesOfRaces(t.races), ", "))
	if t.starting {
		facts.add("Starts at", fmt.Sprintf("sublevel %d", t.startingSublevel()))
	}
	facts.add("Research needs", strings.Join(t.researchResources, ", "))
	if race := t.attributes["data"].value; t.advances() && len(race) == 1 && t.races != race {
		facts.add("Makes your race", strings.Join(namesOfRaces(race), ""))
	}
	if t.advances() {
		facts.add("Opens", fmt.Sprintf("level %d, at sublevel %d", t.level+1, advancingSublevel))
	}
	return text.Facts(facts)
}

func (t *technology) researchTable() text.Table {
	table := text.Table{
		Head:  []text.Line{text.Words("Sublevel"), text.Words("Research points"), text.Words("Total")},
		Align: []text.Alignment{text.AlignStart, text.AlignEnd, text.AlignEnd},
	}
	total := 0.0
	for sublevel := 1; sublevel <= t.sublevels; sublevel++ {
		paid := "known"
		if !t.starting || sublevel > t.startingSublevel() {
			total += t.researchCost(sublevel)
			paid = figure(total)
		}
		table.Rows = append(table.Rows, []text.Line{text.Words(strconv.Itoa(sublevel)), text.Words(figure(t.researchCost(sublevel))), text.Words(paid)})
	}
	return table
}

// details is what the game shows once a technology is researched.
func (r *reader) details(t *technology) []text.Block {
	var blocks []text.Block
	section := func(title string, content ...text.Block) {
		if len(content) > 0 {
			blocks = append(append(blocks, heading(title)), content...)
		}
	}
	section("Stats", r.statBlocks(t)...)
	section("Needed for", t.unlocksBySublevel()...)
	description := prose(t.texts["description"], 0)
	if t.texts["description"] == t.texts["preresearch"] {
		description = nil
	}
	if flavor := prose(t.texts["flavor"], text.Italic); flavor != nil {
		description = append(description, text.Quote(flavor))
	}
	section("Description", description...)
	return blocks
}

func (t *technology) unlocksBySublevel() []text.Block {
	var facts factList
	for sublevel := 1; sublevel <= t.sublevels; sublevel++ {
		var children []*technology
		for _, l := range t.neededBy {
			if l.sublevel == sublevel {
				children = append(children, l.child)
			}
		}
		facts.addLine("Sublevel "+strconv.Itoa(sublevel), references(children, " and "))
	}
	return facts.blocks()
}

func (f factList) blocks() []text.Block {
	if f == nil {
		return nil
	}
	return []text.Block{text.Facts(f)}
}

func (r *reader) buildFacts(t *technology) factList {
	var facts factList
	if t.numbers["buildProd"] != nil {
		facts.add("Build cost", figure(t.buildCost())+" construction points")
	}
	facts.add("Build resources", strings.Join(t.buildResources, ", "))
	facts.add("Type", subtypeNames[t.attributes["subtype"].value])
	facts.add("Equipment family", t.attributes["equipType"].value)
	if symbol := t.attributes["unpackStruct"].value; symbol != "" {
		facts.addLine("Deploys", reference(r.bySymbol[symbol]))
	}
	for _, named := range [][2]string{{"deployHandlerID", "Carries out"}, {"mineclass", "Lays"}} {
		if id, err := strconv.Atoi(t.attributes[named[0]].value); err == nil && id != t.id {
			facts.addLine(named[1], reference(r.byID[id]))
		}
	}
	return facts
}

// statBlocks lists what is the same at every sublevel, and tabulates the rest.
func (r *reader) statBlocks(t *technology) []text.Block {
	facts := r.buildFacts(t)
	table := text.Table{Head: []text.Line{text.Words("Sublevel")}, Align: []text.Alignment{text.AlignStart}}
	for sublevel := 1; sublevel <= t.sublevels; sublevel++ {
		table.Head, table.Align = append(table.Head, text.Words(strconv.Itoa(sublevel))), append(table.Align, text.AlignEnd)
	}
	for _, s := range stats {
		switch numbers := t.numbers[s.attribute]; {
		case numbers == nil || s.at(1, numbers) == "":
		case s.scaling == fixed || t.sublevels == 1:
			facts.add(s.label, s.at(1, numbers))
		default:
			row := []text.Line{text.Words(s.label)}
			for sublevel := 1; sublevel <= t.sublevels; sublevel++ {
				row = append(row, text.Words(s.at(sublevel, numbers)))
			}
			table.Rows = append(table.Rows, row)
		}
	}
	if table.Rows == nil {
		return facts.blocks()
	}
	return append(facts.blocks(), table)
}
