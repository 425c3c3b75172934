package view

import (
	"errors"
	"syscall"
)

// closedPipe reports whether a write failed because nothing reads the pipe any more.
func closedPipe(err error) bool {
	const noData, notConnected = syscall.Errno(232), syscall.Errno(233) // ERROR_NO_DATA, ERROR_PIPE_NOT_CONNECTED
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, noData) || errors.Is(err, notConnected)
}
