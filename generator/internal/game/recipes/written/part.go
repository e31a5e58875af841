package written

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/game/recipes/decode"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
)

// measures matches a chance, then a count or a volume, and then the rest. KubeJS writes counts in the same way.
var measures = regexp.MustCompile(`(?is)^\s*(?:([\d.]+)\s*%\s+)?(?:(\d+)\s*(x|×|mb)?\s+)?(.*)$`)

// parsePart reads "[50%] [4x | 250mb] thing [| thing]...".
func parsePart(written string) (recipe.Part, error) {
	match := measures.FindStringSubmatch(written)
	chance, amount, isFluid, rest := match[1], match[2], strings.EqualFold(match[3], "mb"), match[4]
	var part recipe.Part
	for option := range strings.SplitSeq(rest, " | ") {
		ingredient, err := parseIngredient(strings.TrimSpace(option), isFluid)
		if err != nil {
			return part, err
		}
		part.Options = append(part.Options, ingredient)
	}
	if part.Kind = item.Choice; len(part.Options) == 1 {
		part.Ingredient = part.Options[0]
	}
	if amount != "" {
		var err error
		if part.Amount, err = strconv.ParseInt(amount, 10, 64); err != nil || part.Amount == 0 {
			return part, errors.New("its amount is 0, or too large")
		}
	}
	if chance != "" {
		percent, err := strconv.ParseFloat(chance, 64)
		if err != nil || percent <= 0 || percent > 100 {
			return part, errors.New("a chance is above 0% and at most 100%")
		}
		if percent < 100 {
			part.Chance = percent / 100
		}
	}
	return part, nil
}

func parseIngredient(written string, isFluid bool) (item.Ingredient, error) {
	written = strings.TrimSuffix(strings.TrimPrefix(written, "<"), ">") // as CraftTweaker writes ids
	name, _, _ := strings.Cut(written, "+{")
	tag, isTag := strings.CutPrefix(written, "#")
	ore, isOre := strings.CutPrefix(written, "ore:")
	switch {
	case tag == "" || ore == "":
		return item.Ingredient{}, errors.New("it names nothing")
	case strings.ContainsAny(name, " \t\n"):
		return item.Ingredient{}, errors.New("an id has no spaces")
	case isTag && isFluid:
		return item.Ingredient{Kind: item.FluidTag, Name: decode.WithNamespace(tag)}, nil
	case isTag:
		return item.Ingredient{Kind: item.Tag, Name: decode.WithNamespace(tag)}, nil
	case isOre:
		return item.Ingredient{Kind: item.OreName, Name: ore}, nil
	case isFluid:
		return item.OfFluid(written, 0), nil
	}
	read, err := item.ParseStack(written)
	if read.Name == name {
		read.Metas = item.Only(0) // a recipe means one item unless it says otherwise
	}
	return item.Of(read.Stack), errors.Join(err, read.NBTError)
}
