package versions

import (
	"errors"
	"os"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/project/load"
)

// Side is one of two books to compare.
type Side struct {
	*load.Project
	Release *history.Release // nil if the project's report has errors
}

// Open reads a release's file, a recorded version or a source, in that order of preference.
// "" is the project's own book. The caller closes the side, even after an error.
func Open(name string, options load.Options) (Side, error) {
	options.Source = ""
	site, err := load.OpenSite(options)
	if err != nil {
		return Side{Project: site}, err
	}
	if strings.HasSuffix(name, history.Extension) {
		data, err := source.ReadFile(name, limit.DataFile)
		if err != nil {
			site.Report.Add(source.Unreadable(name, err))
			return Side{Project: site}, nil
		}
		return Side{site, load.DecodeRelease(&history.Decoder{}, name, data, site.Report)}, nil
	}
	releases := site.Releases()
	if i := slices.IndexFunc(releases, func(r *history.Release) bool { return strings.EqualFold(r.Version, name) }); i >= 0 {
		return Side{site, releases[i]}, nil
	}
	if _, err := os.Stat(name); name != "" && errors.Is(err, os.ErrNotExist) {
		site.Report.Add(diag.Errorf(diag.File(name), "no-source", "there is no such release, folder or file").WithHint(recorded(releases)))
		return Side{Project: site}, nil
	}
	site.Close()

	options.Source = name
	project, err := load.Open(options)
	side := Side{Project: project}
	if err == nil {
		if g := project.Read(project.Report); g.Book != nil {
			side.Release = g.Record()
		}
	}
	return side, err
}

func recorded(releases []*history.Release) string {
	if len(releases) == 0 {
		return `no release is recorded here; "packbook release 1.0" records one`
	}
	var names []string
	for _, release := range releases {
		names = append(names, release.Version)
	}
	return "the releases are " + strings.Join(names, ", ")
}
