package screen

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Space is the type of a key. The same name in two spaces is two keys.
type Space uint8

// The spaces.
const (
	BoolKey Space = iota
	NumberKey
	TextKey
)

// Key is a value that the machine supplies in the game, and the reader on the page.
type Key struct {
	Space Space
	Label string
	First float64 // its value until the reader sets it
	Range Range   // of a number

	name     string
	index    int
	evidence evidence // for Range
	votes    int      // conditions that want it true, less those that want it false
}

// evidence ranks the places that tell a number's range.
type evidence uint8

const (
	fromProgress evidence = iota + 1
	fromBounds
	fromSlider
)

type keyName struct {
	space Space
	name  string
}

// keyring holds a screen's keys in the order of their first mention.
type keyring struct {
	all    []*Key
	byName map[keyName]*Key
}

func (k *keyring) get(space Space, name string) *Key {
	key := k.byName[keyName{space, name}]
	if key == nil {
		key = &Key{Space: space, name: name, index: len(k.all), Range: between(0, 100)}
		k.all, k.byName[keyName{space, name}] = append(k.all, key), key
	}
	return key
}

// finish labels the keys, and sets them so that the most is shown and each bar is half full.
func (k *keyring) finish() []*Key {
	uses := map[keyName]int{}
	for _, key := range k.all {
		key.Label = readable(key.name)
		uses[keyName{key.Space, key.Label}]++
	}
	for _, key := range k.all {
		if key.Label == "" || uses[keyName{key.Space, key.Label}] > 1 {
			key.Label = key.name
		}
		if key.Space == NumberKey {
			key.First = key.Range.middle()
		} else if key.votes > 0 {
			key.First = 1
		}
	}
	return k.all
}

// suggest offers a range for the key that e looks up, if it is a lookup.
func (e *Expr) suggest(values Range, source evidence) {
	if e.Op == Lookup && source > e.Key.evidence {
		e.Key.Range, e.Key.evidence = values, source
	}
}

// vote records which values would make a condition hold or, if wanted is negative, fail.
func (e *Expr) vote(wanted int) {
	switch e.Op {
	case Lookup:
		e.Key.votes += wanted
	case Not:
		wanted = -wanted
	}
	for _, arg := range e.Args {
		arg.vote(wanted)
	}
}

// between is a range with a step that suits its size.
func between(a, b float64) Range {
	r := Range{Min: min(a, b), Max: max(a, b), Step: 1}
	if span := r.Max - r.Min; span > 0 && (span < 5 || r.Min != math.Trunc(r.Min) || r.Max != math.Trunc(r.Max)) {
		r.Step = tidy(max(span/100, 1e-9))
	}
	return r
}

// middle is the step nearest below the middle of the range.
func (r Range) middle() float64 {
	return tidy(r.Min + float64(math.Floor(tidy((r.Max-r.Min)/r.Step/2))*r.Step))
}

// tidy removes the noise of binary arithmetic: 3 × 0.1 is 0.3.
func tidy(number float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return rounded
}

// readable turns "data:hasPower" or "has_power" into "Has power", and "isJammed" into "Jammed".
func readable(name string) string {
	name = name[strings.LastIndexAny(name, ":/")+1:]
	var spaced []rune
	letters := []rune(name)
	for i, r := range letters {
		switch {
		case r == '_' || r == '.':
			r = ' '
		case i > 0 && unicode.IsUpper(r) && unicode.IsLower(letters[i-1]):
			spaced = append(spaced, ' ')
			// Capitals in a row are an abbreviation, as in "storedRF".
			if i+1 < len(letters) && unicode.IsLower(letters[i+1]) {
				r = unicode.ToLower(r)
			}
		}
		spaced = append(spaced, r)
	}
	label := []rune(strings.TrimPrefix(strings.Join(strings.Fields(string(spaced)), " "), "is "))
	if len(label) > 0 {
		label[0] = unicode.ToUpper(label[0])
	}
	return string(label)
}
