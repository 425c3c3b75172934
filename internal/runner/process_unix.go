//go:build unix

package runner

import (
	"os/exec"
	"syscall"
)

// isolate gives a command a process group, which keeps the terminal's Ctrl-C
// from it and lets kill reach whatever it starts.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
