package questline

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

var solutions = [][2]string{
	{`{"type": "ACQUIRE_ITEM", "item": "minecraft:egg", "count": 3}`, "Get 3 × <egg> Egg"},
	{`{"type": "AVOID", "action": {"type": "SWIM"}, "windowSeconds": 30, "during": {"type": "WEATHER", "weather": "RAIN"}}`, "For 30 s, in the rain, do not swim"},
	{`{"type": "BREAK_BLOCK", "block": "#minecraft:flowers", "count": 1, "verb": "PICK"}`, "Break 1 <poppy> Flower (any kind)"},
	{`{"type": "BREAK_BLOCK", "block": "#mod:ores/blue_tin", "count": 1}`, "Break 1 Blue Tin (any kind)"},
	{`{"type": "BREED", "entity": "minecraft:pig", "count": 2}`, "Breed 2 × Pig"},
	{`{"type": "BUILD_PATTERN", "pattern": "WALL", "material": "minecraft:mud", "size": 4}`, "Build a wall of <mud> Mud (4 × 3 blocks)"},
	{`{"type": "CONSUME_ITEM", "item": "minecraft:apple", "count": 1}`, "Eat or drink 1 <apple> Apple"},
	{`{"type": "CRAFT", "item": "minecraft:map", "count": 1, "station": "loom", "with": ["a:ink", "a:rag"]}`, "Craft 1 <map> Map from <ink> Ink and <rag> Rag at a loom"},
	{`{"type": "DEFEAT_ENTITY", "entity": "minecraft:husk", "count": 1}`, "Defeat 1 Husk"},
	{`{"type": "EQUIP", "item": "#minecraft:foot_armor", "change": "OFF"}`, "Take off <iron_boots> Boots (any kind)"},
	{`{"type": "FALL", "blocks": 9}`, "Fall 9 blocks without getting hurt"},
	{`{"type": "FALL", "blocks": 9, "landing": "minecraft:water"}`, "Fall 9 blocks and land on <water> Water"},
	{`{"type": "GIVE", "item": "minecraft:egg", "entity": "minecraft:fox", "method": "FEED"}`, "Feed 1 <egg> Egg to Fox"},
	{`{"type": "GIVE", "item": "minecraft:egg", "entity": "minecraft:villager"}`, "Drop 1 <egg> Egg for Villager to pick up, or hand it over in a trade"},
	{`{"type": "HEAR", "source": "minecraft:bell", "radius": 1, "dwellMs": 1500}`, "Listen to <bell> Bell for 1.5 s, no more than 1 block away"},
	{`{"type": "HOLD_WHILE", "item": "minecraft:map", "inner": {"type": "SWIM"}}`, "Swim, holding <map> Map"},
	{`{"type": "HOLD_WHILE", "item": "minecraft:map", "inner": {"type": "IN_WATER"}, "seconds": 5}`, "Walk for 5 s holding <map> Map, in water"},
	{`{"type": "INTERACT_ENTITY", "entity": "minecraft:cat"}`, "Right-click Cat"},
	{`{"type": "LIE_DOWN", "block": "#minecraft:beds"}`, "Lie down in <red_bed> Bed (any kind)"},
	{`{"type": "LOOK_AT_BLOCK", "block": "minecraft:ice", "dwellMs": 800}`, "Look at <ice> Ice for 0.8 s"},
	{`{"type": "LOOK_AT_ENTITY", "entity": "minecraft:bee", "dwellMs": 2000}`, "Look at Bee for 2 s"},
	{`{"type": "MOUNT", "entity": "minecraft:camel"}`, "Ride Camel"},
	{`{"type": "PLACE_BLOCK", "block": "minecraft:ice", "count": 2}`, "Place 2 × <ice> Ice"},
	{`{"type": "PLACE_ON_PATTERN", "block": "minecraft:ice", "relation": "INSIDE", "pattern": "RING", "material": "minecraft:mud"}`, "Place 1 <ice> Ice inside a ring of <mud> Mud"},
	{`{"type": "PLACE_REL", "block": "minecraft:ice", "count": 1, "relation": "BETWEEN", "anchor": "minecraft:mud", "anchor2": "minecraft:sand"}`, "Place 1 <ice> Ice between <mud> Mud and <sand> Sand"},
	{`{"type": "PLACE_REL", "block": "minecraft:ice", "count": 1, "relation": "UNDER", "anchor": "@s1"}`, "Place 1 <ice> Ice under the <torch> Torch that you placed in step 1"},
	{`{"type": "PUT_IN", "item": "minecraft:egg", "container": "minecraft:barrel", "count": 1}`, "Put 1 <egg> Egg into <barrel> Barrel"},
	{`{"type": "REACH_BIOME", "biome": "#minecraft:is_ocean", "dwellMs": 1000}`, "Go to the biome Ocean (any kind) and stay for 1 s"},
	{`{"type": "REACH_DIMENSION", "dimension": "minecraft:the_end"}`, "Travel to the dimension The End"},
	{`{"type": "REACH_HEIGHT", "minY": -20, "maxY": 0}`, "Reach a height (Y) from −20 to 0"},
	{`{"type": "SEQUENCE", "parts": [{"type": "SWIM"}, {"type": "WAIT"}]}`, "In this order: swim, then wait in one spot"},
	{`{"type": "SEQUENCE", "parts": [{"type": "SWIM"}, {"type": "WAIT"}], "ordered": false}`, "In any order: swim and wait in one spot"},
	{`{"type": "SHOOT", "weapon": "minecraft:bow", "entity": "minecraft:husk", "minDistance": 20, "pierce": 1}`, "Hit 1 Husk with <bow> Bow from at least 20 blocks away"},
	{`{"type": "SHOOT", "weapon": "minecraft:egg", "count": 2}`, "Shoot or throw 2 × <egg> Egg"},
	{`{"type": "SMELT", "output": "minecraft:glass", "input": "minecraft:sand", "count": 1}`, "Make 1 <glass> Glass from <sand> Sand in a furnace"},
	{`{"type": "SWIM", "blocks": 20}`, "Swim 20 blocks"},
	{`{"type": "TAKE_OUT", "item": "minecraft:egg", "container": "minecraft:barrel", "count": 1}`, "Take 1 <egg> Egg out of <barrel> Barrel"},
	{`{"type": "TRADE", "item": "minecraft:egg", "direction": "SELL", "count": 1, "entity": "minecraft:villager"}`, "Sell 1 <egg> Egg to Villager"},
	{`{"type": "TRANSIT", "direction": "OUT"}`, "Go from under a roof out to the open sky"},
	{`{"type": "USE_BLOCK", "block": "minecraft:red_candle"}`, "Light <red_candle> Red Candle"},
	{`{"type": "USE_BLOCK", "block": "minecraft:oak_door", "change": "CLOSE"}`, "Close <oak_door> Oak Door"},
	{`{"type": "WAIT", "seconds": 5, "until": "DAY"}`, "Wait in one spot for 5 s until it is day"},
	{`{"type": "WALK", "direction": "WEST", "blocks": 8}`, "Walk 8 blocks west"},
	{`{"type": "FLY", "high": true, "over": ["a"]}`, `FLY (high: true, over: ["a"])`},
}

