package load

import (
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/progress"
)

// readSave reads the setting's save as the first of the books' formats that can. If none can, the first says why.
func readSave(s *config.Settings, books []Book, report *diag.Report) progress.Save {
	if s.Progress == "" {
		return progress.Save{}
	}
	var first diag.Report
	for i, b := range books {
		trial := &first
		if i > 0 {
			trial = &diag.Report{}
		}
		isTried := slices.ContainsFunc(books[:i], func(earlier Book) bool { return earlier.Format.Name == b.Format.Name })
		if isTried {
			continue
		}
		if save := readSaveAs(b.Format, s, trial); !trial.HasErrors() {
			report.Add(trial.Sorted()...)
			return save
		}
	}
	report.Add(first.Sorted()...)
	return progress.Save{}
}

func readSaveAs(kind format.Format, s *config.Settings, report *diag.Report) progress.Save {
	read, maxSize := kind.ReadSave, int64(limit.DataFile)
	if read == nil {
		read, maxSize = readList, limit.TextFile
	}
	data, err := source.ReadFile(s.Progress, maxSize)
	if err != nil {
		report.Add(source.Unreadable(s.Progress, err))
		return progress.Save{}
	}
	if progress.IsExport(data) {
		read = readList
	}
	return read(s.Progress, data, s.Player, report)
}

func readList(file string, data []byte, _ string, report *diag.Report) progress.Save {
	return progress.ParseSave(file, data, report)
}
