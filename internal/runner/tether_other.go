//go:build !linux

package runner

import "os/exec"

// tether does nothing here: if aoc is killed, the command runs to its end.
func tether(*exec.Cmd) {}