var conditionPhrases = [][2]string{
	{`{"type": "FACING", "direction": "EAST"}`, "facing east"},
	{`{"type": "HOLDING", "item": "minecraft:map"}`, "holding <map> Map"},
	{`{"type": "IN_BIOME", "biome": "minecraft:dark_forest"}`, "in the biome Dark Forest"},
	{`{"type": "IN_DIMENSION", "dimension": "minecraft:the_nether"}`, "in the dimension The Nether"},
	{`{"type": "IN_WATER"}`, "in water"},
	{`{"type": "NEAR_BLOCK", "block": "minecraft:ice", "radius": 4}`, "near <ice> Ice (no more than 4 blocks away)"},
	{`{"type": "NEAR_ENTITY", "entity": "minecraft:cow", "count": 3}`, "near 3 × Cow"},
	{`{"type": "PLAYER_REL", "relation": "BEHIND", "anchor": "minecraft:chicken"}`, "standing behind Chicken"},
	{`{"type": "PLAYER_REL", "relation": "NEAR", "anchor": "minecraft:chicken", "kind": "item"}`, "standing near <chicken> Chicken"},
	{`{"type": "SKY", "state": "OPEN"}`, "under the open sky"},
	{`{"type": "TIME", "phase": "DAWN"}`, "at dawn"},
	{`{"type": "WEATHER", "weather": "THUNDER"}`, "in a thunderstorm"},
	{`{"type": "Y_RANGE", "minY": 90, "maxY": 320}`, "at a height (Y) from 90 to 320"},
	{`{"type": "FULL_MOON"}`, "FULL_MOON"},
}

