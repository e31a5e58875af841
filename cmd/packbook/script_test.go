package main

import (
	"errors"
	"flag"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the files that tests compare with")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"packbook": main})
}

// TestScripts runs testdata/scripts. Each starts in a folder that holds testdata/book as "content", and its own files.
func TestScripts(t *testing.T) {
	book, err := os.OpenRoot("testdata/book")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { book.Close() })
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/scripts",
		UpdateScripts: *update,
		Setup:         func(env *testscript.Env) error { return os.CopyFS(env.WorkDir+"/content", book.FS()) },
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "nowhere": nowhere, "same": same, "filler": filler},
	})
}

// exits STATUS PROGRAM ARGUMENTS... runs a program and checks its exit status.
func exits(ts *testscript.TestScript, _ bool, arguments []string) {
	status := 0
	if failure, ok := errors.AsType[*exec.ExitError](ts.Exec(arguments[1], arguments[2:]...)); ok {
		status = failure.ExitCode()
	}
	if strconv.Itoa(status) != arguments[0] {
		ts.Fatalf("exit status %d", status)
	}
}

// filler FILE SIZE writes a file of so many bytes.
func filler(ts *testscript.TestScript, _ bool, arguments []string) {
	size, err := strconv.Atoi(arguments[1])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(arguments[0]), make([]byte, size), 0o666))
}

// nowhere DIR WORDS... checks that no file's name or content holds any of the words. With "!", each must be somewhere.
func nowhere(ts *testscript.TestScript, somewhere bool, arguments []string) {
	var all strings.Builder
	files := os.DirFS(ts.MkAbs(arguments[0]))
	ts.Check(fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := fs.ReadFile(files, path) // a folder has only its name
		all.WriteString(strings.ToLower(path + "\n" + string(content)))
		return err
	}))
	for _, word := range arguments[1:] {
		if strings.Contains(all.String(), word) != somewhere {
			ts.Fatalf("%q: found is %v", word, !somewhere)
		}
	}
}

// same DIR DIR checks that two folders hold the same files.
func same(ts *testscript.TestScript, _ bool, arguments []string) {
	read := func(dir string) map[string]string {
		contents, files := map[string]string{}, os.DirFS(ts.MkAbs(dir))
		ts.Check(fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
			content, _ := fs.ReadFile(files, path) // a folder has only its name
			contents[path] = string(content)
			return err
		}))
		return contents
	}
	if !maps.Equal(read(arguments[0]), read(arguments[1])) {
		ts.Fatalf("the folders differ")
	}
}
