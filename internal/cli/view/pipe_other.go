//go:build !windows

package view

import (
	"errors"
	"syscall"
)

// closedPipe reports whether a write failed because nothing reads the pipe any more.
func closedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
