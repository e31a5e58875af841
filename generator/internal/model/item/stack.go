package item

import (
	"errors"
	"strconv"
	"strings"

	"packbook/generator/internal/base/nbt"
)

// Stack is what one inventory slot shows.
type Stack struct {
	Spec
	Count int   // 0 when none was written
	Tags  *Tags // nil when there is nothing to show
	// Variant is its NBT or components in one spelling, or "". Items that differ only by it may look different.
	Variant string
}

// First is the item that the slot shows.
func (s Stack) First() ID { return ID{s.Name, s.Metas.First(), s.Variant} }

// WithData returns the stack with this NBT, or with these components.
func (s Stack) WithData(data nbt.Compound) Stack {
	if len(data) > 0 {
		s.Tags, s.Variant = tagsOf(data), data.Text()
	}
	return s
}

// Reading is a stack, and what had to be forgiven to read it.
type Reading struct {
	Stack
	ParenthesisedMeta bool  // "(41-43)", which the game rejects
	NBTWithoutMeta    bool  // "mod:name+{...}", which the game rejects
	LacksMod          bool  // "name:0x4", in which the game takes the name for the mod
	NBTError          error // the NBT was unreadable and is left out
}

// ErrNoMod is what is wrong with a reading that LacksMod.
var ErrNoMod = errors.New("the mod's name is missing, which goes first, as in modid:name:0x4")

// ParseStack reads "modid:name[:meta][+NBT][xCOUNT]". Without a meta or NBT before it,
// "x2" is part of the name, as in the game; see SplitCount.
func ParseStack(s string) (Reading, error) {
	var read Reading
	head, tags, hasTags := strings.Cut(s, "+{")
	name, metas, err := cutName(head)
	if err != nil {
		return read, err
	}
	if hasTags {
		read.NBTWithoutMeta = name == head
		tags, read.Count = SplitCount("{" + tags)
		read.Tags, read.NBTError = parseTags(tags)
	} else if before, stray, found := strings.Cut(metas, "+"); found {
		metas = before
		stray, read.Count = SplitCount(stray)
		read.Tags, read.NBTError = parseTags(stray)
	} else {
		metas, read.Count = SplitCount(metas)
	}
	if strings.HasPrefix(metas, "(") && strings.HasSuffix(metas, ")") {
		metas, read.ParenthesisedMeta = metas[1:len(metas)-1], true
	}
	if bare, _ := SplitCount(ID{Name: name}.Path()); name == head {
		_, notMetas := ParseMetas(bare)
		read.LacksMod = notMetas == nil && bare != ""
	}
	read.Name = name
	read.Metas, err = ParseMetas(metas)
	return read, err
}

// SplitCount takes a trailing "x64" off s. The count is 0 if there is none.
func SplitCount(s string) (rest string, count int) {
	beforeDigits := strings.TrimRight(s, "0123456789")
	rest, found := strings.CutSuffix(beforeDigits, "x")
	if !found {
		return s, 0
	}
	number, err := strconv.ParseUint(s[len(beforeDigits):], 10, 31)
	if err != nil {
		return s, 0
	}
	return rest, int(number)
}

func parseTags(s string) (*Tags, error) {
	compound, rest, err := nbt.ParseText(s)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(rest) != "" {
		return nil, errors.New(`text follows its last "}"`)
	}
	return tagsOf(compound), nil
}
