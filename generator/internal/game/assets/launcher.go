package assets

import (
	"cmp"
	"encoding/json"
	"io/fs"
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

// client returns the launcher's index of languages, the client jar and the loader's for a game folder.
func client(game string) []string {
	homes := []string{game}
	for dir, _ := filepath.Abs(game); len(homes) <= launcherDepth && filepath.Dir(dir) != dir; {
		dir = filepath.Dir(dir)
		homes = append(homes, dir)
	}
	declared := instanceVersion(game)
	for _, home := range homes {
		// CurseForge, the Modrinth App and the FTB App keep the game's own files one folder down.
		for _, home := range existing(home, ".", "Install", "meta", "bin") {
			version, modded := declared, declared
			if version == "" {
				version, modded = profileVersion(home, game)
			}
			if version == "" && filepath.Base(home) == "meta" {
				version = cmp.Or(loggedVersion(game), soleVersion(home))
			}
			if found := clientIn(home, version, modded, game); found != nil {
				return found
			}
		}
	}
	return existing(game, "bin/minecraft.jar")
}

// clientIn also looks in the folder of the modded version, where some launchers keep their only copy of the jar.
func clientIn(home, version, modded, game string) []string {
	if version == "" || !filepath.IsLocal(version) {
		return nil
	}
	jars := existing(home,
		"versions/"+version+"/"+version+".jar",
		"libraries/com/mojang/minecraft/"+version+"/minecraft-"+version+"-client.jar",
		"libraries/net/minecraft/client/"+version+"/client-"+version+".jar",
		"versions/"+modded+"/"+modded+".jar")
	if filepath.Base(home) == "meta" {
		jars = append(jars, lastMatch(home, "versions/"+version+"-*/"+version+"-*.jar")...)
	}
	if jars == nil {
		return nil
	}
	var about struct{ Assets string }
	descriptions := existing(home, "versions/"+version+"/"+version+".json", "meta/net.minecraft/"+version+".json")
	for _, file := range append(descriptions, strings.TrimSuffix(jars[0], ".jar")+".json", filepath.Join(game, "instance.json")) {
		if about.Assets == "" {
			readJSON(file, &about)
		}
	}
	if about.Assets == "" || !filepath.IsLocal(about.Assets) {
		about.Assets = version
	}
	return slices.Concat(existing(home, "assets/indexes/"+about.Assets+".json"), jars[:1], loaderIn(home, version))
}

// loaderIn returns the jar of NeoForge or Forge, which holds the common tags and some parent models.
func loaderIn(home, version string) []string {
	line := strings.TrimPrefix(version, "1.") // NeoForge 21.1.x is for 1.21.1, and 21.0.x for 1.21
	if !strings.Contains(line, ".") {
		line += ".0"
	}
	if jar := lastMatch(home, "libraries/net/neoforged/neoforge/"+line+".*/*-universal.jar"); jar != nil {
		return jar
	}
	return lastMatch(home, "libraries/net/minecraftforge/forge/"+version+"-*/*-universal.jar")
}

func lastMatch(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // an odd version matches nothing
	return existing(dir, names[max(len(names)-1, 0):]...)
}

var versionInLog = regexp.MustCompile(`(?:mcVersion, |Loading Minecraft |for Minecraft )(\d+(?:\.\d+)+)`)

// loggedVersion is the version that last ran in game, or "". The Modrinth App has it only in a database.
func loggedVersion(game string) string {
	if match := versionInLog.FindStringSubmatch(readText(filepath.Join(game, "logs", "latest.log"))); match != nil {
		return match[1]
	}
	return ""
}

// soleVersion is the version of the game that home has, or "" if it has several.
func soleVersion(home string) string {
	installed, _ := os.ReadDir(filepath.Join(home, "versions")) // most folders have none
	sole := ""
	for _, dir := range installed {
		version, _, _ := strings.Cut(dir.Name(), "-")
		if sole != "" && version != sole {
			return ""
		}
		sole = version
	}
	return sole
}

var intendedVersion = regexp.MustCompile(`(?m)^IntendedVersion=(.+)$`)

// instanceVersion is the game version that the launcher has on record for an instance, or "".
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
	var ftbOrAT struct{ MCVersion, ID string }
	readJSON(filepath.Join(game, "instance.json"), &ftbOrAT)
	var modrinth struct {
		Metadata struct {
			Version string `json:"game_version"`
		}
	}
	readJSON(filepath.Join(game, "profile.json"), &modrinth)
	return cmp.Or(curse.GameVersion, ftbOrAT.MCVersion, ftbOrAT.ID, modrinth.Metadata.Version)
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
		if rank > bestRank && (played[id] != "" || clientIn(home, version, id, game) != nil) {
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
func (o *opener) openLauncherIndex(location string) []*Pack {
	var listed struct {
		Objects map[string]struct{ Hash string }
	}
	readJSON(location, &listed)
	tree, err := source.Open(filepath.Join(location, "..", "..", "objects"))
	if err != nil {
		o.report.Add(diag.Warnf(diag.File(filepath.ToSlash(location)), "bad-archive", "this is not a launcher's asset index, so it is left out").
			WithHint("name a jar, a zip or a folder"))
		return nil
	}
	var files []File
	for _, name := range slices.Sorted(maps.Keys(listed.Objects)) {
		if hash := listed.Objects[name].Hash; len(hash) > 2 && strings.HasPrefix(name, "minecraft/lang/") {
			files = append(files, File{Name: assetsRoot + name, stored: hash[:2] + "/" + hash})
		}
	}
	return []*Pack{newPack("languages", o.keep(folderStore(tree)), files)}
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
