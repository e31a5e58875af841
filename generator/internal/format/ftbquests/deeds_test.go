package ftbquests

import (
	"strings"
	"testing"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/text"
)

// checkDeeds reads each of the cases as the one task or reward of a quest.
func checkDeeds(t *testing.T, list string, cases map[string]string) {
	t.Helper()
	english := defaultTheme().Locale(locale.English).Strings
	for written, want := range cases {
		l := oneChapter(`{ id: "A1" `+list+`: [{ id: "B1" `+written+` }] }`).
			with("kubejs/data/mod/advancements/deep.json", `{"display": {"title": {"text": "Going Deep"}}}`).load(t)
		body := l.quest(locale.English, "A1").Body
		expect(t, outline(body), want)
		tasks, rewards := text.QuestParts(body)
		for _, deed := range append(tasks.Deeds, rewards...) {
			if english[string(deed.Verb)] == "" {
				t.Errorf("the interface has no string %q", deed.Verb)
			}
		}
	}
}

func TestTasks(t *testing.T) {
	smart := func(filter string) string {
		return `item: { id: "ftbfiltersystem:smart_filter" components: { "ftbfiltersystem:filter": "` + filter + `" } }`
	}
	checkDeeds(t, "tasks", map[string]string{
		`item: { id: "stick" Count: 9b } count: 4L`:                   "have 4×minecraft:stick",
		`type: "ftbquests:item" item: "a:b" consume_items: true`:      "hand_in 1×a:b",
		`item: "a:b" only_from_crafting: 1b`:                          "craft 1×a:b",
		`item: { id: "ftbquests:missing_item" tag: { Item: "a:b" } }`: "have 1×a:b",
		`item: { id: "itemfilters:tag" tag: { value: "c:ores" } }`:    "have 1×#c:ores",
		`item: { id: "itemfilters:id_regex" tag: { value: "a.*" } }`:  "have 1×?",
		`count: 2 ` + smart("or(item(a:b)item_tag(c:d)mod(e))"):       "have 2×a:b 2×#c:d 2×#e (any)",
		smart(`and(item(a:b)not(component({x:\\)})))`):                "have 1×?a:b",
		`type: "fluid" fluid: { id: "lava" amount: 250 }`:             "hand_in 250×#minecraft:lava",
		`type: "fluid" fluid: "a:oil" amount: 2000L`:                  "hand_in 2000×#a:oil",
		`type: "checkmark"`:                                          "tick",
		`type: "custom" title: "Dance"`:                              "Dance",
		`type: "kill" entity: "a:big_rat" value: 5L`:                 "kill 5 Big Rat",
		`type: "kill" entityTypeTag: "raiders" custom_name: "Bob"`:   "kill 1 Bob (any_named #minecraft:raiders)",
		`type: "advancement" advancement: "mod:deep"`:                "earn Going Deep",
		`type: "advancement" advancement: "nether/root"`:             "earn Nether",
		`type: "dimension" dimension: "the_end"`:                     "visit The End",
		`type: "biome" biome: "#c:is_cold"`:                          "visit any_named #c:is_cold",
		`type: "structure" structure: "a:old_mill"`:                  "find Old Mill",
		`type: "observation" to_observe: "a:forge[tier=2]"`:          "look_at Forge",
		`type: "observation" observe_type: 1 to_observe: "c:ores"`:   "look_at any_named #c:ores",
		`type: "stat" stat: "jump" value: 10`:                        "stat 10 Jump",
		`type: "stat" stat: "play_time" value: 72000`:                "play_minutes 60",
		`type: "gamestage" stage: "ironAge"`:                         "have_stage Iron Age",
		`type: "xp" value: 5L`:                                       "pay_levels 5",
		`type: "xp" value: 5L points: true`:                          "pay_points 5",
		`type: "location" dimension: "a:moon" position: [I; 1 -2 3]`: "reach 1, -2, 3 (Moon)",
		`type: "forge_energy" value: 500L`:                           "supply 500 FE",
		`type: "questsadditions:break" block: "stone"`:               "break 0×minecraft:stone",
		`type: "addon:ride_far"`:                                     "other Ride Far",
	})
}