func finaleSolution(t *testing.T, old, replacement string) string {
	t.Helper()
	b, problems := guide(t, files{"questlines/kindling.json": edited(old, replacement)})
	if b == nil {
		t.Fatal(summary(problems))
	}
	finale := stepsOf(b.Default.Entries[0])[1]
	return strings.TrimPrefix(outline(finale[len(finale)-1:]), "Solution | ")
}

func TestSolutions(t *testing.T) {
	for _, c := range solutions {
		expect(t, finaleSolution(t, `{"type": "SWIM"}`, c[0]), c[1]+".")
	}
	for _, c := range conditionPhrases {
		expect(t, finaleSolution(t, `"conditions": []`, `"conditions": [`+c[0]+`]`), "Swim, "+c[1]+".")
	}
	covered := fmt.Sprint(solutions, conditionPhrases)
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(goalTypes)), maps.Keys(conditionTypes)) {
		if !strings.Contains(covered, `"`+name+`"`) {
			t.Errorf("no case has the type %s", name)
		}
	}
}

func TestEveryChoiceHasWords(t *testing.T) {
	phrases := loadPhrases("en")
	for _, types := range []map[string][]field{goalTypes, conditionTypes} {
		for name, fields := range types {
			for _, f := range fields {
				isArgument := strings.Contains(phrases[name], "{"+f.name+"}") || f.name == "relation" || f.name == "pattern"
				for _, value := range f.choices {
					if isArgument && phrases[f.name+"_"+value] == "" || phrases[name]+phrases[name+"_"+value] == "" {
						t.Errorf("%s has no words for %s", name, value)
					}
				}
			}
		}
	}
	for tag := range tagSamples {
		if phrases[tag] == "" {
			t.Errorf("%s has no name", tag)
		}
	}
}

func TestTranslationsKeepEveryPlaceholder(t *testing.T) {
	placeholders := func(phrases map[string]string, key string) string {
		phrase := phrases[key]
		if key == "BUILD_PATTERN" { // which may spell its structure out, in another grammatical case
			phrase = strings.Replace(phrase, "{anchor}", phrases["structure"], 1)
		}
		all, optional := placeholder.FindAllString(phrase, -1), placeholder.FindAllString(fmt.Sprint(optionalPart.FindAllString(phrase, -1)), -1)
		return fmt.Sprint(key, phrase != "", slices.Sorted(slices.Values(all)), slices.Sorted(slices.Values(optional)))
	}
	english := loadPhrases("en")
	for _, language := range []string{"de", "es", "fr"} {
		translated := loadPhrases(language)
		expect(t, fmt.Sprint(len(translated)), fmt.Sprint(len(english)))
		for key := range english {
			expect(t, placeholders(translated, key), placeholders(english, key))
		}
	}
}
