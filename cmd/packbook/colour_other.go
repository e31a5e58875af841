//go:build !windows

package main

import "os"

// enableColour has nothing to do outside Windows.
func enableColour(*os.File) bool { return true }
