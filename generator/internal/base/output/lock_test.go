package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
)

var writers = map[string]func(context.Context, string, []File) error{
	"site": func(ctx context.Context, out string, files []File) error {
		return WriteFolder(ctx, out, files, Options{})
	},
	"site.zip": func(ctx context.Context, out string, files []File) error { return WriteZip(ctx, out, files, Options{}) },
	"site.html": func(ctx context.Context, out string, files []File) error {
		return WritePage(ctx, out, Fixed("", nil), Options{Force: true}, func(io.Writer, []byte) error { return files[0].Render(new(bytes.Buffer)) })
	},
}

func TestASecondBuildIsRefusedAndAKilledOneBlocksNothing(t *testing.T) {
	for name, write := range writers {
		dir := t.TempDir()
		out, plain := filepath.Join(dir, name), []File{Fixed("b.html", nil)}
		var second error
		first := File{"a.html", func(*bytes.Buffer) error {
			second = write(t.Context(), out, plain)
			return nil
		}}
		if err := write(t.Context(), out, []File{first}); err != nil || second == nil || !strings.Contains(second.Error(), "another packbook") {
			t.Errorf("%s: the first gave %v, and the second %v", name, err, second)
		}

		left := out + lockName
		if name == "site" {
			left = filepath.Join(out, lockName)
		}
		if err := errors.Join(os.WriteFile(left, nil, 0o666), write(t.Context(), out, plain)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if _, err := os.Stat(left); err == nil {
			t.Errorf("%s stays", left)
		}
	}
}

func TestAStreamHoldsFewFilesAndStopsAtOnce(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var rendered atomic.Int64
	files := make([]File, 10_000)
	for i := range files {
		files[i] = File{fmt.Sprintf("%05d", len(files)-1-i), func(*bytes.Buffer) error {
			rendered.Add(1)
			return nil
		}}
	}
	written, few := 0, 4*runtime.GOMAXPROCS(0)+1
	err := InOrder(ctx, files, nil, func(file File, _ []byte) func() error {
		return func() error {
			if held := int(rendered.Load()) - written; file.Path != fmt.Sprintf("%05d", written) || held > few {
				t.Errorf("file %d is %s, with %d in memory", written, file.Path, held)
			}
			if written++; written == 5000 {
				interrupt()
			}
			return nil
		}
	})
	if !errors.Is(err, context.Canceled) || int(rendered.Load()) > 5000+few {
		t.Errorf("got %v after %d files", err, rendered.Load())
	}
}
