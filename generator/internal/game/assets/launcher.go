package assets

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
)

// launcherDepth is how far above a game folder its launcher may be: instances/NAME/.minecraft is three.
const launcherDepth = 4

// client returns the launcher's index of languages and the client jar for a game folder.
func client(game string) []string {
	homes := []string{game}
	for dir, _ := filepath.Abs(game); len(homes) <= launcherDepth && filepath.Dir(dir) != dir; {
		dir = filepath.Dir(dir)
		homes = append(homes, dir)
	}
	declared := instanceVersion(game)
	for _, home := range homes {
		for _, home := range []string{home, filepath.Join(home, "Install")} { // the latter is CurseForge's
			version, modded := declared, declared
			if version == "" {
				version, modded = profileVersion(home, game)
			}
			if found := clientIn(home, version, modded); found != nil {
				return found
			}
		}
	}
	return existing(game, "bin/minecraft.jar")
}

// clientIn also looks in the folder of the modded version, where some launchers keep their only copy of the jar.
func clientIn(home, version, modded string) []string {
	if version == "" || !filepath.IsLocal(version) {
		return nil
	}
	jars := existing(home,
		"versions/"+version+"/"+version+".jar",
		"libraries/com/mojang/minecraft/"+version+"/minecraft-"+version+"-client.jar",
		"versions/"+modded+"/"+modded+".jar")
	if jars == nil {
		return nil
	}
	var about struct{ Assets string }
	for _, file := range existing(home, "versions/"+version+"/"+version+".json", "meta/net.minecraft/"+version+".json") {
		readJSON(file, &about)
	}
	if about.Assets == "" || !filepath.IsLocal(about.Assets) {
		about.Assets = version
	}
	return append(existing(home, "assets/indexes/"+about.Assets+".json"), jars[0])
}

var intendedVersion = regexp.MustCompile(`(?m)^IntendedVersion=(.+)$`)

// instanceVersion is the game version that Prism, MultiMC or CurseForge has on record, or "".
func instanceVersion(game string) string {
	instance := filepath.Join(game, "..")
	var prism struct {
		Components []struct{ UID, Version string }
	}
	readJSON(filepath.Join(instance, "mmc-pack.json"), &prism)
	for _, component := range prism.Components {
		if component.UID == "net.minecraft" {
			return component.Version
		}
	}
	if match := intendedVersion.FindStringSubmatch(readText(filepath.Join(instance, "instance.cfg"))); match != nil {
		return match[1]
	}
	var curse struct{ GameVersion string }
	readJSON(filepath.Join(game, "minecraftinstance.json"), &curse)
	return curse.GameVersion
}

// profileVersion is the version that the vanilla launcher at home runs in game, and the modded
// one that builds on it. A modded profile beats a plain one, and then the one played last wins.
func profileVersion(home, game string) (best, modded string) {
	var launcher struct {
		Profiles map[string]struct{ GameDir, LastVersionID, LastUsed string }
	}
	readJSON(filepath.Join(home, "launcher_profiles.json"), &launcher)
	played := map[string]string{}
	for _, profile := range launcher.Profiles {
		if profile.GameDir == "" && home == game || sameFolder(profile.GameDir, game) {
			played[profile.LastVersionID] = max(played[profile.LastVersionID], "@"+profile.LastUsed)
		}
	}
	installed, _ := os.ReadDir(filepath.Join(home, "versions")) // most folders have none
	var bestRank string
	for _, dir := range installed {
		id := dir.Name()
		if played[id] == "" && home != game {
			continue
		}
		var about struct{ InheritsFrom string }
		readJSON(filepath.Join(home, "versions", id, id+".json"), &about)
		version, rank := id, "0"+played[id]
		if about.InheritsFrom != "" {
			version, rank = about.InheritsFrom, "1"+played[id]
		}
		// No jar is better than another version's, whose items differ.
		if rank > bestRank && (played[id] != "" || clientIn(home, version, id) != nil) {
			best, modded, bestRank = version, id, rank
		}
	}
	return best, modded
}

func sameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// openLauncherIndex reads a launcher's assets/indexes/VERSION.json. The client jar holds only
// English; the other languages are stored by hash, and this file lists them.
func openLauncherIndex(location string, report *diag.Report) *pack {
	var listed struct {
		Objects map[string]struct{ Hash string }
	}
	readJSON(location, &listed)
	tree, err := source.Open(filepath.Join(location, "..", "..", "objects"))
	if err != nil {
		report.Add(diag.Warnf(diag.File(filepath.ToSlash(location)), "bad-archive", "this is not a launcher's asset index, so it is left out").
			WithHint("name a jar, a zip or a folder"))
		return nil
	}
	p := folderPack(tree)
	var files []File
	for _, name := range slices.Sorted(maps.Keys(listed.Objects)) {
		if hash := listed.Objects[name].Hash; len(hash) > 2 && strings.HasPrefix(name, "minecraft/lang/") {
			files = append(files, File{Name: resourceRoot + name, pack: p, stored: hash[:2] + "/" + hash})
		}
	}
	p.sort(files)
	return p
}

// readText returns "" for a file that cannot be read: a launcher's files are only clues.
func readText(location string) string {
	data, _ := source.ReadFile(location, limit.DataFile)
	text, _ := charset.Decode(data, locale.English)
	return text
}

func readJSON(location string, into any) {
	_ = json.Unmarshal([]byte(readText(location)), into) // as for readText
}
