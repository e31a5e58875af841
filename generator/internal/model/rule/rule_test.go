package rule

import (
	"slices"
	"strconv"
	"testing"
)

// doneWhen is a book whose entries are named by their numbers, and have only the aspect Done.
type doneWhen []Condition

func (d doneWhen) Number(id string) (int, bool) {
	number, err := strconv.Atoi(id)
	return number, err == nil && number < len(d)
}

func (d doneWhen) Condition(entry int, _ Aspect) Condition { return d[entry] }

func done(entry int) Condition { return Is(strconv.Itoa(entry), Done) }

// run returns a digit for each entry, and how many gates the book takes.
func (d doneWhen) run(facts ...string) (states string, gates int) {
	compiler := NewCompiler(d, len(d))
	signals := make([]Signal, len(d))
	for i := range d {
		signals[i] = compiler.Aspect(i, Done)
	}
	values := compiler.Run(func(int) bool { return false }, func(fact string) bool { return slices.Contains(facts, fact) })
	for _, signal := range signals {
		states += map[bool]string{true: "1", false: "0"}[values.Holds(signal)]
	}
	return states, len(compiler.Circuit)
}

func TestConditions(t *testing.T) {
	a, b, c := Fact("a"), Fact("b"), Fact("c")
	for name, test := range map[string]struct {
		book doneWhen
		want string
	}{
		"counting":                      {doneWhen{All(a, b), All(a, c), Any(c, b), AtLeast(3, a, b, c), Between(1, 1, a, b), Between(1, 1, a, c), Not(c)}, "1010011"},
		"nothing to count":              {doneWhen{All(), Any(), Always(), Never()}, "1010"},
		"an entry that does not exist":  {doneWhen{done(9), Not(done(9))}, "01"},
		"a loop holds nothing up alone": {doneWhen{done(1), done(0)}, "00"},
		"a loop with a way in":          {doneWhen{done(1), Any(done(2), a), done(0)}, "111"},
		"a rule that falls":             {doneWhen{Not(done(1)), All(a, done(2)), b}, "011"},
		"a loop that contradicts ends":  {doneWhen{Not(done(0))}, "0"},
	} {
		if got, _ := test.book.run("a", "b"); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestWhatIsConstantOrRepeatedTakesNoGate(t *testing.T) {
	both := All(Fact("a"), Fact("b"))
	_, once := doneWhen{both}.run()
	if _, often := (doneWhen{both, All(Fact("a"), Always(), Fact("b")), Any(Never(), done(0)), Any(Always(), both)}).run(); often != once {
		t.Errorf("%d gates, not %d", often, once)
	}
}
