package model

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"packbook/generator/internal/base/raster"
)

var errNoFluid = errors.New("no texture has this fluid's name")

// stillTexture matches the usual names of a fluid's texture: honey_still, honey/still, still_honey and fluids/fluid.honey.
var stillTexture = regexp.MustCompile(`(?:([^/]+)[_./]still|/still_([^/]+)|/(?:fluids?|liquids?)/(?:fluid[._])?([^/]+))\.png$`)

// indexFluids files the textures that may be a fluid's by its name, in lower case.
func (l *Loader) indexFluids() map[string][]string {
	index := map[string][]string{}
	for _, file := range l.stack.List("assets/*/textures") {
		name := strings.ToLower(file.Name)
		if !strings.Contains(name, "still") && !strings.Contains(name, "fluid") && !strings.Contains(name, "liquid") || strings.Contains(name, "/textures/item") || strings.Contains(name, "/textures/gui") {
			continue
		}
		if match := stillTexture.FindStringSubmatch(name); match != nil {
			namespace, below, _ := strings.Cut(strings.TrimPrefix(name, "assets/"), "/textures/")
			fluid := strings.TrimSuffix(match[1]+match[2]+match[3], "_still")
			if texture := namespace + ":" + strings.TrimSuffix(below, ".png"); !slices.Contains(index[fluid], texture) {
				index[fluid] = append(index[fluid], texture)
			}
		}
	}
	return index
}

// Fluid is the still texture of "namespace:name", or of a bare name as fluids had up to 1.12.
// Only code links the two, so a mod's fluid is a guess.
func (l *Loader) Fluid(name string) (*Figure, error) {
	paint, err := l.fluidPaint(name)
	if err != nil {
		return nil, err
	}
	figure := Layered(paint)
	figure.IsGuess = !strings.HasPrefix(paint.Texture.from, "assets/minecraft/")
	return figure, nil
}

// FluidBlock is Fluid for a block, or nil. A block that has an item is no fluid.
func (l *Loader) FluidBlock(name string) *Figure {
	namespace, fluid := locate(strings.Replace(name, "minecraft:bubble_column", "minecraft:water", 1))
	if l.has(name, "models/item", ".json") || l.has(name, "items", ".json") || namespace == "minecraft" && !isGamesFluid(strings.TrimPrefix(fluid, "flowing_")) {
		return nil
	}
	figure, _ := l.Fluid(namespace + ":" + strings.TrimSuffix(strings.TrimPrefix(fluid, "fluid_"), "_fluid")) // most blocks are none
	return figure
}

func isGamesFluid(name string) bool { return name == "water" || name == "lava" }

func (l *Loader) fluidPaint(name string) (Paint, error) {
	namespace, fluid := locate(strings.ToLower(name))
	fluid = strings.TrimPrefix(path.Base(fluid), "flowing_")
	all := l.fluids()[fluid]
	candidates := slices.DeleteFunc(slices.Clone(all), func(texture string) bool { return !strings.HasPrefix(texture, namespace+":") })
	if len(candidates) == 0 && namespace == "minecraft" && isGamesFluid(fluid) {
		return Paint{}, l.lackingTexture("block/" + fluid + "_still")
	} else if len(candidates) == 0 && namespace == "minecraft" {
		candidates = all // any mod may have added it
	}
	if len(candidates) == 0 {
		return Paint{}, errNoFluid
	}
	texture := l.Texture(candidates[0])
	if texture == nil {
		return Paint{}, l.lackingTexture(candidates[0])
	}
	if !texture.IsSquare() {
		return Paint{}, errNoFluid
	}
	paint := texture.Natural()
	if paint.Tint == raster.White && texture.isGrey() && fluid != "milk" {
		return Paint{}, errors.New("the mod's code chooses this fluid's colour")
	}
	return paint, nil
}
