package questline

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
)

// checker compares one file with the schema and the authoring rules.
type checker struct {
	*reader
	subject  string // what messages are about: a trail, and its step if there is one
	isShared bool   // not a trail: mistakes are errors, and other fields are allowed
	broken   bool

	level     int                        // the trail's koreanLevel
	goals     map[string]*jsontree.Value // of the steps so far, by step id
	taskDepth int                        // how many goals and conditions enclose this value
}

// reject reports a mistake that makes the file unusable.
func (c *checker) reject(at *jsontree.Value, code, hint, format string, args ...any) {
	c.broken = true
	mistake := diag.Errorf(at.Pos(), code, "%s: %s", c.subject, fmt.Sprintf(format, args...)).WithHint(hint)
	if !c.isShared {
		mistake = skipping(mistake)
	}
	c.Report.Add(mistake)
}

// skipping turns an error into the warning that its trail is left out.
func skipping(mistake diag.Diagnostic) diag.Diagnostic {
	mistake.Severity = diag.Warning
	mistake.Message += "; the trail is skipped"
	return mistake
}

// warn reports a mistake that shows on the site.
func (c *checker) warn(at *jsontree.Value, code, hint, format string, args ...any) {
	c.Report.Add(diag.Warnf(at.Pos(), code, "%s: %s", c.subject, fmt.Sprintf(format, args...)).WithHint(hint))
}

// advise reports a broken rule that only the game minds.
func (c *checker) advise(at *jsontree.Value, code, hint, format string, args ...any) {
	c.Report.Add(diag.Gamef(at.Pos(), code, "%s: %s", c.subject, fmt.Sprintf(format, args...)).WithHint(hint))
}

var examples = map[jsontree.Kind]string{
	jsontree.Bool: "true, without quotes", jsontree.Number: "1, without quotes", jsontree.String: `"this", in quotes`,
	jsontree.Array: "[ … ]", jsontree.Object: "{ … }",
}

func (k kind) inJSON() jsontree.Kind {
	switch k {
	case flagKind:
		return jsontree.Bool
	case numberKind, secondsKind, millisecondsKind:
		return jsontree.Number
	case listKind:
		return jsontree.Array
	case goalKind, conditionKind, innerKind, stepKind, objectKind:
		return jsontree.Object
	}
	return jsontree.String
}

func (c *checker) value(v *jsontree.Value, f field) {
	switch wanted := f.kind.inJSON(); {
	case f.kind == anything:
	case v.Kind() != wanted:
		c.reject(v, "bad-value", "write it like "+examples[wanted], "expected %s for %q, found %s", wanted, f.name, v.Kind())
	case wanted == jsontree.String:
		c.text(v, f)
	case wanted == jsontree.Number:
		if n, whole := v.Int(); !whole || n < f.low || n > f.high {
			c.reject(v, "bad-value", "write a whole number: "+f.bounds(), "%q cannot be %s", f.name, diag.Clip(v.Source(), 20))
		}
	case f.kind == listKind:
		if n := len(v.Items()); n < f.low || n > f.high {
			c.reject(v, "bad-value", "list "+f.bounds(), "%q cannot have a length of %d", f.name, n)
		}
		for _, element := range v.Items() {
			c.value(element, f.parts[0])
		}
	case f.kind == objectKind:
		c.object(v, f.name, f.parts)
	case f.kind == stepKind:
		c.step(v)
	case wanted == jsontree.Object:
		c.task(v, f.kind)
	}
}

func (f field) bounds() string {
	switch {
	case f.low == f.high:
		return fmt.Sprint(f.low)
	case f.high == unbounded:
		return fmt.Sprintf("%d or more", f.low)
	}
	return fmt.Sprintf("from %d to %d", f.low, f.high)
}

func (c *checker) text(v *jsontree.Value, f field) {
	switch s := textOf(v); {
	case f.spelling != nil && !f.spelling.MatchString(s):
		c.reject(v, "bad-value", "write "+f.spelling.rule, "%q cannot be %s", f.name, diag.Quote(s))
	case f.kind == choiceKind && !slices.Contains(f.choices, s):
		c.reject(v, "bad-value", c.hint(s, slices.Values(f.choices), "write one of "+strings.Join(f.choices, ", ")), "%q cannot be %s", f.name, diag.Quote(s))
	case f.kind == koreanKind && strings.TrimSpace(s) == "":
		c.advise(v, "not-hangul", "write it in Korean", "%q is empty", f.name)
	case f.kind == koreanKind:
		if i := strings.IndexFunc(s, isForeign); i >= 0 {
			c.advise(v, "not-hangul", "Korean text may hold only Hangul, digits and punctuation", "%q holds %q, which is not Hangul", f.name, string([]rune(s[i:])[0]))
		}
	case f.kind == conceptKind && c.vocabulary.byID != nil && c.vocabulary.byID[s] == nil:
		c.warn(v, "unknown-concept", c.hint(s, maps.Keys(c.vocabulary.byID), "add it to concepts.json"), "there is no concept %s", diag.Quote(s))
	}
}

