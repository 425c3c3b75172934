//go:build unix

package child

import (
	"os"
	"os/signal"
	"syscall"
)

// exitWithChildren ends the process group that aoc made for this worker.
func exitWithChildren() {
	_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	os.Exit(1)
}

// holdOutput returns a way to aoc that a solution cannot close. It also keeps a
// print to a dead aoc from ending the worker before the worker ends its group.
func holdOutput() *os.File {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	fd, err := syscall.Dup(syscall.Stderr)
	check(err)
	syscall.CloseOnExec(fd)
	return os.NewFile(uintptr(fd), "aoc")
}
