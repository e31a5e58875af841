package load

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/progress"
)

// readSave reads the setting's save as the first book's format writes it.
func readSave(s *config.Settings, books []Book, report *diag.Report) progress.Save {
	if s.Progress == "" {
		return progress.Save{}
	}
	read, maxSize := books[0].Format.ReadSave, int64(limit.DataFile)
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
