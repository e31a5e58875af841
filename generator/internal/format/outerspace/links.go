package outerspace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
)

// mostSuggestions bounds the searches for a nearest symbol, each of which reads every symbol.
const mostSuggestions = 100

// link says that child needs parent at a sublevel.
type link struct {
	parent, child *technology
	sublevel      int
	at            diag.Pos
}

// linker resolves the symbols and ids by which technologies name each other.
type linker struct {
	*reader
	links   []link
	unknown int
}

func (r *reader) link() {
	l := &linker{reader: r}
	for _, t := range r.all {
		l.readLinks(t)
	}
	// Where a link is declared twice, the higher sublevel is the one that counts.
	slices.SortStableFunc(l.links, func(a, b link) int {
		return cmp.Or(a.child.id-b.child.id, a.parent.id-b.parent.id, b.sublevel-a.sublevel)
	})
	for _, each := range slices.CompactFunc(l.links, func(a, b link) bool { return a.child == b.child && a.parent == b.parent }) {
		each.child.requires, each.parent.neededBy = append(each.child.requires, each), append(each.parent.neededBy, each)
	}
	for _, t := range r.all {
		formGroup(t)
	}
	for _, t := range r.all {
		r.checkRivals(t)
	}
}

func (l *linker) readLinks(t *technology) {
	requires, enables, disables := t.attributes["researchRequires"], t.attributes["researchEnables"], t.attributes["researchDisables"]
	for _, written := range requires.elements() {
		symbol, sublevel, _ := strings.Cut(written, "-")
		l.add(link{parent: l.find(symbol, requires), child: t}, sublevel, requires, "SYMBOL-3")
	}
	for _, written := range enables.elements() {
		sublevel, symbol, _ := strings.Cut(written, "-")
		l.add(link{parent: t, child: l.find(cmp.Or(symbol, sublevel), enables)}, sublevel, enables, "3-SYMBOL")
	}
	for _, symbol := range disables.elements() {
		if rival := l.find(symbol, disables); rival != nil && rival != t && !rival.isForDevelopers() && !t.isForDevelopers() {
			t.rivals, rival.rivals = append(t.rivals, rival), append(rival.rivals, t)
		}
	}
	if deploys := t.attributes["unpackStruct"]; deploys.value != "" {
		l.find(deploys.value, deploys)
	}
}

func (l *linker) find(symbol string, in attribute) *technology {
	symbol = strings.TrimSpace(symbol)
	found := l.bySymbol[symbol]
	if found == nil {
		hint := "a symbol is spelled as in its <technology>, in any file of this folder"
		if l.unknown++; l.unknown <= mostSuggestions {
			hint = suggest.Hint(symbol, maps.Keys(l.bySymbol), hint)
		}
		l.Report.Add(diag.Errorf(in.at, "unknown-symbol", "no technology has the symbol %s", diag.Quote(symbol)).WithHint(hint))
	}
	return found
}

func (l *linker) add(added link, sublevel string, in attribute, form string) {
	var err error
	added.at = in.at
	added.sublevel, err = strconv.Atoi(strings.TrimSpace(sublevel))
	switch {
	case err != nil || added.sublevel < 1:
		l.reject(in, "write each link with its sublevel, like "+form)
	case added.parent == nil || added.child == nil || added.parent.id == noID || added.child.id == noID:
	case added.parent.isForDevelopers() && !added.child.isForDevelopers():
		l.Report.Add(diag.Warnf(in.at, "needs-developer-item", "%s needs a developer item, which the guide leaves out", diag.Quote(added.child.name)).
			WithHint("no player can research it; require something else"))
	default:
		if added.sublevel > added.parent.sublevels {
			l.Report.Add(diag.Warnf(in.at, "sublevel-too-high", "%s needs sublevel %d of %s, whose maxImprovement is %d",
				diag.Quote(added.child.name), added.sublevel, diag.Quote(added.parent.symbol), added.parent.sublevels).
				WithHint(fmt.Sprintf("no player can research it; ask for sublevel %d at most", added.parent.sublevels)))
		}
		if !added.child.isForDevelopers() {
			l.links = append(l.links, added)
		}
	}
}

// checkRivals reports a technology that needs one which it rules out, be it through others.
func (r *reader) checkRivals(t *technology) {
	if t.group == nil {
		return
	}
	needed, seen := slices.Clone(t.requires), map[*technology]bool{t: true}
	for i := 0; i < len(needed); i++ { // needed grows
		parent := needed[i].parent
		if seen[parent] {
			continue
		}
		if seen[parent] = true; len(parent.group) > 0 && parent.group[0] == t.group[0] {
			r.Report.Add(diag.Gamef(needed[i].at, "needs-own-rival", "%s needs %s, and researching either rules out the other", diag.Quote(t.name), diag.Quote(parent.name)).
				WithHint("no player can research it; remove the requirement, or the researchDisables between them"))
		}
		needed = append(needed, parent.requires...)
	}
}

// formGroup gathers all that exclude each other, directly or through another.
func formGroup(first *technology) {
	if first.group != nil || first.rivals == nil {
		return
	}
	group, seen := []*technology{first}, map[*technology]bool{first: true}
	for i := 0; i < len(group); i++ { // group grows
		for _, rival := range group[i].rivals {
			if !seen[rival] {
				group, seen[rival] = append(group, rival), true
			}
		}
	}
	slices.SortFunc(group, func(a, b *technology) int { return a.id - b.id })
	for _, member := range group {
		member.group = group
	}
}
