package stopwatch

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel32  = syscall.NewLazyDLL("kernel32.dll")
	counter   = kernel32.NewProc("QueryPerformanceCounter")
	frequency = query(kernel32.NewProc("QueryPerformanceFrequency")) // counts in a second
	step      = max(time.Second/frequency, 1)
)

func now() time.Duration {
	count := query(counter)
	return count/frequency*time.Second + count%frequency*time.Second/frequency // in two steps, so as not to overflow
}

func query(proc *syscall.LazyProc) (count time.Duration) {
	_, _, _ = syscall.SyscallN(proc.Addr(), uintptr(unsafe.Pointer(&count))) // neither call can fail
	return count
}
