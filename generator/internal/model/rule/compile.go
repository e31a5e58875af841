package rule

import "encoding/binary"

// Entries is what a Compiler needs to know of a book. Entries are numbered from 0.
type Entries interface {
	// Number finds an entry by its id.
	Number(id string) (int, bool)
	// Condition is the rule for one aspect of an entry.
	Condition(entry int, aspect Aspect) Condition
}

// Compiler joins conditions into a Circuit. It makes each distinct gate once, and none for what is constant.
type Compiler struct {
	Circuit
	entries Entries
	aspects [][Aspects]aspectSignal
	marks   []Signal // by entry; True until it is made
	known   map[string]Signal
	counted map[listKey]Signal
	inputs  []Signal // a stack, so that only gates which are kept cost memory
	key     []byte
}

const longList = 16

type listKey struct {
	first  *Condition
	length int
	least  int32
}

type aspectSignal struct {
	signal           Signal
	isBegun, isKnown bool
}

// NewCompiler returns a compiler for so many entries.
func NewCompiler(entries Entries, count int) *Compiler {
	return &Compiler{
		Circuit: Circuit{{}}, entries: entries, counted: map[listKey]Signal{},
		aspects: make([][Aspects]aspectSignal, count), marks: make([]Signal, count), known: make(map[string]Signal, count),
	}
}

// Aspect returns the signal for one aspect of an entry.
func (c *Compiler) Aspect(entry int, aspect Aspect) Signal {
	a := &c.aspects[entry][aspect]
	switch {
	case a.isKnown:
	case a.isBegun: // a loop: this gate gets its input when the aspect is finished
		a.signal, a.isKnown = c.add(Gate{Least: 1}), true
	default:
		a.isBegun = true
		signal := c.Compile(c.entries.Condition(entry, aspect))
		if a.isKnown {
			c.Circuit[a.signal.Gate()].Inputs = []Signal{signal}
		}
		a.signal, a.isKnown = signal, true
	}
	return a.signal
}

// Compile returns the signal for a condition. A test of an entry that does not exist never holds.
func (c *Compiler) Compile(condition Condition) Signal {
	signal := False
	switch condition.Test {
	case Counts:
		signal = c.countOnce(condition)
	case TestsFact:
		signal = c.shared(append(append(c.key[:0], 0), condition.Name...), func() Gate { return Gate{Test: TestsFact, Fact: condition.Name} })
	case TestsEntry:
		if entry, found := c.entries.Number(condition.Name); found {
			signal = c.Aspect(entry, condition.Aspect)
		}
	case TestsMark:
		if entry, found := c.entries.Number(condition.Name); found {
			if c.marks[entry] == True {
				c.marks[entry] = c.add(Gate{Test: TestsMark, Entry: entry})
			}
			signal = c.marks[entry]
		}
	}
	if condition.Negated {
		return signal ^ 1
	}
	return signal
}

// countOnce spares going through a long list again for each of the rules that share it.
func (c *Compiler) countOnce(condition Condition) Signal {
	if len(condition.Of) < longList {
		return c.count(int(condition.Least), condition.Of)
	}
	key := listKey{&condition.Of[0], len(condition.Of), condition.Least}
	signal, found := c.counted[key]
	if !found {
		signal = c.count(int(condition.Least), condition.Of)
		c.counted[key] = signal
	}
	return signal
}

func (c *Compiler) count(least int, of []Condition) Signal {
	height := len(c.inputs)
	for _, condition := range of {
		if signal := c.Compile(condition); signal == True {
			least--
		} else if signal != False {
			c.inputs = append(c.inputs, signal)
		}
	}
	inputs := c.inputs[height:]
	c.inputs = c.inputs[:height]
	switch {
	case least <= 0:
		return True
	case least > len(inputs):
		return False
	case len(inputs) == 1:
		return inputs[0]
	}
	key := binary.AppendUvarint(c.key[:0], uint64(least))
	for _, input := range inputs {
		key = binary.AppendUvarint(key, uint64(input))
	}
	return c.shared(key, func() Gate { return Gate{Least: least, Inputs: append([]Signal(nil), inputs...)} })
}

func (c *Compiler) shared(key []byte, gate func() Gate) Signal {
	c.key = key
	signal, found := c.known[string(key)]
	if !found {
		signal = c.add(gate())
		c.known[string(key)] = signal
	}
	return signal
}

func (c *Compiler) add(gate Gate) Signal {
	c.Circuit = append(c.Circuit, gate)
	return Signal(2 * (len(c.Circuit) - 1))
}
