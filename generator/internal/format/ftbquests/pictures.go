package ftbquests

import (
	"bytes"
	"cmp"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

const (
	guiScale    = 2   // CSS pixels to one of the game's, as on most screens
	usualSide   = 100 // of a picture that gives no size, in the game's pixels
	columnWidth = 720 // in CSS pixels, of one that fills the text's width
	longestSide = 4096
)

// resource is a picture of the game's files. Its data is nil if there is none.
type resource struct {
	data   []byte
	format string
	frame  image.Rectangle // all of it, or the first frame of an animation
	// isAnimated says that data holds more than the frame.
	isAnimated bool
}

// resourcePath is where the game looks for "mod:textures/a.png", or for the sprite "mod:a".
func resourcePath(name string) string {
	mod, within := namespaced(name)
	if !slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(within))) {
		within = "textures/" + within + ".png"
	}
	return "assets/" + mod + "/" + within
}

// resource finds a picture, and reports one that is missing. One on the web is never fetched.
func (w *writer) resource(name string, at func() diag.Pos) resource {
	found := w.resources.Get(name, func(name string) resource {
		file, _ := w.Assets.File(resourcePath(name))
		config, format, err := image.DecodeConfig(bytes.NewReader(file.Data))
		if err != nil {
			return resource{}
		}
		found := resource{data: file.Data, format: format, frame: image.Rect(0, 0, config.Width, config.Height)}
		if _, hasFrames := w.Assets.File(resourcePath(name) + ".mcmeta"); hasFrames && config.Height > config.Width {
			found.frame.Max.Y, found.isAnimated = config.Width, true
		}
		return found
	})
	if found.data == nil && !w.isUnseen && !isWebAddress(name) {
		w.gaps.pictures.add(name)
		w.note(diag.Gamef(at().Find(name), "missing-picture", "there is no picture %s", diag.Quote(name)).WithHint(w.whereToLook("kubejs/" + resourcePath(name))))
	}
	return found
}

// wantedPicture is a resource as one place shows it. Locales share the picture that is made of it.
type wantedPicture struct {
	name, tooltip string
	size          image.Point
	align         text.Alignment
}

func (w *writer) picture(wanted wantedPicture, at func() diag.Pos) *text.Picture {
	found := w.resource(wanted.name, at)
	if found.data == nil {
		return nil
	}
	return w.pictures.Get(wanted, func(wantedPicture) *text.Picture {
		picture := &text.Picture{
			Name: wanted.name, Data: found.data, Width: wanted.size.X, Height: wanted.size.Y, Align: wanted.align,
			Tooltip: wanted.tooltip, Crisp: wanted.size.X >= 2*found.frame.Dx(),
		}
		if found.isAnimated {
			picture.Crop = found.frame
		}
		return picture
	})
}

// addPicture shows an {image:...}.
func (r *row) addPicture(given map[string]string, from origin) {
	name := given["image"]
	if shown, isItem := strings.CutPrefix(name, "item:"); isItem {
		r.line = append(r.line, text.Ingredient{Ingredient: item.Of(plainItem(withNamespace(shown)))})
		return
	}
	if _, _, isColour := areaColour(name); isColour {
		return
	}
	if isWebAddress(name) {
		r.line = append(r.line, webLink(name, text.Words(cmp.Or(given["text"], name)))...)
		return
	}
	wanted := wantedPicture{name: name, size: image.Pt(side(given["width"]), side(given["height"])), align: text.AlignCentre}
	if wanted.tooltip = given["text"]; wanted.tooltip != "" {
		tooltip := row{writer: r.writer}
		tooltip.addCoded(wanted.tooltip, pen{}, from)
		wanted.tooltip = text.Strip(coded(tooltip.line, " "))
	}
	switch strings.ToLower(given["align"]) {
	case "left", "0":
		wanted.align = text.AlignStart
	case "right", "2":
		wanted.align = text.AlignEnd
	}
	if given["fit"] == "true" {
		wanted.size = image.Pt(columnWidth, max(1, wanted.size.Y*columnWidth/wanted.size.X))
	}
	if picture := r.picture(wanted, from.at); picture != nil {
		r.line = append(r.line, text.Image{Held: picture, At: from.at()})
	}
}

func side(written string) int {
	length, err := strconv.Atoi(written)
	if err != nil || length <= 0 {
		length = usualSide
	}
	return guiScale * min(length, longestSide)
}

// areaColour reads a colour that stands in a picture's place: #RRGGBB, or #AARRGGBB.
func areaColour(name string) (colour text.Colour, opacity float64, ok bool) {
	digits, isHex := strings.CutPrefix(strings.TrimPrefix(name, "color:"), "#")
	value, err := strconv.ParseUint(digits, 16, 32)
	if opacity = 1; len(digits) == len("aarrggbb") {
		opacity = float64(value>>24) / 0xff
	}
	return text.RGB(uint32(value)), opacity, isHex && err == nil
}
