package compiled

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"text/template/parse"
)

// operand is a value whose type is known before a page is rendered.
type operand struct {
	of  reflect.Type
	get func(scope) reflect.Value
}

func constant(value any) *operand {
	fixed := reflect.ValueOf(value)
	return &operand{fixed.Type(), func(scope) reflect.Value { return fixed }}
}

type variable struct {
	name string
	of   reflect.Type
}

func (c compiler) with(declared *parse.VariableNode, of reflect.Type) compiler {
	c.variables = append(slices.Clip(c.variables), variable{declared.Ident[0], of})
	return c
}

func (s scope) with(value reflect.Value) scope {
	s.variables = append(slices.Clip(s.variables), value)
	return s
}

// pipeline compiles an operand or a function, and the functions that it is piped through.
func (c compiler) pipeline(commands []*parse.CommandNode) *operand {
	var value *operand
	for i, command := range commands {
		if function, isCall := command.Args[0].(*parse.IdentifierNode); isCall {
			var arguments []*operand
			for _, argument := range command.Args[1:] {
				arguments = append(arguments, c.operand(argument))
			}
			if i > 0 {
				arguments = append(arguments, value)
			}
			value = apply(function.Ident, arguments)
		} else if value = c.operand(command.Args[0]); i > 0 || len(command.Args) > 1 {
			return nil
		}
	}
	return value
}

// apply compiles len, print and printf.
func apply(function string, arguments []*operand) *operand {
	if len(arguments) == 0 || slices.Contains(arguments, nil) {
		return nil
	}
	first, text := arguments[0], reflect.TypeFor[string]()
	values := func(in scope) (all []any) {
		for _, argument := range arguments {
			all = append(all, argument.get(in).Interface())
		}
		return all
	}
	isSimple := !slices.ContainsFunc(arguments, func(o *operand) bool { return o.of.Kind() != reflect.String && o.of.Kind() != reflect.Int })
	switch {
	case function == "len" && len(arguments) == 1 && (first.of.Kind() == reflect.String || first.of.Kind() == reflect.Slice):
		return &operand{reflect.TypeFor[int](), func(in scope) reflect.Value { return reflect.ValueOf(first.get(in).Len()) }}
	case function == "print" && isSimple:
		return &operand{text, func(in scope) reflect.Value { return reflect.ValueOf(fmt.Sprint(values(in)...)) }}
	case function == "printf" && isSimple && first.of == text:
		return &operand{text, func(in scope) reflect.Value {
			return reflect.ValueOf(fmt.Sprintf(first.get(in).String(), values(in)[1:]...))
		}}
	}
	return nil
}

// operand compiles dot, variables, their fields, quoted text and whole numbers.
func (c compiler) operand(node parse.Node) *operand {
	dot := &operand{c.dot, func(in scope) reflect.Value { return in.dot }}
	switch node := node.(type) {
	case *parse.PipeNode:
		if len(node.Decl) == 0 {
			return c.pipeline(node.Cmds)
		}
	case *parse.StringNode:
		return constant(node.Text)
	case *parse.NumberNode:
		if number, err := strconv.Atoi(node.Text); err == nil && int64(number) == node.Int64 {
			return constant(number)
		}
	case *parse.DotNode:
		return dot
	case *parse.FieldNode:
		return dot.field(node.Ident)
	case *parse.VariableNode:
		for i, known := range slices.Backward(c.variables) {
			if known.name == node.Ident[0] {
				return (&operand{known.of, func(in scope) reflect.Value { return in.variables[i] }}).field(node.Ident[1:])
			}
		}
		if node.Ident[0] == "$" {
			return (&operand{c.top, func(in scope) reflect.Value { return in.top }}).field(node.Ident[1:])
		}
	}
	return nil
}

// field follows no pointer, embedded or not, since it might be nil.
func (o *operand) field(names []string) *operand {
	if len(names) == 0 {
		return o
	}
	if o.of.Kind() != reflect.Struct {
		return nil
	}
	field, found := o.of.FieldByName(names[0])
	if !found || !field.IsExported() || len(field.Index) > 1 {
		return nil
	}
	return (&operand{field.Type, func(in scope) reflect.Value { return o.get(in).Field(field.Index[0]) }}).field(names[1:])
}

type condition func(scope) bool

// condition compiles an operand's truth, and not, and, or and the comparisons.
func (c compiler) condition(node parse.Node) condition {
	if value := c.operand(node); value != nil {
		return truth(value)
	}
	pipe, isPipe := node.(*parse.PipeNode)
	if !isPipe || len(pipe.Cmds) != 1 || len(pipe.Decl) > 0 {
		return nil
	}
	function, arguments := pipe.Cmds[0].Args[0].String(), pipe.Cmds[0].Args[1:]
	if holds, isOrder := ordering(function); isOrder && len(arguments) == 2 {
		return compare(c.operand(arguments[0]), c.operand(arguments[1]), holds)
	}
	var terms []condition
	for i, argument := range arguments {
		if function != "eq" && function != "ne" {
			terms = append(terms, c.condition(argument))
		} else if i > 0 {
			terms = append(terms, compare(c.operand(arguments[0]), c.operand(argument), []int{0}))
		}
	}
	if len(terms) == 0 || slices.ContainsFunc(terms, func(term condition) bool { return term == nil }) {
		return nil
	}
	switch {
	case function == "or" || function == "eq":
		return func(in scope) bool { return slices.ContainsFunc(terms, func(term condition) bool { return term(in) }) }
	case function == "and":
		return func(in scope) bool {
			return !slices.ContainsFunc(terms, func(term condition) bool { return !term(in) })
		}
	case (function == "not" || function == "ne") && len(terms) == 1:
		return func(in scope) bool { return !terms[0](in) }
	}
	return nil
}

func truth(value *operand) condition {
	switch kind := value.of.Kind(); kind {
	case reflect.String, reflect.Slice:
		return func(in scope) bool { return value.get(in).Len() > 0 }
	case reflect.Bool, reflect.Int:
		return func(in scope) bool { return !value.get(in).IsZero() }
	default:
		return nil
	}
}

// ordering returns the results of cmp.Compare for which a function is true.
func ordering(function string) ([]int, bool) {
	holds, found := map[string][]int{"lt": {-1}, "le": {-1, 0}, "gt": {1}, "ge": {0, 1}}[function]
	return holds, found
}

func compare(a, b *operand, holds []int) condition {
	switch {
	case a == nil || b == nil || a.of.Kind() != b.of.Kind():
	case a.of.Kind() == reflect.String:
		return func(in scope) bool {
			return slices.Contains(holds, cmp.Compare(a.get(in).String(), b.get(in).String()))
		}
	case a.of.Kind() == reflect.Int:
		return func(in scope) bool { return slices.Contains(holds, cmp.Compare(a.get(in).Int(), b.get(in).Int())) }
	}
	return nil
}
