package outerspace

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
)

const (
	// longestExpression also bounds how deep one can nest.
	longestExpression = 500
	// largestNumber keeps every product of a page finite.
	largestNumber = 1e15
)

// constants are the names that the game's rules give to amounts of a resource.
var constants = map[string]float64{"stratResAmountSmall": 1, "stratResAmountBig": unitOfResource}

var (
	arithmetic       = regexp.MustCompile(`^[\w.+\-*/() ]*$`)
	errNotArithmetic = errors.New("it may hold only numbers, + - * / and parentheses")
)

// operand is a number as the game's Python 2 sees it, where two whole numbers divide to a whole one.
type operand struct {
	value float64
	whole bool
}

// calculate works out an arithmetic expression from its syntax tree. Nothing in it is run.
func calculate(expression string) (float64, error) {
	expression = strings.Join(strings.Fields(expression), " ")
	if len(expression) > longestExpression {
		return 0, fmt.Errorf("it is longer than %d characters", longestExpression)
	}
	// Go's parser would take // and /* for the start of a comment.
	if !arithmetic.MatchString(expression) || strings.Contains(expression, "//") || strings.Contains(expression, "/*") {
		return 0, errNotArithmetic
	}
	tree, err := parser.ParseExpr(expression)
	if err != nil {
		return 0, errors.New("it is not a whole expression")
	}
	result, err := evaluate(tree)
	if err == nil && !(result.value >= 0 && result.value <= largestNumber) {
		return 0, errors.New("its result is negative or too large")
	}
	return result.value, err
}

func evaluate(node ast.Expr) (operand, error) {
	switch node := node.(type) {
	case *ast.BasicLit:
		if value, err := strconv.ParseFloat(node.Value, 64); err == nil {
			return operand{value, node.Kind == token.INT}, nil
		}
	case *ast.Ident:
		if value, known := constants[node.Name]; known {
			return operand{value, true}, nil
		}
		return operand{}, fmt.Errorf("there is no constant %s", diag.Quote(node.Name))
	case *ast.ParenExpr:
		return evaluate(node.X)
	case *ast.UnaryExpr:
		return evaluate(&ast.BinaryExpr{X: &ast.BasicLit{Kind: token.INT, Value: "0"}, Op: node.Op, Y: node.X})
	case *ast.BinaryExpr:
		left, err := evaluate(node.X)
		if err != nil {
			return left, err
		}
		right, err := evaluate(node.Y)
		if err != nil {
			return right, err
		}
		return apply(left, node.Op, right)
	}
	return operand{}, errNotArithmetic
}

func apply(a operand, operator token.Token, b operand) (operand, error) {
	whole := a.whole && b.whole
	switch {
	case operator == token.ADD:
		return operand{a.value + b.value, whole}, nil
	case operator == token.SUB:
		return operand{a.value - b.value, whole}, nil
	case operator == token.MUL:
		return operand{a.value * b.value, whole}, nil
	case operator != token.QUO:
		return operand{}, errNotArithmetic
	case b.value == 0:
		return operand{}, errors.New("it divides by zero")
	case whole:
		return operand{math.Floor(a.value / b.value), true}, nil
	}
	return operand{a.value / b.value, false}, nil
}
