// Package keyboard reads keys as they are pressed. Unlike a terminal's raw mode, it
// leaves output and Ctrl-C working as usual.
package keyboard

import (
	"os"
	"sync"
	"time"
)

// tick is how often a Keyboard looks whether it is closed, or has been given the terminal.
const tick = 200 * time.Millisecond

// A Keyboard holds a terminal that neither echoes keys nor waits for Enter.
type Keyboard struct {
	// Pressed has the first byte of each burst, so that pasted text counts as one
	// key, and an arrow as Escape.
	Pressed <-chan rune

	mu       sync.Mutex
	terminal terminal
	closed   bool
}

// Open takes over the terminal at f. The Keyboard must be closed.
func Open(f *os.File) *Keyboard {
	pressed := make(chan rune, 16)
	k := &Keyboard{Pressed: pressed, terminal: terminal{file: f}}
	k.hold()
	k.heedSignals()
	go func() {
		for burst := make([]byte, 4096); k.hold(); {
			if !k.terminal.await() {
				continue
			}
			if n, _ := f.Read(burst); n == 0 {
				return
			}
			select {
			case pressed <- rune(burst[0]):
			default:
			}
		}
	}()
	return k
}

// hold sets the terminal's mode unless k is closed. It has to be done again and again,
// as a shell resets the mode when it suspends a job.
func (k *Keyboard) hold() (open bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.closed {
		k.terminal.take()
	}
	return !k.closed
}

// Close puts the terminal back as it was. It may be called again, from any goroutine.
func (k *Keyboard) Close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.closed = true
	k.terminal.restore()
}
