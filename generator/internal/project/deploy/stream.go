package deploy

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"packbook/generator/internal/base/output"
)

// write streams the site into "git fast-import". That needs no folder, and no filter, ignore rule
// or line-end setting of the repository can change a byte.
func (b *Branch) write(ctx context.Context, site Site, paths, versions []string) (id string, err error) {
	committer, err := b.git.run(ctx, "var", "GIT_COMMITTER_IDENT")
	if err != nil { // a Git that was never told a name
		committer = fmt.Sprintf("packbook <> %d +0000", time.Now().Unix())
	}
	reader, writer := io.Pipe()
	streamed := make(chan error, 1)
	go func() {
		s := stream{bufio.NewWriterSize(writer, 1<<16)}
		blobs, err := s.blobs(ctx, site)
		if err == nil {
			s.begin(b.tip, committer, site.Version)
			s.replaceTop(b.recorded, paths, blobs)
			s.keepVersions(site.Version, versions, blobs)
			err = s.end()
		}
		writer.Close()
		streamed <- err
	}()
	// With --done, a stream that breaks off changes nothing.
	id, err = b.git.feed(ctx, reader, "fast-import", "--quiet", "--done")
	reader.Close()
	if cause := <-streamed; cause != nil && !errors.Is(cause, io.ErrClosedPipe) {
		return "", cause
	}
	return id, err
}

// stream writes fast-import's commands. Its first error shows in the end.
type stream struct{ *bufio.Writer }

// commitMark stands for the commit within the stream. The marks after it stand for contents.
const commitMark = 1

// blob is a file whose content the stream holds.
type blob struct {
	path string
	mark int
}

func (s stream) blobs(ctx context.Context, site Site) (blobs []blob, err error) {
	err = output.InOrder(ctx, site.Files, site.Progress, func(file output.File, content []byte) func() error {
		return func() error {
			mark := commitMark + len(blobs) + 1
			blobs = append(blobs, blob{file.Path, mark})
			fmt.Fprintf(s, "blob\nmark :%d\n", mark)
			return s.data(content)
		}
	})
	return blobs, err
}

func (s stream) data(content []byte) error {
	fmt.Fprintf(s, "data %d\n", len(content))
	_, err := s.Write(content)
	return err
}

// begin starts the commit. fast-import wants a ref for it, which end drops before it is ever written.
func (s stream) begin(parent, committer, version string) {
	fmt.Fprintf(s, "commit %s\nmark :%d\ncommitter %s\n", scratchRef, commitMark, committer)
	message := "Publish the guide\n"
	if version != "" {
		message = "Publish version " + version + " of the guide\n"
	}
	_ = s.data([]byte(message))
	if parent != "" {
		fmt.Fprintf(s, "from %s\n", parent)
	}
}

const scratchRef = "refs/packbook/deploy"

func (s stream) end() error {
	fmt.Fprintf(s, "\nget-mark :%d\nreset %s\n\ndone\n", commitMark, scratchRef)
	return s.Flush()
}

func (s stream) replaceTop(recorded, paths []string, blobs []blob) {
	for _, path := range recorded {
		if path != DomainFile { // without it, the site would leave its domain
			s.remove(path)
		}
	}
	for _, blob := range blobs {
		s.place(blob.path, blob)
	}
	s.write(output.RecordName, output.Record(paths))
}

// keepVersions copies the site as one version, unless that is "", and tells every copy of all.
func (s stream) keepVersions(version string, all []string, blobs []blob) {
	if version != "" {
		s.remove(path.Clean(VersionPath(version)))
		for _, blob := range blobs {
			if !countsOnlyAtTop(blob.path) {
				s.place(VersionPath(version)+blob.path, blob)
			}
		}
	}
	for _, name := range all {
		s.write(VersionPath(name)+versionsFile, versionList{versionsFormat, all, name}.encode())
	}
	if len(all) > 0 {
		s.write(versionsFile, versionList{versionsFormat, all, ""}.encode())
	}
}

func countsOnlyAtTop(file string) bool {
	isSitemap, _ := path.Match("sitemap*.xml", file)
	return isSitemap || file == DomainFile || file == "404.html" || file == ".nojekyll"
}

func (s stream) remove(path string) { fmt.Fprintf(s, "D %s\n", quoted(path)) }

func (s stream) place(path string, content blob) {
	fmt.Fprintf(s, "M 100644 :%d %s\n", content.mark, quoted(path))
}

func (s stream) write(path string, content []byte) {
	fmt.Fprintf(s, "M 100644 inline %s\n", quoted(path))
	_ = s.data(content)
}

var pathEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func quoted(path string) string { return `"` + pathEscaper.Replace(path) + `"` }
