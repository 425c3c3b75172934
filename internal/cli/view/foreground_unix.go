//go:build unix

package view

import (
	"os"

	"golang.org/x/sys/unix"
)

// inForeground reports whether this process may read a terminal and set its mode.
// One in the background would be stopped for trying.
func inForeground(terminal *os.File) bool {
	owner, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err == nil && owner == group
}
