package runner

import (
	"os/exec"
	"syscall"
)

// isolate keeps the console's Ctrl-C from a command.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func kill(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
