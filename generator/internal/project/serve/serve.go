// Package serve previews a site on the loopback address. It is handed a way to build, and serves nothing but what that makes.
package serve

import (
	"bytes"
	"cmp"
	"context"
	_ "embed" // for the reload script
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"mime"
	"net"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"packbook/generator/internal/base/output"
)

const (
	scriptPath = "/_packbook/reload.js"
	eventsPath = "/_packbook/events"
)

//go:embed reload.js
var reloadScript []byte

// Build is the outcome of building once.
type Build struct {
	// File finds one of the site's files. It is ignored if there are Errors.
	File   func(path string) (output.File, bool)
	Errors []Problem
	Watch  []string // the files and folders that it was made from; they need not exist
	Ignore []string // folders within those that do not count
}

// Problem is an error, as the browser shows it.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Source  string `json:"source"`
	Hint    string `json:"hint"`
}

// Options says where to serve, and how to watch.
type Options struct {
	Port     int
	Poll     bool                 // look at the files, and wait for no events
	OnListen func(address string) // may be nil
}

// Run serves until ctx ends. It calls build with no paths at first, then with the paths that changed.
func Run(ctx context.Context, options Options, build func(changed []string) Build) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Port)))
	if err != nil {
		return fmt.Errorf("cannot use port %d; is another preview running? Choose another with --port (%w)", options.Port, err)
	}
	defer listener.Close()
	changes, err := newWatcher(options.Poll)
	if err != nil {
		return err
	}
	defer changes.Close()

	s := &server{changed: make(chan struct{})}
	rebuild := func(changed []string) error {
		built := s.replace(func() Build { return build(changed) })
		return changes.follow(built.Watch, built.Ignore)
	}
	if err := rebuild(nil); err != nil {
		return err
	}
	web := &http.Server{Handler: s, ReadHeaderTimeout: time.Minute, BaseContext: func(net.Listener) context.Context { return ctx }}
	defer web.Close()
	go web.Serve(listener) //nolint:errcheck // it ends when the listener is closed
	if options.OnListen != nil {
		options.OnListen("http://" + listener.Addr().String() + "/")
	}
	for {
		changed, err := changes.next(ctx)
		if err == nil {
			err = rebuild(changed)
		}
		if errors.Is(err, context.Canceled) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// server answers from the last good build.
type server struct {
	mu      sync.RWMutex
	file    func(path string) (output.File, bool) // nil until a build succeeds
	status  status
	changed chan struct{} // closed, and replaced, at each build
}

// status is what browsers are told. One whose page is of another edition reloads.
type status struct {
	Edition string    `json:"edition"`
	Errors  []Problem `json:"errors"`
}

// replace holds requests back while it builds, so that none is answered from files that are being closed.
func (s *server) replace(build func() Build) Build {
	s.mu.Lock()
	defer s.mu.Unlock()
	built := build()
	if s.status.Errors = built.Errors; len(built.Errors) == 0 {
		s.file, s.status.Edition = built.File, strconv.FormatInt(time.Now().UnixNano(), 36)
	}
	close(s.changed)
	s.changed = make(chan struct{})
	return built
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	// Another site's page could otherwise read the preview by pointing its own name at this machine.
	host := r.Host
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	switch {
	case !slices.Contains([]string{"127.0.0.1", "localhost"}, host):
		http.Error(w, "This preview answers only at 127.0.0.1 and localhost.", http.StatusForbidden)
	case r.URL.Path == scriptPath:
		w.Header().Set("Content-Type", contentType(scriptPath))
		_, _ = w.Write(reloadScript)
	case r.URL.Path == eventsPath:
		s.sendEvents(w, r)
	default:
		s.sendFile(w, r)
	}
}

func (s *server) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.mu.RLock()
		current, changed := s.status, s.changed
		s.mu.RUnlock()
		encoded, _ := json.Marshal(current) // strings and numbers cannot fail
		if _, err := fmt.Fprintf(w, "data: %s\n\n", encoded); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *server) sendFile(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	name, content, code := s.render(name)
	if strings.HasPrefix(name, "assets/") {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	w.Header().Set("Content-Type", contentType(name))
	w.WriteHeader(code)
	_, _ = w.Write(content) // the browser has gone
}

// render returns a file, or the page that stands in for it.
func (s *server) render(wanted string) (name string, content []byte, code int) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var page bytes.Buffer
	name, code = "error.html", http.StatusInternalServerError
	if s.file == nil {
		page.WriteString("<!doctype html><title>packbook</title>")
	} else {
		file, found := s.file(wanted)
		if name, code = wanted, http.StatusOK; !found {
			name, code = "404.html", http.StatusNotFound
			file, _ = s.file(name)
		}
		if err := file.Render(&page); err != nil {
			page.Reset()
			name, code = "error.html", http.StatusInternalServerError
			fmt.Fprintf(&page, "<!doctype html><title>packbook</title><pre>%s</pre>", html.EscapeString(err.Error()))
		}
	}
	if path.Ext(name) == ".html" {
		fmt.Fprintf(&page, `<script src=%s data-edition="%s"></script>`, scriptPath, s.status.Edition)
	}
	return name, page.Bytes(), code
}

// contentType does not ask the system about the site's own kinds: Windows often has .js down as plain text.
func contentType(name string) string {
	if kind, ok := map[string]string{".html": "html", ".css": "css", ".js": "javascript", ".txt": "plain"}[path.Ext(name)]; ok {
		return "text/" + kind + "; charset=utf-8"
	}
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
}
