package recipes

import (
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/item"
)

// TagKind is what a tag gathers.
type TagKind string

// The kinds. The first three are spelled as their folders are from Minecraft 1.21.
const (
	ItemTag  TagKind = "item"
	BlockTag TagKind = "block"
	FluidTag TagKind = "fluid"
	OreName  TagKind = "ore"
)

type tagID struct {
	kind TagKind
	name string
}

// Members is the start of a tag's list. Exports store it, so its fields keep their names.
type Members struct {
	Names   []string `json:"names,omitempty"`
	HasMore bool     `json:"more,omitempty"`
}

// Members returns what has a tag, at any depth, as far as limit.TagMembers. A fluid is given as its stand-in.
func (l *Library) Members(kind TagKind, tag string) []item.Stack {
	stacks, _ := l.MembersAndMore(kind, tag)
	return stacks
}

// MembersAndMore is Members that also tells whether the list was cut short.
func (l *Library) MembersAndMore(kind TagKind, tag string) (stacks []item.Stack, hasMore bool) {
	if kind == OreName {
		return oreMembers(tag), false
	}
	members := l.members.Get(tagID{kind, decode.WithNamespace(strings.TrimPrefix(tag, "#"))}, func(id tagID) Members {
		return resources.Derive(l.game, "the members of the "+string(id.kind)+" tag "+id.name, func(live *resources.Game) Members {
			return l.tags.Get(live, newTagFiles).members(id)
		})
	})
	for _, name := range members.Names {
		if kind == FluidTag {
			stacks = append(stacks, item.OfFluid(name, 0).Stack)
		} else {
			stacks = append(stacks, item.Stack{Spec: item.Spec{Name: name, Metas: item.Only(0)}})
		}
	}
	return stacks, members.HasMore
}

// tagFiles expands each tag once, however many others include it. Tags that include each other have the same members,
// so it finds such groups as it goes (Tarjan's algorithm).
type tagFiles struct {
	live *resources.Game

	mu      sync.Mutex
	visited map[tagID]*tag
	open    []*tag // those whose group is not complete
}

type tag struct {
	id           tagID
	values       []string // "id" or "#tag"
	removed      []string // likewise, sorted
	order, reach int      // when it was first met, and the earliest open tag that it leads to
	members      *Members // nil while it is open
}

func newTagFiles(live *resources.Game) *tagFiles {
	return &tagFiles{live: live, visited: map[tagID]*tag{}}
}

func (t *tagFiles) members(id tagID) Members {
	t.mu.Lock()
	defer t.mu.Unlock()
	return *t.visit(id).members
}

func (t *tagFiles) visit(id tagID) *tag {
	if known := t.visited[id]; known != nil {
		return known
	}
	this := &tag{id: id, order: len(t.visited), reach: len(t.visited)}
	this.values, this.removed = t.values(id)
	start := len(t.open)
	t.visited[id], t.open = this, append(t.open, this)
	for _, value := range this.values {
		if name, isTag := strings.CutPrefix(value, "#"); isTag {
			if inner := t.visit(tagID{id.kind, name}); inner.members == nil {
				this.reach = min(this.reach, inner.reach)
			}
		}
	}
	if this.reach == this.order {
		t.join(t.open[start:])
		t.open = t.open[:start]
	}
	return this
}

// join gives a group its members, in an order that does not depend on which tag was asked for first.
func (t *tagFiles) join(group []*tag) {
	slices.SortFunc(group, func(a, b *tag) int { return strings.Compare(a.id.name, b.id.name) })
	var joined Members
	for _, one := range group {
		for _, value := range slices.DeleteFunc(one.values, one.removes) {
			if name, isTag := strings.CutPrefix(value, "#"); !isTag {
				joined.add(value)
			} else if inner := t.visited[tagID{one.id.kind, name}].members; inner != nil {
				joined.HasMore = joined.HasMore || inner.HasMore
				joined.add(slices.DeleteFunc(slices.Clone(inner.Names), one.removes)...)
			}
		}
	}
	for _, one := range group {
		one.members = &joined
	}
}

func (t *tag) removes(value string) bool {
	_, isRemoved := slices.BinarySearch(t.removed, value)
	return isRemoved
}

func (m *Members) add(names ...string) {
	for _, name := range names {
		switch isFull := len(m.Names) == limit.TagMembers; {
		case isFull && m.HasMore:
			return
		case slices.Contains(m.Names, name):
		case isFull:
			m.HasMore = true
		default:
			m.Names = append(m.Names, name)
		}
	}
}

// values joins a tag's files, on top of what the loader would have put there.
func (t *tagFiles) values(id tagID) (values, removed []string) {
	values = commonMembers(id)
	for _, file := range tagLayers(t.live, id) {
		if replaces, _ := file.Get("replace").Bool(); replaces {
			values = nil
		}
		for _, value := range file.Get("values").Items() {
			if name := t.valueOf(value); name != "" {
				values = append(values, name)
			}
		}
		for _, value := range file.Get("remove").Items() {
			removed = append(removed, t.valueOf(value))
		}
	}
	slices.Sort(removed)
	return values, removed
}

// valueOf returns "id" or "#tag". It returns "" for an optional item of a mod that is not seen to be there.
func (t *tagFiles) valueOf(value *jsontree.Value) string {
	written := textOf(value) + textOf(value.Get("id"))
	if name, isTag := strings.CutPrefix(written, "#"); isTag {
		return "#" + decode.WithNamespace(name)
	}
	name := decode.WithNamespace(written)
	mod, _, _ := strings.Cut(name, ":")
	isRequired, isStated := value.Get("required").Bool()
	if written == "" || isStated && !isRequired && mod != "minecraft" && !t.live.HasMod(mod) && !t.live.KnowsItem(name) {
		return ""
	}
	return name
}

// tagLayers returns every pack's file for a tag, lowest first. The game, too, passes over one that it cannot read.
func tagLayers(live *resources.Game, id tagID) []*jsontree.Value {
	namespace, path, _ := strings.Cut(id.name, ":")
	var layers []*jsontree.Value
	for _, folder := range []string{string(id.kind) + "s", string(id.kind)} {
		for _, file := range live.Layers("data/" + namespace + "/tags/" + folder + "/" + path + ".json") {
			value, _ := jsontree.ParseLenient(file.Path, file.Data)
			layers = append(layers, value)
		}
	}
	return layers
}
