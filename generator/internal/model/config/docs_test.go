package config

import (
	"os"
	"reflect"
	"regexp"
	"testing"
)

func TestTheDocsNameEverySetting(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[Settings]().Fields() {
		if key := field.Tag.Get("toml"); key != "" && !regexp.MustCompile("(?m)^\\|[^|]*`\\[*"+key+"\\]*`").Match(page) {
			t.Errorf("no row for %s", key)
		}
	}
}
