// Package suggest finds what an author probably meant to type.
package suggest

import (
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestWord bounds the cost of one comparison. Nothing longer is a slip of the finger.
const longestWord = 200

// Nearest returns the candidate closest to typed, or "" if none is close enough to be a slip.
func Nearest(typed string, candidates iter.Seq[string]) string {
	if len(typed) > longestWord {
		return ""
	}
	typed = strings.ToLower(typed)
	best, bestDistance := "", min(max(2, len(typed)/3), 5)
	for candidate := range candidates {
		if gap := len(candidate) - len(typed); max(gap, -gap) > bestDistance {
			continue
		}
		distance := levenshtein.ComputeDistance(typed, strings.ToLower(candidate))
		if distance == 2 && isSwap(typed, strings.ToLower(candidate)) {
			distance = 1
		}
		if distance < bestDistance || distance == bestDistance && (best == "" || candidate < best) {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// isSwap reports whether two words that are two edits apart differ by two neighbouring letters that changed places.
func isSwap(a, b string) bool {
	for i := range min(len(a), len(b)) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Hint words the nearest candidate as a question, or returns otherwise if there is none.
func Hint(typed string, candidates iter.Seq[string], otherwise string) string {
	if nearest := Nearest(typed, candidates); nearest != "" {
		return `did you mean "` + nearest + `"?`
	}
	return otherwise
}
