package screen

import (
	"math"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
)

// object reads the fields of a JSON object as leniently as the game does. Where a method takes
// several names, the first that is present counts.
type object struct {
	*jsontree.Value
	r *reader
}

func (o object) field(names ...string) *jsontree.Value {
	for _, name := range names {
		if value := o.Get(name); value.Kind() > jsontree.Null {
			return value
		}
	}
	return nil
}

func (o object) child(name string) object { return object{o.Get(name), o.r} }

// scalar is a string's content, or a number or truth value as it is written.
func scalar(value *jsontree.Value) string {
	if kind := value.Kind(); kind == jsontree.Number || kind == jsontree.Bool {
		return value.Source()
	}
	content, _ := value.Text()
	return content
}

func (o object) text(names ...string) string {
	value := o.field(names...)
	if len(scalar(value)) > limit.ScreenText {
		o.r.warn(value, "limit", "shorten it", "this is cut short at the limit of %d bytes", limit.ScreenText)
	}
	return diag.Clip(scalar(value), limit.ScreenText)
}

func (o object) word(names ...string) string { return strings.TrimSpace(o.text(names...)) }

// choice is the field's value in lower case if that is one of choices, and else the first of them.
func (o object) choice(name string, choices ...string) string {
	for _, choice := range choices {
		if strings.EqualFold(o.word(name), choice) {
			return choice
		}
	}
	return choices[0]
}

func (o object) flag(name string, otherwise bool) bool {
	if value := o.field(name); value != nil {
		return strings.EqualFold(scalar(value), "true")
	}
	return otherwise
}

// number spoils the whole screen if the field holds anything else, as it does in the game.
func (o object) number(otherwise float64, names ...string) float64 {
	value := o.field(names...)
	if value == nil {
		return otherwise
	}
	number, isNumber := parseNumber(scalar(value))
	if !isNumber {
		o.r.reject(value, "write a number, such as 18", "%s is not a number", diag.Quote(strings.Trim(value.Source(), `"`)))
		return otherwise
	}
	return number
}

// integer drops any fraction. It is held far enough inside 32 bits for sums over a whole screen.
func (o object) integer(otherwise int, names ...string) int {
	const far = 16 * limit.ScreenSide
	return int(min(max(o.number(float64(otherwise), names...), -far), far))
}

// long is a 64-bit bound as it is written, or "" if there is none.
func (o object) long(name string) string {
	if o.field(name) == nil {
		return ""
	}
	if _, err := strconv.ParseInt(o.word(name), 10, 64); err == nil {
		return o.word(name)
	}
	return literalText(math.Trunc(o.number(0, name)))
}

// binding parses a field with one of binder's methods. It is nil if the field is blank.
func (o object) binding(name string, parse func(binder, string) *Expr) *Expr {
	source := o.word(name)
	if source == "" {
		return nil
	}
	return parse(binder{&o.r.keys, func(message, hint string) {
		o.r.warn(o.Get(name), "screen-expression", hint, "%s", message)
	}}, source)
}

// condition parses one, and counts it weight times towards its keys' first values.
func (o object) condition(name string, weight int) *Expr {
	e := o.binding(name, binder.boolean)
	if e != nil {
		e.vote(weight)
	}
	return e
}
