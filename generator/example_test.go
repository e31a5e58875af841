package generator_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"packbook/generator"
)

// This starts a guide in an empty folder, and builds it as an offline bundle.
func Example() {
	dir, err := os.MkdirTemp("", "guide")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(dir)
	if _, err := generator.Init(generator.InitOptions{Dir: dir}); err != nil {
		log.Panic(err)
	}

	result, err := generator.Build(context.Background(), generator.Options{
		Config:   filepath.Join(dir, "site", "site.toml"),
		Out:      filepath.Join(dir, "guide.zip"),
		Spoilers: "hide",
	})
	if err != nil {
		log.Panic(err, result.Diagnostics)
	}
	fmt.Println(filepath.Base(result.Open), result.Locales)
	// Output: guide.zip [en_US]
}

// An author's mistakes come back as diagnostics, together with ErrInput.
func ExampleCheck() {
	dir, err := os.MkdirTemp("", "guide")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(dir)
	if _, err := generator.Init(generator.InitOptions{Dir: dir}); err != nil {
		log.Panic(err)
	}
	entry := "[title]\nStone\n[items]\nminecraft:cobblestone\n[after]\n.pickax\n[text]\nDig.\n"
	if err := os.WriteFile(filepath.Join(dir, "content", "en_US", "basics", "stone.txt"), []byte(entry), 0o666); err != nil {
		log.Panic(err)
	}

	result, err := generator.Check(context.Background(), generator.Options{Source: filepath.Join(dir, "content")})
	if errors.Is(err, generator.ErrInput) {
		for _, d := range result.Diagnostics {
			fmt.Printf("%s:%d: %s; %s\n", filepath.Base(d.File), d.Line, d.Message, d.Hint)
		}
	}
	// Output: stone.txt:6: no entry "basics.pickax"; did you mean ".pickaxe"?
}
