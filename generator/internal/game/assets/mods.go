package assets

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Mod is what a jar says of a mod in it.
type Mod struct {
	ID   string // in lower case
	Name string // "" if the jar gives none
}

// Many a mcmod.info is not valid JSON, so its fields are picked out of the text.
var infoField = regexp.MustCompile(`"(modid|name)"\s*:\s*"([^"]+)"`)

func (p *Pack) readMods() []Mod {
	var mods []Mod
	add := func(id, name string) {
		if strings.Contains(name, "${") { // the mod's build was to fill it in
			name = ""
		}
		if id != "" && !strings.Contains(id, "${") {
			mods = append(mods, Mod{strings.ToLower(id), strings.TrimSpace(name)})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.about)) {
		switch file := p.about[name]; name {
		case "mcmod.info":
			fields := infoField.FindAllStringSubmatch(file.clue(), 200)
			for i, field := range fields {
				if field[1] == "modid" && i+1 < len(fields) && fields[i+1][1] == "name" {
					add(field[2], fields[i+1][2])
				} else if field[1] == "modid" {
					add(field[2], "")
				}
			}
		case "fabric.mod.json", "quilt.mod.json":
			var about struct {
				ID, Name string
				Quilt    struct {
					ID       string
					Metadata struct{ Name string }
				} `json:"quilt_loader"`
			}
			_ = DecodeJSON(file.clue(), &about) // its namespaces then stand for it
			add(cmp.Or(about.ID, about.Quilt.ID), cmp.Or(about.Name, about.Quilt.Metadata.Name))
		case "META-INF/mods.toml", "META-INF/neoforge.mods.toml":
			var about struct {
				Mods []struct{ ModID, DisplayName string }
			}
			// In a mod's repository, what follows may have a placeholder where TOML allows none.
			head, _, _ := strings.Cut(file.clue(), "[[dependencies")
			_, _ = toml.Decode(head, &about) // as above
			for _, mod := range about.Mods {
				add(mod.ModID, mod.DisplayName)
			}
		}
	}
	if mods == nil && (p.IsArchive || len(p.about) > 0) {
		return p.impliedMods()
	}
	return mods
}

// impliedMods takes a jar that declares nothing for the mods whose items it names.
func (p *Pack) impliedMods() (mods []Mod) {
	for _, space := range p.assetSpaces() {
		if slices.ContainsFunc(p.resources[assetsRoot+space], func(file File) bool { return strings.Contains(file.Name, "/lang/") }) {
			mods = append(mods, Mod{ID: space})
		}
	}
	return mods
}

// assetSpaces returns the namespaces below assets/, other than the game's own.
func (p *Pack) assetSpaces() (spaces []string) {
	for _, key := range slices.Sorted(maps.Keys(p.resources)) {
		if space, isAssets := strings.CutPrefix(key, assetsRoot); isAssets && space != "minecraft" {
			spaces = append(spaces, space)
		}
	}
	return spaces
}

// Namespaces returns where a mod's resources may be: under its own id first, then wherever else
// the jar that declares it keeps some. TConstruct's, for one, are under "tinker".
func (s *Stack) Namespaces(mod string) []string {
	mod = strings.ToLower(mod)
	parent, _, _ := strings.Cut(mod, "|")
	candidates := []string{mod, strings.ReplaceAll(mod, "|", ""), parent}
	if mod != "minecraft" {
		candidates = append(candidates, s.domains()[mod]...)
	}
	var spaces []string
	for _, name := range candidates {
		if s.namespaces[assetsRoot+name] != nil && !slices.Contains(spaces, name) {
			spaces = append(spaces, name)
		}
	}
	return spaces
}

// readDomains looks only at the jars of old mods. Later ones keep their own things under their id.
func (s *Stack) readDomains() map[string][]string {
	domains := map[string][]string{}
	for _, p := range s.packs {
		if _, isOld := p.about["mcmod.info"]; isOld {
			for _, mod := range p.Mods() {
				domains[mod.ID] = append(domains[mod.ID], p.assetSpaces()...)
			}
		}
	}
	return domains
}
