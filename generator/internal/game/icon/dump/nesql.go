package dump

import (
	"maps"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// nesqlPicture is an entry of NESQL's image.zip. What follows a second "~" is a hash of the NBT.
var nesqlPicture = regexp.MustCompile(`(?:^|/)(?:(item/[^/]+/[^/~]+~-?\d+)(~[^/]*)?|fluid/[^/]+/([^/~]+))\.png$`)

func (x *Index) addNESQLPictures(files []assets.File) {
	pictures := map[string]assets.File{}
	for _, file := range files {
		if !strings.Contains(file.Name, "item/") && !strings.Contains(file.Name, "fluid/") {
			continue
		}
		if match := nesqlPicture.FindStringSubmatch(file.Name); match != nil {
			key := match[1]
			if key == "" {
				key = nesqlKey(item.OfFluid(match[3], 0).Stack.First())
			}
			if _, taken := pictures[key]; !taken || match[2] == "" {
				pictures[key] = file
			}
		}
	}
	maps.Copy(x.icons, pictures)
}

// nesqlKey is NESQL's name for an item's picture. It deletes what a file's name cannot hold, so ids cannot be read back.
func nesqlKey(id item.ID) string {
	safe := func(s string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune(`<>:"/\|?*`, r) {
				return -1
			}
			return r
		}, s)
	}
	return "item/" + safe(id.Mod()) + "/" + safe(id.Path()) + "~" + strconv.Itoa(id.Meta)
}
