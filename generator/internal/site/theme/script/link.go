package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// esbuild's namespaces, which say in which role a file is loaded.
const (
	spaceEntry    = "entry"    // the start of a script
	spaceModule   = "module"   // a module of a script
	spacePart     = "part"     // the start of a part
	spaceCopy     = "copy"     // a module of a part
	spaceBorrowed = "borrowed" // stands in a part for a module of the host
	spaceDemand   = "demand"   // stands for the module of an import()
)

// linker lays a sound graph out as scripts and parts.
type linker struct {
	*graph
	parts []string
	host  []string // the host's modules
	lent  []string // those of them that parts use; the index names one at run time
}

func newLinker(g *graph) *linker {
	l := &linker{graph: g, parts: slices.Sorted(maps.Keys(g.onDemand))}
	l.host = slices.DeleteFunc(g.reach(nil, Host, loader), isStyle)
	l.lent = slices.DeleteFunc(g.reach(l.host, l.parts...), func(name string) bool { return !slices.Contains(l.host, name) })
	return l
}

func (l *linker) stylesOf(part string) []string {
	return slices.DeleteFunc(l.reach(l.host, part), func(name string) bool { return !isStyle(name) })
}

func (l *linker) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	name, space := target(args), spaceModule
	if args.Namespace == spaceEntry || args.Namespace == spacePart {
		name = args.Path
	}
	isInPart := args.Namespace == spacePart || args.Namespace == spaceCopy
	switch {
	case isOnTheWeb(args):
		return api.OnResolveResult{External: true}, nil
	case args.Kind == api.ResolveEntryPoint:
		space, name, _ = strings.Cut(args.Path, ":")
	case args.Kind == api.ResolveJSDynamicImport:
		space = spaceDemand
	case isInPart && slices.Contains(l.lent, name):
		space = spaceBorrowed
	case isInPart:
		space = spaceCopy
	}
	return api.OnResolveResult{Path: name, Namespace: space}, nil
}

func (l *linker) load(args api.OnLoadArgs) string {
	switch args.Namespace {
	case spaceEntry:
		return l.entry(args.Path)
	case spacePart:
		return fmt.Sprintf("import * as part from %q; document.currentScript.data = part;", args.Path)
	case spaceBorrowed:
		return fmt.Sprintf("module.exports = packbook.modules[%d];", slices.Index(l.lent, args.Path))
	case spaceDemand:
		// A promise takes on the result of anything that has a "then", so import() gives the part itself.
		return fmt.Sprintf("export const then = (keep, fail) => packbook.load(%q).then(keep, fail);", args.Path)
	default:
		return l.code(args.Path)
	}
}

func (l *linker) entry(name string) string {
	code := fmt.Sprintf("import %q;", name)
	if name != Host {
		return code
	}
	var modules []string
	for i, lent := range l.lent {
		modules = append(modules, fmt.Sprint("m", i))
		code += fmt.Sprintf("import * as m%d from %q;", i, lent)
	}
	return code + fmt.Sprintf("import {partLoader} from %q; packbook.load = partLoader(packbook.files); packbook.modules = [%s];", loader, strings.Join(modules, ","))
}
