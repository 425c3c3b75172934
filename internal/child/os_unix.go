//go:build unix

package child

import (
	"os"
	"syscall"
)

// exitWithChildren ends the process group that aoc made for this worker.
func exitWithChildren() {
	_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
	os.Exit(1)
}
