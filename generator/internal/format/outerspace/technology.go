package outerspace

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
)

// technology is one <technology>, with the attributes of all its children merged, as in the game.
type technology struct {
	at         diag.Pos
	attributes map[string]attribute
	texts      map[string]string // by the name of their element
	kind       string            // a key of kindNames
	starting   bool

	id, level, sublevels int
	name, symbol, races  string
	researchMod          float64
	numbers              map[string][]float64 // the stats, by attribute
	buildResources       []string             // in words
	researchResources    []string

	requires, neededBy []link
	rivals             []*technology // those that researchDisables links it with, either way
	group              []*technology // of which a player picks one; nil, or it includes this one
}

var (
	textElements  = []string{"preresearch", "description", "flavor"}
	childElements = append([]string{
		"discovery", "notdiscovery", "starting", "notstarting", "data", "structure", "shiphull", "shipequip", "project", "mine",
	}, textElements...)
)

// knownAttributes are the stats, and all else that the game accepts.
var knownAttributes = func() []string {
	names := strings.Fields(`id symbol name level maxImprovement isStarting subtype equipType shortname buildProd buildSRes fullInfo
		researchMod researchRaces researchRequires researchEnables researchDisables researchReqSRes researchTurns
		unpackStruct deployHandlerID mineclass data recheckWhenTechLost finishResearchHandler finishConstrHandler
		validateConstrHandler deployHandlerFunction deployHandlerValidator
		isDiscovery isStructure isProject isShipEquip isShipHull isMine textPreRsrch textDescr textFlavor`)
	for _, s := range stats {
		names = append(names, s.attribute)
	}
	return names
}()

func (r *reader) readTechnology(e *element) {
	t := &technology{at: e.at, attributes: map[string]attribute{}, texts: map[string]string{}, numbers: map[string][]float64{}}
	r.merge(t, e)
	for _, child := range e.children {
		r.readChild(t, child)
	}
	if e.name != "technology" {
		r.Report.Add(diag.Gamef(diag.File(e.at.File), "wiki-spelling", "the game reads element names only in lower case").
			WithHint("write <technology>, <discovery> and so on"))
	}
	for _, name := range []string{"id", "symbol", "name", "level"} {
		if t.attributes[name].value == "" {
			r.Report.Add(diag.Errorf(e.at, "missing-attribute", "this technology has no %s", name).
				WithHint(`write it like <technology id="1" symbol="FARM" name="Farm"><discovery level="1"/></technology>`))
		}
	}
	r.readValues(t)
	r.register(t)
}

func (r *reader) readChild(t *technology, child *element) {
	switch name := strings.ToLower(child.name); {
	case !slices.Contains(childElements, name):
		r.warnUnknown("element", child.name, child.at, childElements)
		return
	case slices.Contains(textElements, name):
		t.texts[name] = strings.TrimSpace(string(child.text))
		for _, markup := range child.children {
			r.Report.Add(diag.Gamef(markup.at, "unknown-element", "the game allows no element within a text").WithHint("remove it, or write < as &lt;"))
		}
	case name == "starting" || name == "notstarting":
		t.starting = name == "starting"
	case kindNames[name] != "":
		if t.kind != "" && t.kind != name {
			r.Report.Add(diag.Warnf(child.at, "two-kinds", "this technology is a <%s> already", t.kind).WithHint("keep one of the two; the guide goes by the later"))
		}
		t.kind = name
	}
	r.merge(t, child)
}

func (r *reader) merge(t *technology, e *element) {
	for _, a := range e.attributes {
		if slices.Contains(knownAttributes, a.name) {
			t.attributes[a.name] = a
		} else {
			r.warnUnknown("attribute", a.name, a.nameAt, knownAttributes)
		}
	}
}

func (r *reader) warnUnknown(what, name string, at diag.Pos, known []string) {
	r.Report.Add(diag.Warnf(at, "unknown-"+what, "unknown %s %s is ignored", what, diag.Quote(name)).
		WithHint(suggest.Hint(name, slices.Values(known), "the game refuses to load it, so remove it")))
}

// register keeps the first technology of an id and, as the game does, the last of a symbol.
func (r *reader) register(t *technology) {
	if twin := r.byID[t.id]; twin != nil {
		r.Report.Add(diag.Errorf(t.attributes["id"].at, "duplicate-id", "%s at %s:%d has the id %d too", diag.Quote(twin.name), twin.at.File, twin.at.Line, t.id).
			WithHint("give the newer one an id of its own"))
		r.bySymbol[t.symbol] = cmp.Or(r.bySymbol[t.symbol], twin) // so that links to it raise no second alarm
		return
	}
	if twin := r.bySymbol[t.symbol]; twin != nil && t.symbol != "" {
		report := diag.Warnf
		if t.isForDevelopers() && twin.isForDevelopers() { // neither is on the site
			report = diag.Gamef
		}
		r.Report.Add(report(t.attributes["symbol"].at, "duplicate-symbol", "%s at %s:%d has the symbol %s too", diag.Quote(twin.name), twin.at.File, twin.at.Line, diag.Quote(t.symbol)).
			WithHint("rename one of them; until then, the symbol means the later"))
	}
	if r.bySymbol[t.symbol] = t; t.id != noID {
		r.all, r.byID[t.id] = append(r.all, t), t
	}
}
