package machine

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

// part is one file: a machine, or a child of one.
type part struct {
	id, name     string
	offset, step structure.Point
	least, most  int // copies of the pattern
	pattern      []element
	children     []*jsontree.Value
	requirements []structure.Requirement
}

type element struct {
	at   structure.Point
	cell structure.Cell
}

// mistake is an error at one value of a file.
type mistake struct {
	at    diag.Pos
	cause error
}

func (m mistake) Error() string { return m.cause.Error() }
func (m mistake) Unwrap() error { return m.cause }

// fields reads typed values, and keeps the first mistake.
type fields struct{ err error }

func (f *fields) fail(at *jsontree.Value, format string, args ...any) {
	if f.err == nil {
		f.err = mistake{at.Pos(), fmt.Errorf(format, args...)}
	}
}

// get returns a field of the wanted kind, or nil. Null counts as left out.
func (f *fields) get(object *jsontree.Value, key string, wanted jsontree.Kind) *jsontree.Value {
	value := object.Get(key)
	if value.Kind() == wanted {
		return value
	}
	if value.Kind() > jsontree.Null {
		f.fail(value, "%s should be %s", diag.Quote(key), wanted)
	}
	return nil
}

func (f *fields) require(object *jsontree.Value, keys ...string) {
	for _, key := range keys {
		if object.Get(key).Kind() <= jsontree.Null {
			f.fail(object, "%s is missing", diag.Quote(key))
		}
	}
}

func (f *fields) text(object *jsontree.Value, key string) string {
	text, _ := f.get(object, key, jsontree.String).Text()
	return text
}

func (f *fields) number(object *jsontree.Value, key string) int {
	quoted, _ := object.Get(key).Text()
	if number, err := strconv.ParseInt(quoted, 10, 32); err == nil {
		return int(number)
	}
	value := f.get(object, key, jsontree.Number)
	number, isWhole := value.Int()
	if value != nil && !isWhole {
		f.fail(value, "%s should be a whole number", diag.Quote(key))
	}
	return number
}

func (f *fields) point(object *jsontree.Value, key string) structure.Point {
	value := f.get(object, key, jsontree.Object)
	return structure.Point{f.number(value, "x"), f.number(value, "y"), f.number(value, "z")}
}

func readPart(root *jsontree.Value) (*part, error) {
	f := &fields{}
	f.require(root, "id", "type", "pattern")
	p := &part{
		id: f.text(root, "id"), name: f.text(root, "name"), offset: f.point(root, "offset"), least: 1, most: 1,
		children: f.get(root, "children", jsontree.Array).Items(),
	}
	switch kind := f.text(root, "type"); strings.ToLower(kind) {
	case "template":
	case "slice":
		f.readSlice(root, p)
	default:
		f.fail(cmp.Or(root.Get("type"), root), `its type is %s, not "template" or "slice"`, diag.Quote(kind))
	}
	for _, written := range f.get(root, "pattern", jsontree.Array).Items() {
		f.require(written, "pos")
		read := element{f.point(written, "pos"), f.cell(written)}
		// The mod takes this one for the controller, and drops it from every copy.
		if isOrigin := read.at == (structure.Point{}) && p.offset == read.at; !isOrigin && read.cell.Kind != structure.Keep {
			p.pattern = append(p.pattern, read)
		}
	}
	for _, written := range f.get(root, "validators", jsontree.Array).Items() {
		p.requirements = append(p.requirements, f.requirements(written)...)
	}
	return p, f.err
}

func (f *fields) readSlice(root *jsontree.Value, p *part) {
	f.require(root, "minCount", "maxCount")
	p.least, p.most, p.step = f.number(root, "minCount"), f.number(root, "maxCount"), structure.Point{0, 1, 0}
	if p.least < 0 || p.most < max(p.least, 1) {
		f.fail(cmp.Or(root.Get("maxCount"), root), "no slice can repeat from %d to %d times", p.least, p.most)
	}
	if root.Get("sliceOffset").Kind() > jsontree.Null {
		p.step = f.point(root, "sliceOffset")
	}
}

func (f *fields) cell(written *jsontree.Value) structure.Cell {
	var blocks []*jsontree.Value
	if written.Get("blockId").Kind() > jsontree.Null {
		blocks = append([]*jsontree.Value{written}, f.get(written, "alternatives", jsontree.Array).Items()...)
	} else if blocks = f.get(written.Get("display"), "blocks", jsontree.Array).Items(); written.Get("predicates") == nil {
		f.require(written, "blockId")
	}
	cell := structure.Cell{Kind: structure.AnyOf}
	for _, offered := range blocks {
		f.require(offered, "blockId")
		cell.Options = append(cell.Options, structure.Option{Block: block.Named(f.text(offered, "blockId"), f.number(offered, "meta"))})
	}
	notes := f.predicates(written)
	for _, offered := range blocks {
		if len(offered.Get("nbt").Members()) > 0 { // the mod then accepts only the first block
			cell.Options, notes = cell.Options[:1], append(notes, settings(written.Get("nbt"))...)
			break
		}
	}
	switch cell.Note = strings.Join(notes, ", "); {
	case len(cell.Options) == 0 && cell.Note == "":
		cell.Kind = structure.Keep
	case len(cell.Options) == 1 && cell.Options[0].Block.IsAir():
		return structure.Cell{Kind: structure.Gap}
	case len(cell.Options) == 1:
		cell.Kind = structure.Fixed
	}
	return cell
}

const ownPrefix = "prototypemachinery:"

// idOf reads what a validator or a predicate is called: it is an id, or an object with one.
func (f *fields) idOf(written *jsontree.Value) string {
	id, _ := written.Text()
	if id = cmp.Or(id, f.text(written, "id"), f.text(written, "type")); id == "" {
		f.fail(written, `this should be an id, or an object with an "id"`)
	}
	return strings.TrimPrefix(id, ownPrefix)
}

func (f *fields) predicates(element *jsontree.Value) []string {
	var notes []string
	for _, written := range f.get(element, "predicates", jsontree.Array).Items() {
		if id := f.idOf(written); id != "any" {
			notes = append(notes, strings.Join(append([]string{strings.ReplaceAll(id, "_", " ")}, parameters(written)...), ": "))
		}
	}
	return notes
}

func (f *fields) requirements(written *jsontree.Value) []structure.Requirement {
	id, checks := f.idOf(written), written.Get("checks").Items()
	if id != "tile_nbt" || len(checks) == 0 {
		return []structure.Requirement{{ID: id, Detail: strings.Join(parameters(written), ", ")}}
	}
	var found []structure.Requirement
	for _, check := range checks {
		found = append(found, structure.Requirement{ID: id, At: new(f.point(check, "pos")), Detail: strings.Join(settings(check.Get("nbt")), ", ")})
	}
	return found
}

// parameters are the settings of a validator or a predicate, less its id.
func parameters(object *jsontree.Value) []string {
	var found []string
	for _, member := range object.Members() {
		if member.Name != "id" && member.Name != "type" {
			found = append(found, setting(member))
		}
	}
	return found
}

func settings(object *jsontree.Value) []string {
	var found []string
	for _, member := range object.Members() {
		found = append(found, setting(member))
	}
	return found
}

func setting(member jsontree.Member) string {
	value, isText := member.Value.Text()
	if !isText {
		value = strings.Join(strings.Fields(member.Value.Source()), " ")
	}
	return member.Name + " = " + value
}
