package guess

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon/lang"
)

// The parts of a thing that a texture can show.
const (
	whole = iota
	side
	top
	front
	parts
)

// faceWords are the words that say which part of a block a texture is for.
var faceWords = map[string]int{"side": side, "top": top, "end": top, "front": front, "face": front}

// logWords say the same of a tree trunk, and stand for the word "log" as well.
var logWords = map[string]int{"bark": side, "heart": top}

// stateWords mark the form of a texture that the inventory shows.
var stateWords = []string{"off", "fancy", "inactive", "idle"}

var retiredFolder = regexp.MustCompile(`(?i)/(old|unused|legacy|backup)/`)

// choice is the best texture so far for one part.
type choice struct {
	reference string // "namespace:blocks/name"
	rank      int    // lower is better
	tied      bool
}

// index files a folder's textures by the signatures of their names.
type index map[string]*[parts]choice

func newIndex(folder string, spaces []string, names *lang.Mod, stack *assets.Stack) index {
	x := index{}
	for _, space := range spaces {
		for _, file := range stack.List("assets/" + space + "/textures/" + folder) {
			_, below, _ := strings.Cut(file.Name, "/textures/")
			if below, isPicture := strings.CutSuffix(below, ".png"); isPicture && !retiredFolder.MatchString(below) {
				// Deeper folders tend to hold older or unused art of the same name.
				x.add(names.Words(path.Base(below)), choice{reference: space + ":" + below, rank: 2 * strings.Count(below, "/")})
			}
		}
	}
	return x
}

func (x index) add(words []string, texture choice) {
	x.file(words, whole, texture)
	texture.rank++
	if last := len(words) - 1; last > 0 && slices.Contains(stateWords, words[last]) {
		words = words[:last]
		x.file(words, whole, texture)
	}
	last := len(words) - 1
	if last < 1 {
		return
	}
	if part, ok := faceWords[words[last]]; ok {
		x.file(words[:last], part, texture)
	} else if part, ok := logWords[words[last]]; ok {
		x.file(append(words[:last:last], "log"), part, texture)
	}
}

func (x index) file(words []string, part int, texture choice) {
	if len(words) == 0 {
		return
	}
	for _, signature := range lang.Signatures(words) {
		if x[signature] == nil {
			x[signature] = new([parts]choice)
		}
		switch best := &x[signature][part]; {
		case best.reference == "" || texture.rank < best.rank:
			*best = texture
		case texture.rank == best.rank && !strings.EqualFold(texture.reference, best.reference):
			best.tied = true
		}
	}
}

// find returns the textures with these words, by part. Where two fit equally well there is none.
func (x index) find(words []string) (references [parts]string) {
	for _, signature := range lang.Signatures(words) {
		if choices := x[signature]; choices != nil {
			for part, best := range choices {
				if !best.tied && references[part] == "" {
					references[part] = best.reference
				}
			}
		}
	}
	return references
}
