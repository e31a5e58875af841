package screen

import (
	"math"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// binder parses the bindings of one screen. The game knows no syntax errors: what is not a call
// that it knows is a key. So does the binder, but it tells doubt about it.
type binder struct {
	keys  *keyring
	doubt func(message, hint string)
}

func (b binder) boolean(source string) *Expr {
	switch name, args := splitCall(source); {
	case name == "not" && len(args) == 1, (name == "and" || name == "or") && len(args) > 0:
		e := call(Op(name))
		for _, arg := range args {
			e.Args = append(e.Args, b.boolean(arg))
		}
		return e
	case source == "true" || source == "false":
		b.doubt(diag.Quote(source)+" is the name of a key here, not a value", "leave the field out to mean always")
	}
	return b.lookup(BoolKey, source, "a condition is a key, not(a), and(a;b) or or(a;b), with semicolons between the parts")
}

func (b binder) number(source string) *Expr {
	name, args := splitCall(source)
	if name != "norm" && name != "clamp" || len(args) != 3 {
		if _, isNumber := parseNumber(source); isNumber {
			b.doubt(diag.Quote(source)+" is the name of a key here, not a number", "write a fixed value as clamp(0.5;0;1)")
		}
		return b.lookup(NumberKey, source, "a number is a key, norm(key;min;max) or clamp(key;min;max)")
	}
	low, high := b.bound(args[1], 0), b.bound(args[2], 1)
	if name == "clamp" && low > high {
		b.doubt("the game crashes on "+diag.Quote(source)+", whose minimum is above its maximum", "swap the two bounds")
		return literal(0)
	}
	if number, isNumber := parseNumber(args[0]); isNumber {
		return call(Op(name), literal(number), literal(low), literal(high))
	}
	value := b.number(args[0])
	value.suggest(between(low, high), fromBounds)
	return call(Op(name), value, literal(low), literal(high))
}

func (b binder) text(source string) *Expr {
	if name, args := splitCall(source); name == "str" && len(args) == 1 {
		return call(plain, b.number(args[0]))
	}
	return b.lookup(TextKey, source, "text is a key, or str(key) for a number")
}

func (b binder) bound(source string, otherwise float64) float64 {
	number, isNumber := parseNumber(source)
	if !isNumber {
		b.doubt("the bound "+diag.Quote(source)+" is not a number, so it counts as "+literalText(otherwise), "the game cannot take a bound from a key")
		return otherwise
	}
	return number
}

func literalText(number float64) string { return call(plain, literal(number)).Text() }

func (b binder) lookup(space Space, name, hint string) *Expr {
	if strings.ContainsAny(name, "();,&|!<>=") {
		b.doubt("the game takes "+diag.Quote(name)+" for the name of a key", hint)
	}
	return &Expr{Op: Lookup, Key: b.keys.get(space, name)}
}

// splitCall returns the lower-case name and the non-empty arguments of "name(a;b)", or no name.
func splitCall(source string) (name string, args []string) {
	name, inside, opens := strings.Cut(source, "(")
	inside, closes := strings.CutSuffix(inside, ")")
	if !opens || !closes {
		return "", nil
	}
	depth, start := 0, 0
	for i, r := range inside + ";" {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case r == ';' && (depth == 0 || i == len(inside)):
			if piece := strings.TrimSpace(inside[start:i]); piece != "" {
				args = append(args, piece)
			}
			start = i + 1
		}
	}
	return strings.ToLower(strings.TrimSpace(name)), args
}

func parseNumber(source string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(source), 64)
	return number, err == nil && math.Abs(number) <= limit.ScreenNumber
}
