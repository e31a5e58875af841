package generator_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
)

// sketch is an entry of a generated book, in no format yet. Each trait has a number, from which its words, items and pictures are made.
type sketch struct {
	id, category int
	after        []*sketch
	mentions     *sketch // its text links there
	isDone       bool
	isShy        bool // it asks its format for more secrecy than usual

	title, icon, text, place int
	link                     int // the words and the picture of links to it
	afterwards               int // what its page says once it is done
}

type object = map[string]any

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func word(trait int) string { return fmt.Sprint("word", trait) }

func thing(trait int) string { return fmt.Sprint("mod:thing", trait) }

func picture(trait int) string {
	dot := image.NewRGBA(image.Rect(0, 0, 2, 2))
	dot.Set(0, 0, color.RGBA{uint8(trait), uint8(trait >> 8), 0, 255})
	var data bytes.Buffer
	_ = png.Encode(&data, dot)
	return data.String()
}

func each[T any](entries []*sketch, convert func(*sketch) T) []T {
	converted := make([]T, len(entries))
	for i, entry := range entries {
		converted[i] = convert(entry)
	}
	return converted
}

// everyMarkdownBlock has %[1]s for words, %[2]s for an item and %[3]s for a picture.
const everyMarkdownBlock = `## %[1]s

%[1]s **%[1]s** <|>%[2]s<|> [%[1]s](https://example.org/%[1]s) ![%[1]s](%[3]s)[^1]

<|>%[2]s<|>

- %[1]s
  1. <|>%[2]s<|> %[1]s

> %[1]s

> [!NOTE]
> %[1]s

| %[1]s |
|---|
| <|>%[2]s<|> |

![%[1]s](%[3]s "%[1]s")

    %[1]s

~~~recipe %[1]s
inputs = ["%[2]s"]
outputs = ["%[2]s"]
~~~

[^1]: %[1]s
`

func asTechTree(entries []*sketch) (files map[string]string, save []string) {
	files = map[string]string{"en_US/index.txt": "Book", "site.toml": "markdown = true"}
	name := func(e *sketch) string { return fmt.Sprintf("c%d.e%d", e.category, e.id) }
	for _, e := range entries {
		dir := fmt.Sprint("en_US/c", e.category)
		files[dir+".txt"] = dir
		after := each(e.after, name)
		if e.isShy {
			after = append(after, "hidden")
		}
		for _, trait := range []int{e.text, e.mentions.link} {
			files[dir+"/"+word(trait)+".png"] = picture(trait)
		}
		files[fmt.Sprintf("%s/e%d.txt", dir, e.id)] = fmt.Sprintf("%s\n%s\n[icon]\n%s\n[items]\n%s\n[after]\n%s\n[text]\n",
			word(e.title), word(e.text), thing(e.icon), thing(e.text), strings.Join(after, "\n")) +
			fmt.Sprintf(everyMarkdownBlock, word(e.text), thing(e.text), word(e.text)+".png") +
			fmt.Sprintf("\n[%[1]s ![%[1]s](%[1]s.png) <|>%s<|>](entry:%s)\n", word(e.mentions.link), thing(e.mentions.link), name(e.mentions))
		if e.isDone {
			save = append(save, thing(e.text))
		}
	}
	return files, save
}

func asBetterQuesting(entries []*sketch) (files map[string]string, save []string) {
	var quests []object
	lines := []object{{"lineID": 0, "quests": []object{}}, {"lineID": 1, "quests": []object{}}, {"lineID": 2, "quests": []object{}}}
	for _, e := range entries {
		stacks := []object{{"id": thing(e.text), "Count": e.text}}
		quests = append(quests, object{
			"questID": e.id, "preRequisites": each(e.after, func(e *sketch) int { return e.id }), "name": word(e.title), "desc": word(e.text),
			"icon": object{"id": thing(e.icon)}, "visibility": map[bool]string{true: "UNLOCKED"}[e.isShy], "repeatTime": e.text%2 - 1,
			"tasks":   []object{{"taskID": "bq_standard:retrieval", "requiredItems": stacks}, {"taskID": "bq_standard:hunt", "target": word(e.text)}},
			"rewards": []object{{"rewardID": "bq_standard:choice", "choices": stacks}, {"rewardID": "bq_standard:questcompletion", "quest": e.mentions.id}},
		})
		lines[e.category]["quests"] = append(lines[e.category]["quests"].([]object), object{"id": e.id, "x": e.place, "y": e.place, "size": 10 + e.place%30})
		if e.isDone {
			save = append(save, fmt.Sprint("@", e.id))
		}
	}
	return map[string]string{"config/betterquesting/DefaultQuests.json": asJSON(object{"questDatabase": quests, "questLines": lines})}, save
}

