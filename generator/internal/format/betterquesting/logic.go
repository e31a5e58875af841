package betterquesting

import (
	"strings"

	"packbook/generator/internal/model/book"
)

// logic says how many of a quest's prerequisites, or of its tasks, must be done.
type logic string

const (
	and  logic = "AND"
	or   logic = "OR"
	xor  logic = "XOR"
	nand logic = "NAND"
	nor  logic = "NOR"
	xnor logic = "XNOR"
)

func parseLogic(written string) logic {
	switch l := logic(strings.ToUpper(written)); l {
	case or, xor, nand, nor, xnor:
		return l
	default:
		return and
	}
}

func (l logic) needsOne() bool { return l == or || l == xor }

// bounds are the fewest and the most of total that may be done. Of none, nothing is asked.
func (l logic) bounds(total int) (least, most int) {
	switch {
	case total == 0 || l == nor:
		return 0, 0
	case l == or:
		return 1, total
	case l == xor:
		return 1, 1
	case l == nand:
		return 0, total - 1
	case l == xnor:
		return total - 1, total - 1
	}
	return total, total
}

// links says the same in the words of a page.
func (l logic) links(total int) (book.LinkKind, book.Quota) {
	switch least, most := l.bounds(total); {
	case least == total:
		return book.Needed, book.Quota{}
	case least == 0:
		return book.Excluding, book.Quota{Tolerated: most}
	case most == total:
		return book.OneOf, book.Quota{Least: least}
	default:
		return book.OneOf, book.Quota{Least: least, Most: most}
	}
}
