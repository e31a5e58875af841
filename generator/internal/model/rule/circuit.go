package rule

// Circuit is all the conditions of a book. A gate reads only earlier ones, except where conditions form a loop.
type Circuit []Gate

// Gate is on when Least of its Inputs are, or when the save marks Entry, or has Fact.
type Gate struct {
	Test   Test
	Least  int
	Inputs []Signal
	Entry  int
	Fact   string
}

// Signal is twice a gate's index, plus one for its opposite.
type Signal int32

// The first gate is always on.
const (
	True Signal = iota
	False
)

// Gate is the index of the gate that the signal reads.
func (s Signal) Gate() int { return int(s >> 1) }

// mostChanges ends a loop that contradicts itself. Being odd, it leaves such a loop on.
const mostChanges = 7

// Values is the result of running a Circuit: how often each gate has changed, from off.
type Values []uint8

// Holds reports whether a signal is on.
func (v Values) Holds(s Signal) bool { return v[s.Gate()]&1 != uint8(s&1) }

// Run settles the circuit for one save, in time proportional to its size.
func (c Circuit) Run(isMarked func(entry int) bool, hasFact func(string) bool) Values {
	lacking := make([]int, len(c))      // how many more inputs each gate needs
	readers := make([][]Signal, len(c)) // odd where that gate reads the opposite
	for i, gate := range c {
		lacking[i] = gate.Least
		if gate.Test == TestsMark && !isMarked(gate.Entry) || gate.Test == TestsFact && !hasFact(gate.Fact) {
			lacking[i] = 1
		}
		for _, input := range gate.Inputs {
			lacking[i] -= int(input & 1)
			readers[input.Gate()] = append(readers[input.Gate()], Signal(2*i)|input&1)
		}
	}
	values := make(Values, len(c))
	var pending []int
	for front := range c {
		for pending = append(pending, front); len(pending) > 0; {
			i := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			isOn := lacking[i] <= 0
			if isOn == values.Holds(Signal(2*i)) || values[i] == mostChanges {
				continue
			}
			values[i]++
			for _, reader := range readers[i] {
				if isOn == (reader&1 == 0) {
					lacking[reader.Gate()]--
				} else {
					lacking[reader.Gate()]++
				}
				if reader.Gate() <= front {
					pending = append(pending, reader.Gate())
				}
			}
		}
	}
	return values
}
