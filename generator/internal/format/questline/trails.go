package questline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
)

const (
	highestLevel   = 6
	depthsPerLevel = 3
)

// trail is a file that agrees with the schema.
type trail struct {
	*jsontree.Value
	id        string
	level     int
	isShipped bool
	category  string

	children []*trail
	waiting  int  // parents whose depth is not settled yet
	depth    int  // 1 for a trail without parents
	adrift   bool // an ancestor is absent, so depth is only a lower bound
}

func (t *trail) file() string { return t.Pos().File }

func (t *trail) parents() []*jsontree.Value { return t.Get("requires").Get("completed").Items() }

// steps ends with the finale.
func (t *trail) steps() []*jsontree.Value {
	return append(slices.Clone(t.Get("steps").Items()), t.Get("finale").Get("step"))
}

func (r *reader) checkerOf(t *trail) *checker {
	return &checker{reader: r, subject: "trail " + diag.Quote(t.id), level: t.level, goals: map[string]*jsontree.Value{}}
}

func (r *reader) readTrails() {
	for _, dir := range []string{r.shipped, r.own} {
		if dir == "" {
			continue
		}
		for _, name := range r.list(dir) {
			if t := r.readTrail(name); t != nil {
				t.isShipped = dir == r.shipped
				r.add(t)
			}
		}
	}
	r.trails = slices.SortedFunc(maps.Values(r.trailByID), func(a, b *trail) int {
		return cmp.Or(cmp.Compare(numberOf(a.Get("order")), numberOf(b.Get("order"))), strings.Compare(a.id, b.id))
	})
}

// readTrail returns nil for a broken trail.
func (r *reader) readTrail(name string) *trail {
	root, mistake := r.parse(name, korean)
	t := &trail{Value: root, id: cmp.Or(textOf(root.Get("id")), stem(name)), level: numberOf(root.Get("koreanLevel"))}
	c := r.checkerOf(t)
	if mistake != nil {
		r.Report.Add(skipping(*mistake))
	} else if c.value(root, trailFile); !c.broken {
		return t
	}
	r.skipped[t.id] = true
	return nil
}

// add keeps the first trail of each id, unless another one overrides it.
func (r *reader) add(t *trail) {
	kept := r.trailByID[t.id]
	if kept == nil || isTrue(t.Get("override")) {
		r.trailByID[t.id] = t
		return
	}
	// The game copies its own trails into the player's folder, so an unchanged copy is no mistake.
	isCopy := kept.isShipped != t.isShipped && kept.Source() == t.Source()
	if !isCopy && !isTrue(kept.Get("override")) {
		r.checkerOf(t).warn(t.Get("id"), "duplicate-id", `give it another id, or add "override": true to replace that trail`,
			"%s has the same id, so this file is ignored", kept.file())
	}
}

// linkTrails settles each trail's depth, and drops those that a loop keeps locked for ever.
func (r *reader) linkTrails() {
	var settled []*trail
	for _, t := range r.trails {
		r.findParents(t)
		if t.depth = 1; t.waiting == 0 {
			settled = append(settled, t)
		}
	}
	for i := 0; i < len(settled); i++ { // settled grows
		for _, child := range settled[i].children {
			child.depth, child.adrift = max(child.depth, settled[i].depth+1), child.adrift || settled[i].adrift
			if child.waiting--; child.waiting == 0 {
				settled = append(settled, child)
			}
		}
	}
	for _, t := range r.trails {
		r.checkDepth(t)
	}
	r.trails = slices.DeleteFunc(r.trails, func(t *trail) bool { return t.waiting > 0 })
	maps.DeleteFunc(r.trailByID, func(_ string, t *trail) bool { return t.waiting > 0 })
}

func (r *reader) findParents(t *trail) {
	for _, written := range t.parents() {
		id := textOf(written)
		if parent := r.trailByID[id]; parent != nil {
			parent.children, t.waiting = append(parent.children, t), t.waiting+1
			continue
		}
		t.adrift = true
		hint, state := "mend that trail", "was skipped"
		if !r.skipped[id] {
			hint, state = r.hint(id, maps.Keys(r.trailByID), "name a trail's id; for one of the mod's, put the mod's data folder beside your questlines folder"), "is not here"
		}
		r.checkerOf(t).warn(written, "unknown-parent", hint, "its parent %s %s, so the guide does not wait for it", diag.Quote(id), state)
	}
}

func (r *reader) checkDepth(t *trail) {
	c := r.checkerOf(t)
	for _, written := range t.parents() {
		if parent := r.trailByID[textOf(written)]; parent != nil && parent.waiting > 0 {
			r.skipped[t.id] = true
			c.reject(written, "dependency-loop", "follow requires.completed from here, and remove the parent that leads back",
				"its parent %s is in a loop or behind one, so it can never be unlocked", diag.Quote(parent.id))
			return
		}
	}
	if wanted := min((t.depth-1)/depthsPerLevel+1, highestLevel); wanted != t.level && !t.adrift {
		c.advise(t.Get("koreanLevel"), "wrong-level", fmt.Sprintf(`write "koreanLevel": %d`, wanted),
			"koreanLevel is %d, but depth %d calls for %d", t.level, t.depth, wanted)
	}
}
