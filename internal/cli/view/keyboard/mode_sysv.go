//go:build aix || linux || solaris

package keyboard

import "golang.org/x/sys/unix"

const getMode, setMode = unix.TCGETS, unix.TCSETS
