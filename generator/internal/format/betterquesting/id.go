package betterquesting

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
)

// id names a quest or a line. GT New Horizons' fork uses both halves; elsewhere high is 0.
type id struct{ high, low int64 }

// String is how addresses and saved progress spell it. js/saves/betterquesting.js does the same.
func (i id) String() string {
	if i.high == 0 && i.low >= 0 {
		return strconv.FormatInt(i.low, 10)
	}
	return fmt.Sprintf("%016x%016x", uint64(i.high), uint64(i.low))
}

// base64 is how language files spell it.
func (i id) base64() string {
	return base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, uint64(i.high)), uint64(i.low)))
}

func parseBase64(written string) (id, bool) {
	raw, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(written, "="))
	if err != nil || len(raw) != 16 {
		return id{}, false
	}
	return id{int64(binary.BigEndian.Uint64(raw)), int64(binary.BigEndian.Uint64(raw[8:]))}, true
}

// id reads the halves named after pair or, failing that, the number named single.
func (f fields) id(pair, single string) (id, bool) {
	if low, isPair := f.get(pair + "Low").Coerced().Int64(); isPair {
		return id{f.number(pair+"High", 0), low}, true
	}
	low, found := f.get(single).Coerced().Int64()
	return id{low: low}, found
}
