package screen

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Op is what an expression does.
type Op string

// The operations. themes/default/js/screen/evaluate.js knows the same ones.
const (
	Lookup Op = "key"
	Not    Op = "not"
	And    Op = "and"
	Or     Op = "or"

	constant Op = "is"
	clamp    Op = "clamp" // value, min, max
	norm     Op = "norm"  // value, min, max
	percent  Op = "percent"
	round    Op = "round"

	// These give text.
	words   Op = "words"
	join    Op = "join"
	plain   Op = "str"    // 2 is "2"
	decimal Op = "double" // 2 is "2.0"
	fixed   Op = "fixed"  // value, digits
)

// Expr is a parsed binding.
type Expr struct {
	Op     Op
	Key    *Key // for Lookup
	Args   []*Expr
	number float64
	text   string
}

func call(op Op, args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

func literal(number float64) *Expr { return &Expr{Op: constant, number: number} }

func phrase(text string) *Expr { return &Expr{Op: words, text: text} }

// Number evaluates e with each key at its first value. True is 1 and false is 0.
func (e *Expr) Number() float64 {
	args := make([]float64, len(e.Args))
	for i, arg := range e.Args {
		args[i] = arg.Number()
	}
	switch e.Op {
	case Lookup:
		return e.Key.First
	case Not:
		return 1 - args[0]
	case And:
		return slices.Min(args)
	case Or:
		return slices.Max(args)
	case clamp:
		return min(max(args[0], args[1]), args[2])
	case norm:
		return Range{Min: args[1], Max: args[2]}.Fraction(args[0])
	case percent:
		return float64(args[0] * 100)
	case round:
		return math.Floor(args[0] + 0.5)
	}
	return e.number
}

// Text evaluates an expression that gives text. A text key is empty at first.
func (e *Expr) Text() string {
	switch e.Op {
	case join:
		var joined strings.Builder
		for _, part := range e.Args {
			joined.WriteString(part.Text())
		}
		return joined.String()
	case plain, decimal:
		written := strconv.FormatFloat(e.Args[0].Number(), 'f', -1, 64)
		if e.Op == decimal && !strings.Contains(written, ".") {
			written += ".0"
		}
		return written
	case fixed:
		digits := int(e.Args[1].number)
		// Java rounds a half up, and strconv to even.
		return strconv.FormatFloat(math.Round(e.Args[0].Number()*math.Pow10(digits))/math.Pow10(digits), 'f', digits, 64)
	}
	return e.text
}

// JSON is e as the browser evaluates it: a number is a key's place in Screen.Keys, a string is
// itself, and a list is an operation and its arguments.
func (e *Expr) JSON() string {
	encoded, _ := json.Marshal(e.tree()) // every number is finite
	return string(encoded)
}

func (e *Expr) tree() any {
	switch e.Op {
	case Lookup:
		return e.Key.index
	case words:
		return e.text
	case constant:
		return []any{constant, e.number}
	}
	list := []any{e.Op}
	for _, arg := range e.Args {
		list = append(list, arg.tree())
	}
	return list
}

// subject names the key that e is about, if it is about just one.
func (e *Expr) subject() string {
	switch {
	case e.Op == Lookup:
		return readable(e.Key.name)
	case e.Op == And || e.Op == Or || len(e.Args) == 0:
		return ""
	}
	return e.Args[0].subject()
}
