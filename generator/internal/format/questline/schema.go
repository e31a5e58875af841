package questline

import (
	"math"
	"regexp"
)

// kind is what a field holds. Beyond the JSON type, it decides the rules that apply and how a solution words it.
type kind uint8

const (
	anything kind = iota
	flagKind
	textKind
	koreanKind
	conceptKind
	choiceKind
	numberKind
	secondsKind
	millisecondsKind
	itemKind      // an item, a block or a tag of them
	creatureKind  // an entity
	placeKind     // a biome or a dimension
	anchorKind    // an item, a creature or "@step"
	goalKind      // an object whose type picks its fields
	conditionKind // likewise
	innerKind     // a goal or a condition
	stepKind
	listKind
	objectKind
)

// field describes one value of a file.
type field struct {
	name      string
	kind      kind
	optional  bool
	low, high int      // of a number, or of a list's length
	choices   []string // of a choice
	spelling  *spelling
	parts     []field // an object's fields, or a list's one kind of element
}

// spelling is the form that an id must have.
type spelling struct {
	*regexp.Regexp
	rule string
}

const unbounded = math.MaxInt32

var (
	trailID    = &spelling{regexp.MustCompile(`^[a-z0-9_-]{3,64}$`), "3 to 64 of a-z, 0-9, _ and -"}
	plainID    = &spelling{regexp.MustCompile(`^[\w-]{1,64}$`), "up to 64 letters, digits, _ and -"}
	resourceID = &spelling{regexp.MustCompile(`^#?[a-z0-9_.-]+:[a-z0-9_./-]+$`), `an id like "minecraft:stone", or a tag like "#minecraft:logs"`}
	anchorID   = &spelling{regexp.MustCompile(`^(#?[a-z0-9_.-]+:[a-z0-9_./-]+|@[\w-]+)$`), `an id like "minecraft:stone", a tag, or an earlier step like "@s1"`}
)

func of(name string, k kind) field { return field{name: name, kind: k, high: unbounded} }

func spelled(name string, k kind, as *spelling) field {
	return field{name: name, kind: k, spelling: as}
}

func itemID(name string) field { return spelled(name, itemKind, resourceID) }

func number(name string, low, high int) field {
	return field{name: name, kind: numberKind, low: low, high: high}
}

func choice(name string, choices ...string) field {
	return field{name: name, kind: choiceKind, choices: choices}
}

func list(name string, element field, fewest, most int) field {
	element.name = name
	return field{name: name, kind: listKind, low: fewest, high: most, parts: []field{element}}
}

func listOf(name string, k kind) field { return list(name, of("", k), 0, unbounded) }

func object(name string, parts ...field) field {
	return field{name: name, kind: objectKind, parts: parts}
}

func maybe(f field) field {
	f.optional = true
	return f
}

// The fields that several types share.
var (
	blockField     = itemID("block")
	itemField      = itemID("item")
	entityField    = spelled("entity", creatureKind, resourceID)
	biomeField     = spelled("biome", placeKind, resourceID)
	dimensionField = spelled("dimension", placeKind, resourceID)
	anchorField    = spelled("anchor", anchorKind, anchorID)
	countField     = number("count", 1, unbounded)
	blocksField    = number("blocks", 1, unbounded)
	radiusField    = maybe(number("radius", 0, unbounded))
	sizeField      = maybe(number("size", 2, 4))
	dwellField     = of("dwellMs", millisecondsKind)
	secondsField   = maybe(of("seconds", secondsKind))
	heightFields   = []field{number("minY", -unbounded, unbounded), number("maxY", -unbounded, unbounded)}
	compassField   = choice("direction", "NORTH", "SOUTH", "EAST", "WEST")
	patternField   = choice("pattern", "PILLAR", "PYRAMID", "RING", "ROW", "WALL", "CROSS", "STAIRS")
	relationField  = choice("relation", "ON_TOP_OF", "UNDER", "NEXT_TO", "IN_FRONT_OF", "BEHIND", "INSIDE", "OUTSIDE", "BETWEEN", "NEAR")
)

