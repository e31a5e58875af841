package screen

import (
	"regexp"
	"strconv"

	"packbook/generator/internal/base/limit"
)

// placeholder is Java's: an argument's number, flags and width, a precision and a conversion.
var placeholder = regexp.MustCompile(`(?s)%(?:(\d)\$)?[-+ ,#(\d]*(?:\.(\d))?(.?)`)

// tooltip fills a Java format with a bar's fraction, percent, rounded percent and rounded percent
// with its sign. Padding is ignored. It fails where Java would.
func tooltip(template string, fraction *Expr) (*Expr, bool) {
	filled, end, next := call(join), 0, 1
	found := placeholder.FindAllStringSubmatchIndex(template, limit.TooltipFormats+1)
	for _, match := range found {
		group := func(n int) string { return template[max(match[2*n], 0):max(match[2*n+1], 0)] }
		argument, _ := strconv.Atoi(group(1))
		if group(1) == "" && group(3) != "%" && group(3) != "n" {
			argument, next = next, next+1
		}
		part := formatted(fraction, argument, group(2), group(3))
		if part == nil {
			return nil, false
		}
		filled.Args = append(filled.Args, phrase(template[end:match[0]]), part)
		end = match[1]
	}
	filled.Args = append(filled.Args, phrase(template[end:]))
	return filled, len(found) <= limit.TooltipFormats
}

// formatted is one placeholder's text, or nil if its conversion does not fit its argument.
func formatted(fraction *Expr, argument int, precision, conversion string) *Expr {
	value := call(percent, fraction)
	if argument == 1 {
		value = fraction
	}
	isFraction := argument == 1 || argument == 2
	switch {
	case conversion == "%":
		return phrase("%")
	case conversion == "n":
		return phrase("\n")
	case conversion == "s" && isFraction:
		return call(decimal, value)
	case conversion == "f" && isFraction:
		digits, err := strconv.Atoi(precision)
		if err != nil {
			digits = 6
		}
		return call(fixed, value, literal(float64(digits)))
	case (conversion == "s" || conversion == "d") && argument == 3:
		return call(plain, call(round, value))
	case conversion == "s" && argument == 4:
		return call(join, call(plain, call(round, value)), phrase("%"))
	}
	return nil
}