func TestRewards(t *testing.T) {
	checkDeeds(t, "rewards", map[string]string{
		`item: { id: "a:b" count: 3 }`:                  "receive 3×a:b",
		`item: "a:b" count: 2 random_bonus: 4`:          "receive_and_more 4 2×a:b",
		`item: "a:b" auto: "invisible"`:                 "",
		`type: "xp" xp: 10`:                             "gain_points 10",
		`type: "xp_levels" xp_levels: 2`:                "gain_levels 2",
		`type: "currency" amount: 7`:                    "gain_coins 7",
		`type: "command" command: "/op @p"`:             "command",
		`type: "command" command: "/op @p" title: "Up"`: "Up",
		`type: "toast" description: "Hello"`:            "message",
		`type: "custom"`:                                "scripted",
		`type: "gamestage" stage: "a" remove: true`:     "lose_stage A",
		`type: "random"`:                                "",
		`type: "loot" title: "A crate"`:                 "A crate",
	})
}

func TestItemsAreListedTogetherUnlessOneIsEnough(t *testing.T) {
	l := oneChapter(`
		{ id: "A1" tasks: [{ id: "B1" item: "a:a" } { id: "B2" item: "a:b" } { id: "B3" item: "a:c" optional_task: true }] }
		{ id: "A2" tasks: [{ id: "B4" item: "a:a" optional_task: true } { id: "B5" item: "a:b" optional_task: true }] }`).load(t)
	expect(t, outline(l.quest(locale.English, "A1").Body), "have 1×a:a 1×a:b | have 1×a:c (optional)")
	tasks, _ := text.QuestParts(l.quest(locale.English, "A2").Body)
	expect(t, []any{tasks.AnyOne, spellDeeds(tasks.Deeds)}, "[true [have 1×a:a have 1×a:b]]")
}

func TestRewardTablesAreWrittenOnce(t *testing.T) {
	l := oneChapter(`
		{ id: "A1" rewards: [{ id: "B1" type: "loot" table_id: 9223372036854775807L } { id: "B2" type: "random" table_id: 9223372036854775807L }] }
		{ id: "A2" rewards: [{ id: "B3" type: "choice" title: "Tools" table_data: { rewards: [{ item: "a:axe" } { type: "command" command: "/op" }] } }] }
		{ id: "A3" rewards: [{ id: "B4" type: "random" table_id: 77L }] }`).
		with("./reward_tables/crate.snbt", `{ id: "7FFFFFFFFFFFFFFF" title: "Crate" use_title: true loot_size: 2 empty_weight: 3.0f rewards: [
			{ item: "a:gem" } { item: "a:dirt" weight: 2.0f random_bonus: 5 } { type: "xp" xp: 1 weight: 0 } ] }`).
		with("./reward_tables/unused.snbt", `{ id: "D2" rewards: [{ item: "a:secret" }] }`).load(t)
	const page = "rewards-7fffffffffffffff"
	expect(t, outline(l.quest(locale.English, "A1").Body), "loot []("+page+") | draw []("+page+")")
	crate := l.Default.Article(page)
	expect(t, []any{crate.Title, crate.Unlisted, len(l.Default.Articles), l.mistakes()}, "[[Crate] true 2 one.snbt:5 unknown-table]")
	expect(t, outline(crate.Body), "table_draws 2 | 1×a:gem | 33.3% | 16.7% | table_and_more 1×a:dirt 5 | 66.7% | 33.3% | "+
		"gain_points 1 | table_always | table_always | table_nothing | 0% | 50%")
	choice := outline(l.quest(locale.English, "A2").Body)
	name := strings.TrimSuffix(strings.TrimPrefix(choice, "choose_from [Tools]("), ")")
	expect(t, outline(l.Default.Article(name).Body), "1×a:axe | command")
}
