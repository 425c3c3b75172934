// Package silentinit discards what the days compiled into aoc print while they are
// initialised, which would otherwise come before the output of every command.
//
// Go initialises packages in order of import path once their imports are done.
// This one needs only os, and sorts before solutions.
package silentinit

import "os"

var stdout = swap()

func swap() *os.File {
	original := os.Stdout
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stdout = null
	}
	return original
}

// End gives standard output back.
func End() { os.Stdout = stdout }
