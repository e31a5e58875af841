package publish

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/output"
)

const (
	megabyte        = 1_000_000
	githubPagesSize = 1000 // in megabytes
)

// scale notes the size of each file as it is rendered, which is the first that anyone knows of it.
type scale struct {
	files []output.File
	sizes []int64
}

func newScale(files []output.File) scale {
	s := scale{make([]output.File, len(files)), make([]int64, len(files))}
	for i := range files {
		s.files[i] = output.File{Path: files[i].Path, Render: func(into *bytes.Buffer) error {
			err := files[i].Render(into)
			s.sizes[i] = int64(into.Len())
			return err
		}}
	}
	return s
}

func (s scale) below(dir string) (total int64) {
	for i, file := range s.files {
		if strings.HasPrefix(file.Path, dir) {
			total += s.sizes[i]
		}
	}
	return total
}

// checkSize warns of a site that its host will refuse. total may hold more than the plan, such as kept versions.
func (p *Publisher) checkSize(total int64, plan Plan, weighed scale) {
	allowed, by := p.Settings.MaxSize, "max_size"
	if allowed == 0 {
		allowed, by = githubPagesSize, "GitHub Pages"
	}
	if (total-1)/megabyte < allowed {
		return
	}
	var advice []string
	own := weighed.below("")
	if kept := (total - own) / megabyte; kept > 0 {
		advice = append(advice, fmt.Sprintf("kept versions and other files take %d MB; to drop a version, delete its folder in v/ on the branch", kept))
	}
	advice = append(advice, p.thinnestLocales(total-allowed*megabyte, plan, weighed)...)
	advice = append(advice, "if your host takes more, set max_size to its limit in megabytes")
	p.Report.Add(diag.Warnf(diag.Pos{}, "too-large", "the site takes %d MB, and %s allows %d", (total-1)/megabyte+1, by, allowed).WithHint(strings.Join(advice, "\n")))
}

// thinnestLocales names as many of the least translated as must go to save excess bytes.
func (p *Publisher) thinnestLocales(excess int64, plan Plan, weighed scale) (lines []string) {
	percent := map[locale.Code]float64{}
	var thinnest []locale.Code
	for _, name := range plan.Locales {
		if code := locale.Code(name); code != plan.draft.Default {
			thinnest, percent[code] = append(thinnest, code), plan.draft.Coverage(code).Percent()
		}
	}
	if len(thinnest) == 0 {
		return nil
	}
	slices.SortStableFunc(thinnest, func(a, b locale.Code) int { return cmp.Compare(percent[a], percent[b]) })
	threshold := 0.0
	for _, code := range thinnest {
		if excess <= 0 && percent[code] >= threshold {
			break
		}
		size := weighed.below(code.Slug() + "/")
		excess, threshold = excess-size, math.Floor(percent[code])+1
		lines = append(lines, fmt.Sprintf("  %s: %d%% translated, %.1f MB", code, int(percent[code]), float64(size)/megabyte))
	}
	how := fmt.Sprintf("set min_translated = %d", int(threshold))
	if threshold > 100 || len(p.Settings.Locales) > 0 {
		how = "name only the others in the setting locales"
	}
	return append([]string{"every locale is a whole copy of the book. To leave out the thinnest, " + how + ":"}, lines...)
}
