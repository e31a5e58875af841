package compiled

import (
	"reflect"
	"slices"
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

func (c compiler) command(command *parse.CommandNode) *operand {
	if len(command.Args) != 1 {
		return nil
	}
	return c.operand(command.Args[0])
}

// operand compiles dot, $, their fields and quoted text.
func (c compiler) operand(node parse.Node) *operand {
	dot := &operand{c.dot, func(in scope) reflect.Value { return in.dot }}
	switch node := node.(type) {
	case *parse.PipeNode:
		if len(node.Cmds) == 1 && len(node.Decl) == 0 {
			return c.command(node.Cmds[0])
		}
	case *parse.StringNode:
		return constant(node.Text)
	case *parse.DotNode:
		return dot
	case *parse.FieldNode:
		return dot.field(node.Ident)
	case *parse.VariableNode:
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

// condition compiles an operand's truth, and not, and, or, eq and ne.
func (c compiler) condition(node parse.Node) condition {
	if value := c.operand(node); value != nil {
		return truth(value)
	}
	pipe, isPipe := node.(*parse.PipeNode)
	if !isPipe || len(pipe.Cmds) != 1 || len(pipe.Decl) > 0 {
		return nil
	}
	function, arguments := pipe.Cmds[0].Args[0].String(), pipe.Cmds[0].Args[1:]
	var terms []condition
	for i, argument := range arguments {
		if function != "eq" && function != "ne" {
			terms = append(terms, c.condition(argument))
		} else if i > 0 {
			terms = append(terms, equal(c.operand(arguments[0]), c.operand(argument)))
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

func equal(a, b *operand) condition {
	if a == nil || b == nil || a.of.Kind() != reflect.String || b.of.Kind() != reflect.String {
		return nil
	}
	return func(in scope) bool { return a.get(in).String() == b.get(in).String() }
}
