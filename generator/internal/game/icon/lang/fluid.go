package lang

import (
	"strings"

	"packbook/generator/internal/base/locale"
)

// Fluid returns what the language files of one locale call "namespace:name", or a bare name as
// fluids had up to 1.12. It is "" if they do not say.
func (l *Languages) Fluid(fluid string, in locale.Code) string {
	namespace, name, isModern := strings.Cut(strings.ReplaceAll(fluid, "/", "."), ":")
	if !isModern {
		namespace, name = "minecraft", namespace
	}
	full := namespace + "." + strings.TrimPrefix(name, "flowing_")
	keys := []string{"fluid_type." + full, "fluid." + full, "block." + full, "material." + full}
	if !isModern {
		keys = append(keys, "fluid."+name, "fluid."+name+".name", "fluid.tile."+name, "tile.fluid."+name+".name", "gregtech.material."+name)
		if name == "water" || name == "lava" {
			keys = append(keys, "tile."+name+".name")
		}
		if name := l.Mod("gregtech").In(in)["fluid."+name]; name != "" {
			return name
		}
	}
	for _, key := range keys {
		if name := Plain(l.All.In(in)[key].Text); name != "" {
			return name
		}
	}
	return ""
}
