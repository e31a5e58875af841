package recipes_test

import (
	"fmt"
	"strings"
	"testing"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/game/recipes"
)

func members(l *recipes.Library, kind recipes.TagKind, tag string) string {
	var ids []string
	for _, stack := range l.Members(kind, tag) {
		ids = append(ids, strings.TrimSuffix(stack.String(), ":0"))
	}
	return strings.Join(ids, " ")
}

func TestMembers(t *testing.T) {
	l, _ := open(t, "", pack{
		"data/m/tags/items/joined.json":          `{"values": ["m:a", "#m:inner", "#m:absent", {"id": "gone:x", "required": false}]}`,
		"data/m/tags/items/inner.json":           `{"values": ["m:b", "m:a", {"id": "stick"}]}`,
		"data/m/tags/items/replaced.json":        `{"values": ["m:a"]}`,
		"data/m/tags/items/less.json":            `{"values": ["#m:inner", "m:c"], "remove": ["m:a", "m:c"]}`,
		"data/m/tags/item/ping.json":             `{"values": ["m:a", "#m:pong"]}`,
		"data/m/tags/item/pong.json":             `{"values": ["m:b", "#m:ping", "#m:pong"]}`,
		"data/m/tags/fluid/sap.json":             `{"values": ["m:sap"]}`,
		"data/forge/tags/items/ingots/iron.json": `{"values": ["m:pig_iron"]}`,
	}, pack{
		"data/m/tags/items/joined.json":   `{"values": ["m:z"]}`,
		"data/m/tags/items/replaced.json": `{"replace": true, "values": ["m:z"]}`,
		"data/m/tags/items/inner.json":    `{"values": [`,
	})
	for tag, want := range map[string]string{
		"m:joined": "m:a m:b minecraft:stick m:z", "#m:replaced": "m:z", "m:less": "m:b minecraft:stick", "m:ping": "m:a m:b", "m:pong": "m:a m:b", "m:absent": "",
		"forge:ingots/iron": "minecraft:iron_ingot m:pig_iron", "c:iron_ingots": "minecraft:iron_ingot", "c:gold_blocks": "minecraft:gold_block", "forge:ingots/tin": "",
	} {
		if got := members(l, recipes.ItemTag, tag); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
	if got := members(l, recipes.FluidTag, "m:sap") + " " + members(l, recipes.OreName, "ingotIron"); got != "fluid:m:sap minecraft:iron_ingot" {
		t.Errorf("a fluid and an ore name: %q", got)
	}
}

// ladder has tags that each include the next two, so that there are more ways down than could ever be walked.
func ladder(steps int) pack {
	files := pack{}
	for i := range steps {
		files[fmt.Sprintf("data/m/tags/items/t%d.json", i)] = fmt.Sprintf(`{"values": ["#m:t%d", "#m:t%d", "m:i%d"]}`, i+1, i+2, i)
	}
	return files
}

func TestDeepTagsAreExpandedOnce(t *testing.T) {
	l, _ := open(t, "", ladder(500))
	stacks, hasMore := l.MembersAndMore(recipes.ItemTag, "m:t0")
	if len(stacks) != limit.TagMembers || !hasMore || stacks[0].Name != "m:i499" {
		t.Errorf("got %d members from %v, and more: %v", len(stacks), stacks[0], hasMore)
	}
}

func TestTagName(t *testing.T) {
	l, _ := open(t, "", pack{"assets/m/lang/de_de.json": `{"tag.item.c.ingots.tin": "Zinnbarren"}`})
	got := []string{l.TagName(recipes.ItemTag, "c:ingots/tin", "de_DE"), l.TagName(recipes.ItemTag, "c:ingots/tin", "en_US"), l.TagName(recipes.OreName, "dustRedAlloy", "en_US")}
	if strings.Join(got, ", ") != "Zinnbarren, tin ingots, dustRedAlloy" {
		t.Errorf("got %q", got)
	}
}
