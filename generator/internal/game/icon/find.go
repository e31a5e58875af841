package icon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/game/icon/guess"
	"packbook/generator/internal/game/icon/lang"
	"packbook/generator/internal/game/icon/model"
	"packbook/generator/internal/game/icon/vanilla"
	"packbook/generator/internal/model/item"
)

// exact turns Forge's wildcard meta into the first variant.
func exact(id item.ID) item.ID {
	if id.Meta == 32767 {
		id.Meta = 0
	}
	return id
}

// listed lets meta 0, which also stands for "any", be the first variant that a dump has. Charged tools have no 0.
func (l *Library) listed(id item.ID) item.ID {
	if id.Variant == "" && exact(id).Meta == 0 && (id.Meta != 0 || l.isWhollyDumped(id)) {
		return l.dumps().First(id.Name)
	}
	return exact(id)
}

// undamaged is the one variant that a dump has of an item, whose other metas are then most likely wear.
func (l *Library) undamaged(id item.ID) item.ID {
	first := l.dumps().First(id.Name)
	if id.Variant != "" || l.dumps().HasVariants(id.Name) || !l.dumps().Lists(id.Name) || first.Meta != 0 && !l.isWhollyDumped(id) {
		return id
	}
	return first
}

// isWhollyDumped reports whether a table lists the item's metas. Of mere pictures, people keep those that they need.
func (l *Library) isWhollyDumped(id item.ID) bool {
	return l.dumps().Name(l.dumps().First(id.Name)) != ""
}

func (l *Library) fromAssets(id item.ID) Icon {
	if icon := l.fromDump(id, Dump); icon.Image != nil {
		return icon
	}
	figure, origin, err := l.assetFigure(id)
	icon := drawn(figure, origin)
	if icon.Image == nil && l.undamaged(id) != id {
		icon = l.fromDump(l.undamaged(id), Guess)
	}
	if icon.Image == nil && errors.Is(err, model.ErrNoModel) {
		icon.Reason = l.whyNoModel(id)
	} else if icon.Image == nil {
		icon.Reason = cmp.Or(err, model.ErrInvisible).Error()
	}
	return icon
}

func (l *Library) fromDump(id item.ID, origin Source) Icon {
	if file, found := l.dumps().Icon(id); found {
		if picture := readImage(file, l.report); picture != nil {
			return Icon{Image: picture, Source: origin, From: []string{file.Name}}
		}
	}
	return Icon{Source: Placeholder}
}

// drawn returns the placeholder for a figure that is nil or shows nothing.
func drawn(figure *model.Figure, origin Source) Icon {
	if figure != nil {
		if frames := figure.Draw(); frames != nil {
			return Icon{Image: fromFrames(frames), Source: origin, From: figure.From}
		}
	}
	return Icon{Source: Placeholder}
}

// assetFigure returns an error in place of a figure.
func (l *Library) assetFigure(id item.ID) (*model.Figure, Source, error) {
	if l.stack.IsEmpty() {
		return nil, Placeholder, model.ErrNoModel
	}
	if fluid, isFluid := id.Fluid(); isFluid {
		return l.fluidFigure(fluid)
	}
	if figure := vanilla.Figure(id, l.loader); figure != nil {
		return figure, Vanilla, nil
	}
	if member, found := l.member(id); found {
		if figure, _ := l.loader.Kind(id.Name, member.Kind); figure != nil { // else the item's own model may do
			return figure, Guess, nil
		}
	}
	figure, sure, err := l.loader.Item(id)
	switch {
	case figure != nil && sure && !figure.IsGuess:
		return figure, Model, nil
	case figure != nil && (id.Meta == 0 || id.Mod() != "minecraft" && !l.hasVariants(id)):
		return figure, Guess, nil
	case figure != nil:
		err = model.ErrNoModel
	}
	if !sure && id.Mod() != "minecraft" { // or else its own files have had their say
		guesser := l.guessers.Get(id.Mod(), func(mod string) *guess.Mod { return guess.Open(mod, l.language(mod), l.stack, l.loader) })
		clues := guess.Clues{ID: id, Shown: l.dumps().Name(id), Keys: l.keysOf(id), HasVariants: l.dumps().HasVariants(id.Name)}
		if figure := guesser.Figure(clues); figure != nil {
			return figure, Guess, nil
		}
	}
	return nil, Placeholder, err
}

// fluidFigure falls back on the fluid's bucket.
func (l *Library) fluidFigure(fluid string) (*model.Figure, Source, error) {
	figure, err := l.loader.Fluid(fluid)
	if figure != nil && !figure.IsGuess {
		return figure, Vanilla, nil
	}
	if figure == nil && strings.Contains(fluid, ":") {
		figure, _, _ = l.loader.Item(item.ID{Name: fluid + "_bucket"}) // the reason is the fluid's
	}
	if figure == nil {
		return nil, Placeholder, err
	}
	return figure, Guess, nil
}

// hasVariants reports whether the item's other metas are known to be other things.
func (l *Library) hasVariants(id item.ID) bool {
	return l.dumps().HasVariants(id.Name) || l.language(id.Mod()).Family(id) != nil
}

// member is what a meta most likely is in 1.8 to 1.12. Authors list a block's kinds as their code
// does, so it is trusted where the blockstate and the language file agree, unless both are merely
// sorted. An item's metas often have gaps, so there only the first is.
func (l *Library) member(id item.ID) (lang.Member, bool) {
	family := l.language(id.Mod()).Family(id)
	if id.Meta < 0 || id.Meta >= len(family) || id.Meta > 0 && !strings.HasPrefix(family[0].Key, "tile.") || id.Mod() == "minecraft" {
		return lang.Member{}, false
	}
	for _, kinds := range l.loader.Kinds(id.Name) {
		isSorted := len(kinds) > 2 && slices.IsSorted(kinds)
		if len(kinds) > max(id.Meta, 1) && !isSorted &&
			slices.EqualFunc(kinds[:id.Meta+1], family[:id.Meta+1], func(kind string, m lang.Member) bool { return kind == m.Kind }) {
			return family[id.Meta], true
		}
	}
	return lang.Member{}, false
}

// whyNoModel is the Reason of an item that no file is named after.
func (l *Library) whyNoModel(id item.ID) string {
	_, isFluid := id.Fluid()
	switch mod := id.Mod(); {
	case l.dumps().Items(mod) != nil:
		return "the dump has no picture of it"
	case isFluid:
		return "no dump has this fluid"
	case mod == "minecraft" && !l.loader.HasClient():
		return "it is in the client jar, which is not among the assets"
	case isScripts(mod) && !l.isOld(mod):
		return "a script adds it, and no texture has its name"
	case l.isOld(mod):
		return "only its mod's code knows its picture, as is usual up to 1.12; a dump would have it"
	case !l.hasJar(mod):
		return fmt.Sprintf("no jar or dump of the mod %s is among the assets", mod)
	}
	return "its mod has no model of this name, so code or a script makes it, or the id is mistyped"
}
