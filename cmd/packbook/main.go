// Packbook publishes a game's guide book as a website.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"packbook/generator"
)

// Exit statuses.
const (
	exitDone  = 0
	exitInput = 1
	exitUsage = 2
)

const description = `packbook publishes a game's guide book as a website.

Start with "packbook build FOLDER", where FOLDER is your guide, your modpack or a zip of either.`

type commandLine struct {
	Config string `placeholder:"FILE" help:"The settings file. Default: site/site.toml, unless SOURCE is another book than that file's."`

	Init    initCommand    `cmd:"" help:"Start a new guide, or set up a site for the one in your modpack."`
	Build   buildCommand   `cmd:"" help:"Write the site."`
	Check   checkCommand   `cmd:"" help:"Find mistakes, also those that will only show in the game."`
	Serve   serveCommand   `cmd:"" help:"Preview the site in a browser while you write."`
	Deploy  deployCommand  `cmd:"" help:"Build the site and publish it on GitHub Pages, with your own Git."`
	Inspect inspectCommand `cmd:"" help:"List the book's categories and entries as packbook read them."`
	Icons   iconsCommand   `cmd:"" help:"Save the icons and names that the book uses, to build without the game."`
	Release releaseCommand `cmd:"" help:"Record a version of the book, for \"What's new\" and for translators."`
	Changes changesCommand `cmd:"" help:"List what changed between two versions."`
	Version versionCommand `cmd:"" help:"Print packbook's version."`
}

// invocation is what every command runs with.
type invocation struct {
	ctx    context.Context
	config string
	out    *console // results
	log    *console // diagnostics
	meter  *progressMeter
}

// sourceArgument is the SOURCE of the commands that read a book.
type sourceArgument struct {
	Source string `arg:"" optional:"" name:"source" help:"A game or modpack folder, the guide's own folder, a zip of either, or a mod's jar. Default: the setting, else \"content\"."`
	bookFlag
}

type bookFlag struct {
	Book []string `placeholder:"ID" sep:"none" help:"Which of the pack's books to take. Repeat it for several, or say \"all\". Default: the first that is found."`
}

// playerFlag goes with --progress.
type playerFlag struct {
	Player string `placeholder:"NAME" help:"A name or UUID, if the save holds several players."`
}

// assetsFlag is shared by the commands that need icons.
type assetsFlag struct {
	Assets []string `placeholder:"PATH" sep:"none" help:"A jar, resource pack, icon dump or folder of them, for icons and names. Repeat it; a later one wins."`
}

// The heap may grow past what is in use by a fixed amount and a share. Nearly all that a build reads stays in use, so
// collecting early would free little. Go has no setting for the fixed part, but counts memory that is never touched.
const (
	garbageBytes = 40 << 20
	garbageShare = 40 // percent
)

func main() {
	var ballast []byte
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, garbageBytes*100/garbageShare)
		debug.SetGCPercent(garbageShare)
	}
	status := run(os.Args[1:])
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

func run(arguments []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	s := &invocation{ctx: ctx, out: newConsole(os.Stdout), log: newConsole(os.Stderr), meter: startMeter(newConsole(os.Stderr))}
	defer s.meter.stop()
	s.meter.yieldTo(s.out, s.log)

	var line commandLine
	parser := kong.Must(&line, kong.Name("packbook"), kong.Description(description), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if len(arguments) == 0 || arguments[0] == "help" {
		arguments = append(arguments[min(1, len(arguments)):], "--help")
	}
	command, err := parser.Parse(arguments)
	if err != nil {
		s.log.printf("packbook: %s\nRun \"packbook --help\" for the commands and their flags.\n", err.Error())
		return exitUsage
	}
	s.config = line.Config
	return s.exitStatus(untilStopped(ctx, func() error { return command.Run(s) }))
}

// stopWithin is how long a command gets to tidy up after Ctrl-C. All that packbook writes survives being cut off.
const stopWithin = 500 * time.Millisecond

// untilStopped gives up on work that is in the middle of one long step, such as parsing a huge file.
func untilStopped(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(stopWithin):
		return ctx.Err()
	}
}

func (s *invocation) exitStatus(err error) int {
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, generator.ErrInput): // the diagnostics have said it all
		return exitInput
	case s.ctx.Err() != nil:
		err = errors.New("stopped before it was done; the next run repairs whatever is half written")
	}
	s.log.printf("packbook: %s\n", err.Error())
	if errors.Is(err, generator.ErrOption) {
		return exitUsage
	}
	return exitInput
}

// counted writes "1 page" or "1,204 pages".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%s %ss", grouped(n), noun)
}

func grouped(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
