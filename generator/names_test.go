package generator_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"testing"

	"packbook/generator"
)

func TestAZipWithNamesInACodePageSaysSo(t *testing.T) {
	var pack bytes.Buffer
	archive := zip.NewWriter(&pack)
	for name, content := range map[string]string{"en_US/index.txt": "Pack", "en_US/metal.txt": "Metal", "en_US/metal/\xa6\xa5\xab.txt": "Iron"} {
		member, _ := archive.Create(name)
		_, _ = member.Write([]byte(content + "\n[text]\nHello.")) // Close returns any error
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	enterFolder(t, map[string]string{"pack.zip": pack.String()})
	result, err := generator.Build(t.Context(), generator.Options{Source: "pack.zip"})
	if err != nil || !slices.ContainsFunc(result.Diagnostics, func(d generator.Diagnostic) bool { return d.Code == "zip-names" }) {
		t.Errorf("got %v, %v", result.Diagnostics, err)
	}
}
