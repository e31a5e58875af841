package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/alecthomas/kong"
)

func TestTheDocsNameEveryFlag(t *testing.T) {
	page, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range kong.Must(&commandLine{}).Model.Children {
		usage := regexp.MustCompile(`(?m)^    packbook ` + command.Name + `\b.*\n(?:     .*\n)*`).Find(page)
		if usage == nil {
			t.Errorf("no line for %s", command.Name)
		}
		if command.Name == "deploy" {
			usage = page // its line refers to build's
		}
		for _, flag := range command.Flags {
			if !regexp.MustCompile(`--`+flag.Name+`\b`).Match(usage) && flag.Name != "book" {
				t.Errorf("%s lacks --%s", command.Name, flag.Name)
			}
		}
	}
}
