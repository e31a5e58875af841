package main

import (
	"runtime"
	"runtime/debug"
)

type versionCommand struct{}

// Run prints the version that Go recorded from the repository's tag or commit.
func (versionCommand) Run(s *invocation) error { //nolint:unparam // kong wants this signature
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	s.out.printf("packbook %s %s/%s\n", version, runtime.GOOS, runtime.GOARCH)
	return nil
}