func isForeign(r rune) bool {
	return (unicode.IsLetter(r) || unicode.Is(unicode.So, r)) && !unicode.Is(unicode.Hangul, r)
}

func (c *checker) object(v *jsontree.Value, name string, fields []field) {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.name
		if child := v.Get(f.name); isSet(child) {
			c.value(child, f)
		} else if !f.optional {
			c.reject(v, "missing-field", "add it", "%s lacks the field %q", name, f.name)
		}
	}
	// The game refuses a stray field only in a goal or a condition.
	report := c.warn
	if c.taskDepth > 0 {
		report = c.reject
	}
	for _, member := range v.Members() {
		if !c.isShared && !slices.Contains(names, member.Name) {
			hint := c.hint(member.Name, slices.Values(names), "its fields are "+strings.Join(names, ", "))
			report(member.Key, "unknown-field", hint, "%s has no field %s", name, diag.Quote(member.Name))
		}
	}
}

func (c *checker) step(v *jsontree.Value) {
	defer func(trail string) { c.subject = trail }(c.subject)
	id, named := v.Get("id").Text()
	if named {
		c.subject += ", step " + diag.Quote(id)
	}
	c.object(v, "the step", stepFields)
	if _, taken := c.goals[id]; taken && named {
		c.reject(v.Get("id"), "duplicate-step", "give each step of a trail an id of its own", "an earlier step has the same id")
	}
	c.goals[id] = v.Get("goal")
}

// task checks a goal or a condition.
func (c *checker) task(v *jsontree.Value, k kind) {
	role, types := "goal", goalTypes
	if k == conditionKind {
		role, types = "condition", conditionTypes
	}
	name, typed := v.Get("type").Text()
	fields, known := fieldsOf(name, k)
	switch {
	case !typed:
		c.reject(v, "missing-field", `add it, as text in quotes`, `the %s lacks the field "type"`, role)
	case !known:
		hint := c.hint(name, maps.Keys(types), "if a newer version of the mod has added it, all is well")
		c.warn(v.Get("type"), "unknown-type", hint, "unknown %s type %s, so its fields are shown as they are", role, diag.Quote(name))
	default:
		c.anchor(v)
		c.compound(v, name)
		c.taskDepth++
		c.object(v, name, append([]field{of("type", textKind)}, fields...))
		c.taskDepth--
		c.heights(v)
	}
}

func (c *checker) heights(task *jsontree.Value) {
	low, hasLow := task.Get("minY").Int()
	if high, hasHigh := task.Get("maxY").Int(); hasLow && hasHigh && low > high {
		c.advise(task.Get("minY"), "empty-range", "swap the two", "minY is above maxY, so no player can meet this")
	}
}

// anchor checks a reference to the block of an earlier step.
func (c *checker) anchor(task *jsontree.Value) {
	at := task.Get("anchor")
	id, isStep := strings.CutPrefix(textOf(at), "@")
	switch {
	case !isStep:
	case !slices.Contains([]string{"PLACE_BLOCK", "PLACE_REL", "PLACE_ON_PATTERN"}, textOf(c.goals[id].Get("type"))):
		c.reject(at, "bad-anchor", "name an earlier PLACE_BLOCK, PLACE_REL or PLACE_ON_PATTERN step", "no earlier step %s places a block", diag.Quote(id))
	case !slices.Contains([]string{"ON_TOP_OF", "UNDER", "NEXT_TO", "NEAR"}, textOf(task.Get("relation"))):
		c.advise(at, "bad-anchor", "use ON_TOP_OF, UNDER, NEXT_TO or NEAR", "this relation does not fit the single block of a step")
	default:
		c.needsLevel(at, "an earlier step as the anchor", 5)
	}
}

// compound checks the goals that are made of others.
func (c *checker) compound(task *jsontree.Value, name string) {
	at := task.Get("type")
	switch {
	case name != "SEQUENCE" && name != "AVOID" && name != "HOLD_WHILE":
	case c.taskDepth > 0:
		c.advise(at, "nested-goal", "make it a step of its own", "%s cannot be part of another goal", name)
	case name == "SEQUENCE" && (isUnordered(task) || textOf(task.Get("connector")) == "AND"):
		c.needsLevel(at, name, 2)
	case name != "HOLD_WHILE":
		c.needsLevel(at, name, 3)
	}
}

func isUnordered(sequence *jsontree.Value) bool {
	ordered, given := sequence.Get("ordered").Bool()
	return given && !ordered
}

func (c *checker) needsLevel(at *jsontree.Value, what string, level int) {
	if c.level < level {
		c.advise(at, "wrong-level", "use a simpler goal, or move the trail deeper", "%s needs koreanLevel %d or higher", what, level)
	}
}
