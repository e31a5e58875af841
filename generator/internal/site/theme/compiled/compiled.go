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
	"text/template/parse"
)

// Template is a template for one type of view. It is safe for concurrent use.
type Template struct {
	source *template.Template
	run    step // nil if the template uses something that is not compiled
}

// step writes part of a page. It returns false at a value that needs escaping.
type step func(into *bytes.Buffer, in scope) bool

// scope holds what a template calls $ and dot.
type scope struct {
	top, dot reflect.Value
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
	if t.run != nil && t.run(into, scope{fields, fields}) {
		return nil
	}
	into.Truncate(start)
	return t.source.Execute(into, view)
}

// deepestCall ends the compiling of templates that call themselves.
const deepestCall = 8

// compiler knows the types of a scope. Its methods return nil for what they do not compile.
type compiler struct {
	set      *template.Template
	top, dot reflect.Type
	calls    int
}

func (c compiler) list(list *parse.ListNode) step {
	var steps []step
	if list != nil {
		for _, node := range list.Nodes {
			next := c.node(node)
			if next == nil {
				return nil
			}
			steps = append(steps, next)
		}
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
	value := c.command(pipe.Cmds[0])
	if value == nil || len(pipe.Decl) > 0 {
		return nil
	}
	passes := untouchedBy(pipe.Cmds[1:], value.of)
	if passes == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		words := value.get(in).String()
		into.WriteString(words)
		return passes(words)
	}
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
	value, inner := c.operand(node.Pipe), c
	if value == nil || value.of.Kind() != reflect.Slice {
		return nil
	}
	inner.dot = value.of.Elem()
	body, otherwise := inner.list(node.List), c.list(node.ElseList)
	if body == nil || otherwise == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		all := value.get(in)
		for i := range all.Len() {
			if !body(into, scope{in.top, all.Index(i)}) {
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
	body := compiler{c.set, value.of, value.of, c.calls + 1}.list(called.Tree.Root)
	if body == nil {
		return nil
	}
	return func(into *bytes.Buffer, in scope) bool {
		given := value.get(in)
		return body(into, scope{given, given})
	}
}