func asFTBQuests(entries []*sketch) (files map[string]string, save []string) {
	const dir = "config/ftbquests/quests/"
	files = map[string]string{dir + "data.snbt": "{version: 13}"}
	hex := func(number int) string { return fmt.Sprintf("1A%014X", number) }
	id := func(e *sketch) string { return hex(10 * e.id) }
	chapters := map[int][]object{}
	for _, e := range entries {
		files["kubejs/assets/mod/"+word(e.text)+".png"] = picture(e.text)
		link := object{"text": "see", "clickEvent": object{"action": "change_page", "value": id(e.mentions)}}
		chapters[e.category] = append(chapters[e.category], object{
			"id": id(e), "title": word(e.title), "icon": thing(e.icon), "x": e.place, "y": e.place, "dependencies": each(e.after, id),
			"hide_until_deps_complete": e.isShy, "hide_details_until_startable": true,
			"description": []string{word(e.text), "{@pagebreak}", "{image:mod:" + word(e.text) + ".png width:9 height:9}", asJSON(link)},
			"tasks":       []object{{"id": hex(10*e.id + 1), "type": "item", "item": thing(e.text)}},
			"rewards":     []object{{"id": hex(10*e.id + 2), "type": "item", "item": thing(e.text)}},
		})
		if e.isDone {
			save = append(save, "@"+id(e))
		}
	}
	for c, quests := range chapters {
		files[fmt.Sprintf("%schapters/c%d.snbt", dir, c)] = asJSON(object{"id": hex(c + 3), "filename": fmt.Sprint("c", c), "title": "Chapter", "icon": "mod:book", "order_index": c, "quests": quests})
	}
	return files, save
}

func asPatchouli(entries []*sketch) (files map[string]string, save []string) {
	const pages = "assets/mod/patchouli_books/guide/en_us/"
	files = map[string]string{"data/mod/patchouli_books/guide/book.json": `{"name": "Book", "use_resource_pack": true}`}
	for _, e := range entries {
		files[fmt.Sprintf("%scategories/c%d.json", pages, e.category)] = `{"name": "Chapter"}`
		content := func(trait int, advancement string) []object {
			files["assets/mod/"+word(trait)+".png"] = picture(trait)
			files["data/mod/recipes/"+word(trait)+".json"] = asJSON(object{
				"type": "minecraft:crafting_shapeless", "ingredients": []object{{"item": thing(trait)}}, "result": object{"item": thing(trait)},
			})
			all := []object{
				{"type": "text", "title": word(trait), "anchor": word(trait), "text": fmt.Sprintf("$(li)$(t:%[1]s)%[1]s$() $(l:e%d)see$()", word(trait), e.mentions.id)},
				{"type": "spotlight", "item": thing(trait)},
				{"type": "image", "images": []string{"mod:" + word(trait) + ".png"}},
				{"type": "crafting", "recipe": "mod:" + word(trait)},
				{"type": "multiblock", "name": word(trait), "multiblock": object{"pattern": [][]string{{"X0X"}}, "mapping": object{"X": thing(trait)}}},
				{"type": "relations", "entries": []string{fmt.Sprint("mod:e", e.mentions.id)}},
			}
			for _, page := range all {
				page["advancement"] = advancement
			}
			return all
		}
		entry := object{
			"name": word(e.title), "icon": thing(e.icon), "category": fmt.Sprint("mod:c", e.category), "secret": e.isShy,
			"pages": append(content(e.text, ""), content(e.afterwards, fmt.Sprint("mod:done", e.id))...),
		}
		if len(e.after) > 0 {
			entry["advancement"] = fmt.Sprint("mod:done", e.after[0].id)
		}
		files[fmt.Sprintf("%sentries/e%d.json", pages, e.id)] = asJSON(entry)
		if e.isDone {
			save = append(save, fmt.Sprint("+mod:done", e.id))
		}
	}
	return files, save
}

func asOuterSpace(entries []*sketch) (files map[string]string, save []string) {
	var technologies strings.Builder
	for _, e := range entries {
		requires := strings.Join(each(e.after, func(e *sketch) string { return fmt.Sprintf("T%d-1", e.id) }), ",")
		fmt.Fprintf(&technologies, `<technology id="%d" symbol="T%[1]d" name="%s"><discovery level="1" researchRequires="%s"/><structure maxHP="%d"/>
			<preresearch>%s</preresearch><description>%s</description></technology>`, e.id, word(e.title), requires, e.text, word(e.text), word(e.afterwards))
		if e.isDone {
			save = append(save, fmt.Sprint("@level1.", e.id))
		}
	}
	return map[string]string{"tree.xml": "<techtree>" + technologies.String() + "</techtree>"}, save
}

func asQuestlines(entries []*sketch) (files map[string]string, save []string) {
	files = map[string]string{"data/concepts.json": `[{"id": "ice", "ko": "얼음"}]`}
	id := func(e *sketch) string { return fmt.Sprint("e", e.id) }
	for i, e := range entries {
		step := object{"id": "s1", "teach": []string{"ice"}, "clue": object{"ko": "추워요.", "en": word(e.text)}, "goal": object{"type": "PLACE_BLOCK", "block": thing(e.icon), "count": 1}}
		files["questlines/"+id(e)+".json"] = asJSON(object{
			"schema": 1, "id": id(e), "titleKo": "서리", "titleEn": word(e.title), "topic": "겨울", "tier": 1, "order": i + 1, "koreanLevel": 1, "concepts": []string{"ice"},
			"requires": object{"minWordsKnown": 0, "dimension": "minecraft:overworld", "completed": each(e.after, id)}, "steps": []object{step},
			"finale": object{"step": object{"id": "finale", "teach": []string{"ice"}, "goal": object{"type": "SWIM"}}, "textKo": "끝!", "textEn": word(e.afterwards)},
			"reward": object{"badge": id(e), "words": []string{"ice"}},
		})
		if e.isDone {
			save = append(save, "@level1."+id(e))
		}
	}
	return files, save
}
