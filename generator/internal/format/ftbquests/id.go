package ftbquests

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"packbook/generator/internal/base/jsontree"
)

// id names an object. Groups, chapters, quests, links, tasks, rewards and tables share one space.
type id uint64

// bookID is that of the book itself.
const bookID id = 1

func (i id) String() string { return fmt.Sprintf("%016X", uint64(i)) }

func parseID(written string) (id, bool) {
	number, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimSpace(written), "#"), 16, 64)
	return id(number), err == nil && number != 0
}

// idIn reads an id in hexadecimal digits. Without quotes, those may have been taken for a number and its suffix.
func idIn(v *jsontree.Value) (id, bool) {
	if v.Kind() == jsontree.Number {
		return parseID(v.Source())
	}
	return parseID(v.Scalar())
}

// hashed is an id for what has none of its own.
func hashed(content string) id {
	hash := fnv.New64a()
	hash.Write([]byte(content))
	return id(hash.Sum64())
}

// isKept reports whether the game accepts an id, and does not replace it with a random one.
func (i id) isKept() bool { return i > bookID && i < 1<<63 }
