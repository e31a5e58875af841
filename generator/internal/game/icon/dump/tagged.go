package dump

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// tagged is a stack that a dump tells from others of its item by NBT or components.
type tagged struct {
	tags    string // in the dump's own spelling
	picture assets.File
	name    string // "" unless the dump has it beside the picture
}

// HasTagged reports whether a dump has pictures of the item with NBT or components.
func (x *Index) HasTagged(id item.ID) bool { return x.tagged[stem(id)] != nil }

// Variant returns the tags of the dumped stack that an item with this Variant looks like, or "".
// A quest's stack often has more than the creative tab's, such as wear, so the dumped stack that
// says the most of it and nothing else wins. Failing that, one alone may say all of it and more.
func (x *Index) Variant(id item.ID) string {
	wanted := facts(id.Variant)
	best, most := "", 0
	var wider []string
	for _, stack := range x.tagged[stem(id)] {
		has := facts(stack.tags)
		if len(has) > most && includes(wanted, has) {
			best, most = stack.tags, len(has)
		} else if len(wanted) > 0 && includes(has, wanted) {
			wider = append(wider, stack.tags)
		}
	}
	if best == "" && len(wider) == 1 {
		return wider[0]
	}
	return best
}

// stack finds what Variant returned.
func (x *Index) stack(id item.ID) (tagged, bool) {
	if id.Variant != "" {
		stacks := x.tagged[stem(id)]
		if at := slices.IndexFunc(stacks, func(stack tagged) bool { return stack.tags == id.Variant }); at >= 0 {
			return stacks[at], true
		}
	}
	return tagged{}, false
}

func includes(all, some map[string]bool) bool {
	for fact := range some {
		if !all[fact] {
			return false
		}
	}
	return true
}

var (
	listIndex = regexp.MustCompile(`^\d+:`)
	number    = regexp.MustCompile(`[:=]\s*(-?\d+(?:\.\d+)?)[bslfd]?$`)
)

// facts reduces tags to their innermost keys with their values. Each version of the game and of the
// dumping mods spells tags in its own way, and a file's name has lost their quotes and colons.
func facts(tags string) map[string]bool {
	tags = strings.NewReplacer(`"`, "", "'", "", `\`, "", "minecraft:", "", "=>", ":", "=", ":", " ", "").Replace(strings.ToLower(tags))
	found := map[string]bool{}
	for field := range strings.FieldsFuncSeq(tags, func(r rune) bool { return strings.ContainsRune("{}[],\r\n", r) }) {
		field = strings.NewReplacer(":true", ":1", ":false", ":0").Replace(listIndex.ReplaceAllString(field, ""))
		if match := number.FindStringSubmatch(field); match != nil {
			value, _ := strconv.ParseFloat(match[1], 32) // the pattern has seen to it
			field = strings.TrimSuffix(field, match[0]) + ":" + strconv.FormatFloat(value, 'f', -1, 32)
		}
		if field != "" && !strings.HasSuffix(field, ":") {
			found[field] = true
		}
	}
	return found
}
