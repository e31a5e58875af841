package questline

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/item"
)

// vocabulary is concepts.json. Its maps are nil where the guide has none.
type vocabulary struct {
	byID map[string]*jsontree.Value
	// These hold the concept that means exactly one id, so that its gloss can name it.
	byItem, byCreature, byBiome map[string]string
	// broader holds the concept that an item is one kind of, as a birch door is a door.
	broader  map[string]string
	byKorean map[string]string
}

func (r *reader) readVocabulary() {
	var root *jsontree.Value
	if name := r.dataFile("concepts.json"); r.Files.Has(name) {
		root = r.parseShared(name, korean, conceptsFile)
	} else {
		root = r.parseBorrowed("data/concepts.json", korean, conceptsFile)
	}
	if root == nil {
		return
	}
	v := vocabulary{
		byID: map[string]*jsontree.Value{}, byItem: map[string]string{}, byCreature: map[string]string{}, byBiome: map[string]string{},
		broader: map[string]string{}, byKorean: map[string]string{},
	}
	for _, concept := range root.Items() {
		id := textOf(concept.Get("id"))
		v.byID[id], v.byKorean[textOf(concept.Get("ko"))] = concept, id
		means := func(index map[string]string, resource string) {
			// A broader word lists its commonest item, so the names must agree too.
			if resource != "" && strings.HasSuffix("_"+id, "_"+bareName(resource)) {
				index[resource] = cmp.Or(index[resource], id)
			}
		}
		for _, resource := range textsOf(concept.Get("items")) {
			means(v.byItem, resource)
		}
		for _, resource := range slices.Concat(textsOf(concept.Get("items")), textsOf(concept.Get("covers"))) {
			v.broader[resource] = cmp.Or(v.broader[resource], id)
		}
		if icon := textOf(concept.Get("icon")); strings.HasPrefix(bareName(icon), id+"_") { // milk comes as a milk_bucket
			v.broader[icon] = cmp.Or(v.broader[icon], id)
		}
		means(v.byCreature, textOf(concept.Get("entity")))
		means(v.byBiome, textOf(concept.Get("biome")))
	}
	r.vocabulary = v
}

// dataFile finds a file in the mod's data folder, or else beside a questlines folder.
func (r *reader) dataFile(name string) string {
	if inData := path.Join(r.assets, "data", name); r.Files.Has(inData) || r.own == "." {
		return inData
	}
	return name
}

// icon is the item that stands for a concept, or the zero ID.
func (v vocabulary) icon(id string) item.ID {
	concept := v.byID[id]
	return iconOf(append([]string{textOf(concept.Get("icon"))}, textsOf(concept.Get("items"))...)...)
}

// iconOf is the first of resources that can be drawn, or the zero ID.
func iconOf(resources ...string) item.ID {
	for _, resource := range resources {
		if sample, isTag := tagSamples[resource]; isTag {
			return item.ID{Name: "minecraft:" + sample}
		}
		if resourceID.MatchString(resource) && resource[0] != '#' {
			return item.ID{Name: resource}
		}
	}
	return item.ID{}
}

// bareName turns "#minecraft:is_river" into "river".
func bareName(resource string) string {
	return strings.TrimPrefix(resource[strings.LastIndexAny(resource, ":/")+1:], "is_")
}

// tagSamples holds an item of each tag that the mod has a word for.
var tagSamples = map[string]string{
	"#minecraft:beds": "red_bed", "#minecraft:candles": "candle", "#minecraft:chests": "chest", "#minecraft:doors": "oak_door",
	"#minecraft:fences": "oak_fence", "#minecraft:flowers": "poppy", "#minecraft:leaves": "oak_leaves", "#minecraft:logs": "oak_log",
	"#minecraft:planks": "oak_planks", "#minecraft:saplings": "oak_sapling", "#minecraft:signs": "oak_sign", "#minecraft:torches": "torch",
	"#minecraft:windows": "glass_pane", "#minecraft:wool": "white_wool", "#minecraft:wool_carpets": "white_carpet",
	"#minecraft:head_armor": "iron_helmet", "#minecraft:chest_armor": "iron_chestplate", "#minecraft:leg_armor": "iron_leggings",
	"#minecraft:foot_armor": "iron_boots",
}

// vanillaCreatures tells an anchor that is a creature from one that is a block, where no concept does.
var vanillaCreatures = strings.Fields(`allay armadillo axolotl bat bee blaze bogged breeze camel cat cave_spider chicken cod cow
	creaking creeper dolphin donkey drowned elder_guardian ender_dragon enderman endermite evoker fox frog ghast glow_squid goat
	guardian hoglin horse husk iron_golem llama magma_cube mooshroom mule ocelot panda parrot phantom pig piglin piglin_brute
	pillager polar_bear pufferfish rabbit ravager salmon sheep shulker silverfish skeleton skeleton_horse slime sniffer snow_golem
	spider squid stray strider tadpole trader_llama tropical_fish turtle vex villager vindicator wandering_trader warden witch
	wither wither_skeleton wolf zoglin zombie zombie_villager zombified_piglin`)
