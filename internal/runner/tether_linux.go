package runner

import (
	"os/exec"
	"syscall"
)

// tether has an isolated command die with aoc, even if aoc is killed.
func tether(cmd *exec.Cmd) { cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL }
