package keyboard

import (
	"os"

	"golang.org/x/sys/windows"
)

// InForeground reports whether this process may read a terminal and set its mode.
func InForeground(*os.File) bool { return true }

type terminal struct {
	file  *os.File
	usual *uint32 // nil unless the mode is changed
}

func (t *terminal) take() {
	var mode uint32
	if t.usual == nil && windows.GetConsoleMode(windows.Handle(t.file.Fd()), &mode) == nil {
		t.usual = &mode
		_ = windows.SetConsoleMode(windows.Handle(t.file.Fd()), mode&^(windows.ENABLE_LINE_INPUT|windows.ENABLE_ECHO_INPUT)) // without it, keys need an Enter
	}
}

func (t *terminal) restore() {
	if t.usual != nil {
		_ = windows.SetConsoleMode(windows.Handle(t.file.Fd()), *t.usual) // fails only if the console is gone
	}
	t.usual = nil
}

// await leaves the waiting to the read, as Windows has no jobs to share a console between.
func (*terminal) await() bool { return true }

func (*Keyboard) heedSignals() {}
