package assets

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// scriptFolders are where KubeJS, CraftTweaker and GroovyScript look, with the extension of each.
func scriptFolders() [][2]string {
	return [][2]string{{"kubejs/server_scripts", ".js"}, {"kubejs/startup_scripts", ".js"}, {"scripts", ".zs"}, {"groovy", ".groovy"}}
}

// Scripts returns the scripts of the game folders and modpacks in the stack, each named from its game folder.
func (s *Stack) Scripts() []File { return s.scripts }

func (o *opener) findScripts(game string) {
	for _, folder := range scriptFolders() {
		for _, location := range existing(game, folder[0]) {
			var files []File
			_ = fs.WalkDir(os.DirFS(location), ".", func(name string, _ fs.DirEntry, _ error) error { // they are only clues
				files = append(files, File{Name: folder[0] + "/" + name, stored: name})
				return nil
			})
			if in := o.openFolder(location); in != nil {
				o.keepScripts(in, files)
			}
		}
	}
}

func (o *opener) keepScripts(in *store, files []File) {
	o.mu.Lock()
	defer o.mu.Unlock()
	holder := &Pack{store: in}
	for _, file := range files {
		if file.pack = holder; slices.ContainsFunc(scriptFolders(), func(folder [2]string) bool {
			return strings.HasPrefix(file.Name, folder[0]+"/") && path.Ext(file.Name) == folder[1] && path.Base(file.Name) != "example.js"
		}) {
			o.scripts = append(o.scripts, file)
		}
	}
}
