package load

import (
	"os"
	"testing"
)

func TestEveryFormatIsTriedWithAnExport(t *testing.T) {
	for _, f := range formats() {
		if _, err := os.Stat("../../../testdata/export/" + f.Name + ".txtar"); err != nil {
			t.Errorf("generator/export_test.go needs a book in this format: %v", err)
		}
	}
}
