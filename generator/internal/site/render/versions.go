package render

import "packbook/generator/internal/base/output"

// versionPicker loads the script that leads to the same page in the site's other versions.
func (w *writer) versionPicker(root string) {
	if !w.site.KeepsVersions {
		return
	}
	w.Raw("<link rel=stylesheet href=", root, assetsDir, w.site.Theme.Style("versions").Name, ">")
	w.Raw("<script defer src=", root, assetsDir, w.site.Theme.Script("versions").Name)
	w.Attribute("data-label", w.say("version_picker"))
	w.Attribute("data-latest", w.say("version_latest"))
	w.Attribute("data-kept", w.say("version_kept"))
	w.Raw("></script>")
}

func (s *Site) addVersionPicker(add func(output.File)) {
	if s.KeepsVersions {
		add(assetFile(s.Theme.Style("versions")))
		add(assetFile(s.Theme.Script("versions")))
	}
}