var goalTypes = map[string][]field{
	"ACQUIRE_ITEM":     {itemField, countField},
	"AVOID":            {of("action", goalKind), maybe(of("windowSeconds", secondsKind)), maybe(of("during", conditionKind))},
	"BREAK_BLOCK":      {blockField, countField, maybe(choice("verb", "MINE", "DIG", "CHOP", "SNAP", "HARVEST", "PICK", "PULL", "SHATTER", "BREAK"))},
	"BREED":            {entityField, countField},
	"BUILD_PATTERN":    {patternField, itemID("material"), sizeField},
	"CONSUME_ITEM":     {itemField, countField},
	"CRAFT":            {itemField, countField, maybe(list("with", itemField, 0, unbounded)), maybe(choice("station", "cartography", "crafting_table", "grindstone", "inventory2x2", "loom", "smithing", "stonecutter"))},
	"DEFEAT_ENTITY":    {entityField, countField},
	"EQUIP":            {itemField, maybe(choice("change", "ON", "OFF"))},
	"FALL":             {blocksField, maybe(itemID("landing"))},
	"GIVE":             {itemField, entityField, maybe(countField), maybe(choice("method", "FEED", "USE_WITH", "DROP_NEAR", "TRADE"))},
	"HEAR":             {itemID("source"), radiusField, maybe(dwellField)},
	"HOLD_WHILE":       {itemField, of("inner", innerKind), secondsField},
	"INTERACT_ENTITY":  {entityField},
	"LIE_DOWN":         {blockField, maybe(dwellField)},
	"LOOK_AT_BLOCK":    {blockField, dwellField},
	"LOOK_AT_ENTITY":   {entityField, dwellField},
	"MOUNT":            {entityField, maybe(dwellField)},
	"PLACE_BLOCK":      {blockField, countField},
	"PLACE_ON_PATTERN": {blockField, relationField, patternField, itemID("material"), sizeField},
	"PLACE_REL":        {blockField, relationField, anchorField, countField, maybe(spelled("anchor2", anchorKind, resourceID))},
	"PUT_IN":           {itemField, itemID("container"), countField},
	"REACH_BIOME":      {biomeField, dwellField},
	"REACH_DIMENSION":  {dimensionField},
	"REACH_HEIGHT":     heightFields,
	"SEQUENCE":         {list("parts", of("", goalKind), 2, 3), maybe(of("ordered", flagKind)), maybe(choice("connector", "BEFORE", "AFTER", "THEN", "AND"))},
	"SHOOT":            {itemID("weapon"), maybe(entityField), maybe(blockField), maybe(countField), maybe(number("minDistance", 0, unbounded)), maybe(number("pierce", 0, unbounded))},
	"SMELT":            {itemID("output"), countField, maybe(itemID("input"))},
	"SWIM":             {maybe(blocksField)},
	"TAKE_OUT":         {itemField, itemID("container"), countField},
	"TRADE":            {itemField, choice("direction", "BUY", "SELL"), countField, maybe(entityField)},
	"TRANSIT":          {choice("direction", "IN", "OUT")},
	"USE_BLOCK":        {blockField, maybe(choice("change", "OPEN", "CLOSE", "LIT", "WRITE"))},
	"WAIT":             {secondsField, maybe(choice("until", "NIGHT", "DAY"))},
	"WALK":             {compassField, blocksField},
}

var conditionTypes = map[string][]field{
	"FACING":       {compassField},
	"HOLDING":      {itemField},
	"IN_BIOME":     {biomeField},
	"IN_DIMENSION": {dimensionField},
	"IN_WATER":     {},
	"NEAR_BLOCK":   {blockField, radiusField},
	"NEAR_ENTITY":  {entityField, radiusField, maybe(countField)},
	"PLAYER_REL":   {relationField, anchorField, maybe(choice("kind", "block", "item", "entity"))},
	"SKY":          {choice("state", "OPEN", "ROOFED")},
	"TIME":         {choice("phase", "DAY", "NIGHT", "DAWN", "DUSK")},
	"WEATHER":      {choice("weather", "CLEAR", "RAIN", "THUNDER")},
	"Y_RANGE":      heightFields,
}

// fieldsOf returns the fields of a type of goal or condition.
func fieldsOf(name string, k kind) ([]field, bool) {
	if fields, known := goalTypes[name]; known && k != conditionKind {
		return fields, true
	}
	fields, known := conditionTypes[name]
	return fields, known && k != goalKind
}

var wordingFields = []field{maybe(of("ko", koreanKind)), maybe(of("en", textKind)), maybe(of("de", textKind))}

var stepFields = []field{
	spelled("id", textKind, plainID),
	list("teach", of("", conceptKind), 1, 3),
	of("goal", goalKind),
	maybe(listOf("conditions", conditionKind)),
	maybe(object("clue", wordingFields...)),
	maybe(object("hint", wordingFields...)),
	maybe(of("reverse", flagKind)),
	maybe(of("bonus", anything)),
}

var trailFile = object("trail",
	number("schema", 1, 1),
	spelled("id", textKind, trailID),
	of("titleKo", koreanKind), maybe(of("titleEn", textKind)), maybe(of("titleDe", textKind)),
	of("topic", koreanKind),
	number("tier", 1, 5),
	number("order", -unbounded, unbounded),
	number("koreanLevel", 1, highestLevel),
	listOf("concepts", conceptKind),
	maybe(listOf("grammar", textKind)),
	maybe(of("demo", flagKind)),
	maybe(of("override", flagKind)),
	object("requires", number("minWordsKnown", 0, unbounded), dimensionField, maybe(listOf("completed", textKind))),
	list("steps", of("", stepKind), 1, unbounded),
	object("finale", of("step", stepKind), of("textKo", koreanKind), maybe(of("textEn", textKind)), maybe(of("textDe", textKind))),
	object("reward", of("badge", textKind), listOf("words", conceptKind)),
)

// Of the files that trails share, only the fields that a guide uses are described.
var (
	conceptsFile = list("concepts", object("",
		of("id", textKind), of("ko", textKind), maybe(of("sentenceKo", textKind)), maybe(of("descKo", textKind)),
		maybe(listOf("items", textKind)), maybe(listOf("covers", textKind)),
	), 0, unbounded)
	chaptersFile = object("chapters", list("chapters", object("",
		spelled("id", textKind, plainID), maybe(of("titleKo", koreanKind)), maybe(of("icon", textKind)), listOf("trails", textKind),
	), 0, unbounded))
	languageFile = object("language")
)
