package ruins

import (
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/block"
)

// dialect is how a template writes blocks. No file says which it uses.
type dialect uint8

const (
	numbers dialect = iota // 50-5, up to Minecraft 1.6
	names                  // minecraft:torch-5, up to 1.12
	states                 // {Name:"minecraft:torch"}
)

var (
	stateRule  = regexp.MustCompile(`^[-\d\s,*]*\{`)
	withWeight = regexp.MustCompile(`^(\d{1,9})\s*\*\s*`)
	withMeta   = regexp.MustCompile(`-(\d{1,9})$`)
)

func dialectOf(groups []*group) dialect {
	spoken := numbers
	for _, g := range groups {
		for _, variants := range g.rules {
			for _, v := range variants {
				if stateRule.MatchString(v.text) {
					return states
				}
				for _, written := range alternatives(v.text) {
					if read := readAlternative(written); !read.isSpecial && numberOr(read.name, -1) < 0 {
						spoken = names
					}
				}
			}
		}
	}
	return spoken
}

// choice is what one line of a rule offers.
type choice struct {
	needs   structure.Condition
	chance  int                // in percent
	options []structure.Option // their odds are still weights
	picky   bool               // some block is placed only where the terrain suits it
}

func (t *template) readChoice(rule line, spoken dialect) (choice, error) {
	if spoken == states {
		return readStates(rule)
	}
	fields, offered := strings.SplitN(rule.text, ",", 3), alternatives(rule.text)
	if len(offered) == 0 || numberOr(fields[1], -1) < 0 {
		return choice{}, rule.errorf(`this rule is not "condition,chance,block"`)
	}
	read := choice{chance: min(numberOr(fields[1], 0), 100)}
	if condition := numberOr(fields[0], 0); condition >= -3 && condition <= 3 {
		read.needs = structure.Condition(condition)
	}
	for _, written := range offered {
		a := readAlternative(written)
		switch id := numberOr(a.name, -1); {
		case a.name == "":
			return choice{}, rule.errorf("%s names no block", diag.Quote(written))
		case id < 0:
			a.Block = block.Named(a.name, a.meta)
		case spoken == numbers || id == 0:
			a.Block = block.Numbered(id, a.meta)
		default:
			a.Block = block.Named("air", 0)
			t.report.Add(diag.Warnf(diag.Pos{File: t.file, Line: rule.number}, "unknown-block", "the number %d stands among names, so the game makes it air", id).
				WithHint("write the block's name, such as minecraft:cobblestone"))
		}
		read.options, read.picky = append(read.options, a.Option), read.picky || a.picky
	}
	return read, nil
}

// alternatives returns what follows a rule's condition and chance.
func alternatives(rule string) []string {
	fields := strings.SplitN(rule, ",", 3)
	if len(fields) < 3 {
		return nil
	}
	rest := strings.TrimSpace(fields[2])
	if strings.HasPrefix(rest, "CommandBlock:") { // its commas are the command's
		return []string{rest}
	}
	var found []string
	depth, start := 0, 0
	for i, c := range rest + "," {
		switch {
		case c == '{' || c == '[':
			depth++
		case (c == '}' || c == ']') && depth > 0:
			depth--
		case c == ',' && depth == 0 || i == len(rest):
			if written := strings.TrimSpace(rest[start:i]); written != "" {
				found = append(found, written)
			}
			start = i + 1
		}
	}
	return found
}

// alternative is one block of a rule, before the dialect says what its name means.
type alternative struct {
	structure.Option
	name             string
	meta             int
	isSpecial, picky bool
}

var specials = map[string]string{
	"preserveBlock": "structure_void", "CommandBlock": "command_block", "EnderCrystal": "bedrock",
	"StandingSign": "standing_sign", "WallSign": "wall_sign", "Skull": "skull",
	"MobSpawner": "mob_spawner", "EasyMobSpawn": "mob_spawner", "MediumMobSpawn": "mob_spawner",
	"HardMobSpawn": "mob_spawner", "UprightMobSpawn": "mob_spawner",
	"EasyChest": "chest", "MediumChest": "chest", "HardChest": "chest", "ChestGenHook": "chest",
}

func readAlternative(written string) alternative {
	a := alternative{Option: structure.Option{Odds: 1}}
	if weight := withWeight.FindStringSubmatch(written); weight != nil {
		a.Odds, written = float64(numberOr(weight[1], 1)), written[len(weight[0]):]
	}
	a.name = strings.TrimLeft(written, "?!")
	a.picky, a.name = a.name != written, strings.TrimSuffix(a.name, "-addbonemeal")
	if meta := withMeta.FindStringSubmatch(a.name); meta != nil {
		a.meta, a.name = numberOr(meta[1], 0), strings.TrimSuffix(a.name, meta[0])
	}
	if parts := strings.SplitN(a.name, ";", 3); len(parts) > 1 && (parts[0] == "IInventory" || parts[0] == "teBlock") {
		a.name = parts[1]
	}
	if word, detail, _ := strings.Cut(a.name, ":"); specials[word] != "" {
		a.name, a.isSpecial, a.Loot = specials[word], true, specials[word] == "chest"
		if word == "MobSpawner" {
			a.Mob = detail
		}
	}
	return a
}

// readStates reads the blocks in braces. The mod ignores all between them, the condition and the chance too.
func readStates(rule line) (choice, error) {
	read := choice{chance: 100}
	for rest := rule.text; strings.Contains(rest, "{"); {
		tag, after, err := nbt.ParseText(rest[strings.IndexByte(rest, '{'):])
		if err != nil {
			return read, rule.errorf("a block of this rule is malformed: %w", err)
		}
		if rest = after; tag.String("Name") == "" {
			return read, rule.errorf(`a block of this rule has no "Name"`)
		}
		read.options = append(read.options, optionOf(tag))
	}
	if len(read.options) == 0 {
		return read, rule.errorf("this rule has no block in braces, though others have")
	}
	return read, nil
}

func optionOf(tag nbt.Compound) structure.Option {
	// Unquoted, true and false were read as 1 and 0.
	for key, value := range tag.Compound("Properties") {
		if flag, isNumber := value.(int64); isNumber && flags.MatchString(key) {
			tag.Compound("Properties")[key] = strconv.FormatBool(flag != 0)
		}
	}
	extras := tag.Compound("Ruins")
	entity := extras.Compound("entity")
	option := structure.Option{
		Block: block.FromTag(tag, block.Flattened), Odds: 1,
		Loot: entity["LootTable"] != nil || entity.Compound("ForgeData")["LootTable"] != nil,
		Mob:  entity.Compound("SpawnData").String("id"),
	}
	if potentials := entity.List("SpawnPotentials"); len(potentials) > 0 {
		first, _ := potentials[0].(nbt.Compound)
		option.Mob = first.Compound("Entity").String("id")
	}
	switch weight := extras["weight"].(type) {
	case int64:
		option.Odds = float64(max(weight, 0))
	case float64:
		option.Odds = min(max(weight, 0), 1e9)
	}
	return option
}

// flags are the properties that say yes or no and change how a block looks.
var flags = regexp.MustCompile(`^(north|east|south|west|up|down|open|lit|powered|waterlogged|snowy|hanging|attached|in_wall|extended)$`)
