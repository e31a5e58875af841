// Package compiled runs an html/template without the cost of interpreting it.
//
// It works on the tree that the library has already escaped, and escapes nothing itself: it copies
// the values that the library's escapers would leave as they are, and hands any page with another
// value back to the library. So the bytes are always the library's own.
package compiled

import (
	"bytes"
	"html/template"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"
)

// Template is a template for one type of view. It is safe for concurrent use.
type Template struct {
	source *template.Template
	run    step // nil if the template uses something that is not compiled
}

// step writes part of a page. It returns false at a value that needs escaping.
type step func(into *bytes.Buffer, in scope) bool

// scope holds what a template calls $ and dot, and its variables.
type scope struct {
	top, dot  reflect.Value
	variables []reflect.Value // as in compiler
}

// New compiles source for views of the given type, a struct. Execute takes a pointer to one.
func New(source *template.Template, view reflect.Type) *Template {
	t := &Template{source: source}
	// The library escapes a template when it first runs.
	if source.Execute(io.Discard, reflect.New(view).Interface()) == nil {
		t.run = (&compiler{set: source, top: view, dot: view}).list(source.Tree.Root)
	}
	return t
}

// CannotFail reports whether every field and call was checked against the view's type.
func (t *Template) CannotFail() bool { return t.run != nil }

// Execute writes the page for view.
func (t *Template) Execute(into *bytes.Buffer, view any) error {
	start, fields := into.Len(), reflect.ValueOf(view).Elem()
	if t.run != nil && t.run(into, scope{top: fields, dot: fields}) {
		return nil
	}
	into.Truncate(start)
	return t.source.Execute(into, view)
}

// deepestCall ends the compiling of templates that call themselves.
const deepestCall = 8

// compiler knows the types of a scope. Its methods return nil for what they do not compile.
type compiler struct {
	set       *template.Template
	top, dot  reflect.Type
	variables []variable // in the order of their declarations
	calls     int
}

func (c compiler) list(list *parse.ListNode) step {
	var steps []step
	if list != nil {
		for i, node := range list.Nodes {
			if action, isAction := node.(*parse.ActionNode); isAction && len(action.Pipe.Decl) > 0 {
				steps = append(steps, c.declaration(action.Pipe, &parse.ListNode{Nodes: list.Nodes[i+1:]}))
				break
			}
			steps = append(steps, c.node(node))
		}
	}
	if slices.ContainsFunc(steps, func(next step) bool { return next == nil }) {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		for _, next := range steps {
			if !next(into, in) {
				return false
			}
		}
		return true
	}
}

func (c compiler) node(node parse.Node) step {
	switch node := node.(type) {
	case *parse.TextNode:
		return func(into *bytes.Buffer, _ scope) bool { into.Write(node.Text); return true }
	case *parse.ActionNode:
		return c.action(node.Pipe)
	case *parse.IfNode:
		return c.branch(&node.BranchNode)
	case *parse.WithNode:
		return c.branch(&node.BranchNode)
	case *parse.RangeNode:
		return c.loop(node)
	case *parse.TemplateNode:
		return c.call(node)
	}
	return nil
}

// action compiles a value and the escapers that the library has put after it.
func (c compiler) action(pipe *parse.PipeNode) step {
	own := slices.IndexFunc(pipe.Cmds, func(command *parse.CommandNode) bool { return strings.HasPrefix(command.String(), escaperPrefix) })
	value := c.pipeline(pipe.Cmds[:max(own, 0)])
	if value == nil {
		return nil
	}
	passes := untouchedBy(pipe.Cmds[own:], value.of)
	if passes == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		got := value.get(in)
		words := got.String()
		if got.CanInt() {
			words = strconv.FormatInt(got.Int(), 10)
		}
		into.WriteString(words)
		return passes(words)
	}
}

// declaration compiles "$name := value", and the rest of the list, in which that holds.
func (c compiler) declaration(pipe *parse.PipeNode, rest *parse.ListNode) step {
	value := c.pipeline(pipe.Cmds)
	if value == nil || pipe.IsAssign {
		return nil
	}
	following := c.with(pipe.Decl[0], value.of).list(rest)
	if following == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool { return following(into, in.with(value.get(in))) }
}

// branch compiles an if or a with.
func (c compiler) branch(node *parse.BranchNode) step {
	var value *operand
	holds, inner := c.condition(node.Pipe), c
	if node.NodeType == parse.NodeWith {
		if value = c.operand(node.Pipe); value == nil {
			return nil
		}
		inner.dot = value.of
	}
	then, otherwise := inner.list(node.List), c.list(node.ElseList)
	if holds == nil || then == nil || otherwise == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		if !holds(in) {
			return otherwise(into, in)
		}
		if value != nil {
			in.dot = value.get(in)
		}
		return then(into, in)
	}
}

func (c compiler) loop(node *parse.RangeNode) step {
	value, inner, declared := c.pipeline(node.Pipe.Cmds), c, node.Pipe.Decl
	if value == nil || value.of.Kind() != reflect.Slice || node.Pipe.IsAssign || len(declared) > 0 && node.ElseList != nil {
		return nil
	}
	if inner.dot = value.of.Elem(); len(declared) == 2 {
		inner = inner.with(declared[0], reflect.TypeFor[int]())
	}
	if len(declared) > 0 {
		inner = inner.with(declared[len(declared)-1], inner.dot)
	}
	body, otherwise := inner.list(node.List), c.list(node.ElseList)
	if body == nil || otherwise == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		all := value.get(in)
		for i := range all.Len() {
			round := in
			if round.dot = all.Index(i); len(declared) == 2 {
				round = round.with(reflect.ValueOf(i))
			}
			if len(declared) > 0 {
				round = round.with(round.dot)
			}
			if !body(into, round) {
				return false
			}
		}
		return all.Len() > 0 || otherwise(into, in)
	}
}

func (c compiler) call(node *parse.TemplateNode) step {
	called, value := c.set.Lookup(node.Name), constant(struct{}{})
	if node.Pipe != nil {
		value = c.operand(node.Pipe)
	}
	if called == nil || called.Tree == nil || value == nil || c.calls == deepestCall {
		return nil
	}
	body := compiler{set: c.set, top: value.of, dot: value.of, calls: c.calls + 1}.list(called.Tree.Root)
	if body == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		given := value.get(in)
		return body(into, scope{top: given, dot: given})
	}
}
