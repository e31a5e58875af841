package structure

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/game/structure/block"
)

// OneOf is the cell in which the game picks among options by their odds. Certain says that it always
// picks one; if they are then all the same block, the cell is not random.
func OneOf(options []Option, certain bool) Cell {
	var merged []Option
	var mobs [][]string
	places := map[string]int{}
	for _, option := range options {
		key := option.Block.String()
		if option.Loot && option.Block.Era == block.WithMeta {
			key = "loot" // whichever way the chest is turned
		}
		if _, known := places[key]; !known {
			places[key], merged, mobs = len(merged), append(merged, Option{Block: option.Block}), append(mobs, nil)
		}
		place := places[key]
		merged[place].Odds += option.Odds
		merged[place].Loot = merged[place].Loot || option.Loot
		if option.Mob != "" {
			mobs[place] = append(mobs[place], option.Mob)
		}
	}
	for place := range merged {
		merged[place].Mob = strings.Join(slices.Compact(slices.Sorted(slices.Values(mobs[place]))), ", ")
	}
	if certain && len(merged) == 1 {
		merged[0].Odds = 0
		return Holding(merged[0])
	}
	clears := slices.ContainsFunc(merged, func(o Option) bool { return o.Block.IsAir() })
	merged = slices.DeleteFunc(merged, func(o Option) bool { return o.Block.IsAir() || o.Block.IsVoid() || o.Odds <= 0 })
	slices.SortStableFunc(merged, func(a, b Option) int { return cmp.Compare(b.Odds, a.Odds) })
	switch {
	case len(merged) > 0:
		return Cell{Kind: Random, Options: merged}
	case clears:
		return Cell{Kind: Air}
	}
	return Cell{Kind: Keep}
}
