package render

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"strings"

	"packbook/generator/internal/base/output"
)

// Data that a reader needs little of at a time is spread over up to 32 files. The first character
// of a key names its file, and the rest its content, so a key never comes to mean something else.

// shardKey returns the key of some content. Those of one group share a file.
func shardKey(group any, content ...any) string { return digest(group)[:1] + digest(content)[:8] }

func digest(value any) string {
	encoded, _ := json.Marshal(value) // plain values, which cannot fail
	sum := sha256.Sum256(encoded)
	return strings.ToLower(base32.HexEncoding.EncodeToString(sum[:5]))
}

// appendShards adds "<name>-<character>.js" for each character that some of the sorted keys start with.
func (e *edition) appendShards(files []output.File, name string, keys []string, value func(keys []string) any) []output.File {
	for len(keys) > 0 {
		end := 1
		for end < len(keys) && keys[end][0] == keys[0][0] {
			end++
		}
		shard := keys[:end]
		files, keys = append(files, dataFile(e.dir+name+"-"+shard[0][:1]+".js", func() any { return value(shard) })), keys[end:]
	}
	return files
}

// appendOnDemand adds the files that are spread in this way. Listing them takes a look at the whole book.
func (e *edition) appendOnDemand(files []output.File) []output.File {
	m := e.site.making()
	return e.appendShards(files, "choices", sortedKeys(m.choices), e.choicesData)
}

// isOnDemand reports whether appendOnDemand may have this path.
func (e *edition) isOnDemand(path string) bool {
	return strings.HasSuffix(path, ".js") && (strings.HasPrefix(path, e.dir+"choices-") || strings.HasPrefix(path, e.dir+"recipes-"))
}
