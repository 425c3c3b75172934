package view

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"testing"
)

func TestAClosedPipeIsEPIPEOnEverySystem(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	r.Close()
	var cause error
	fmt.Fprintln(New(w, os.Stderr, os.Getenv, func(err error) { cause = err }).Out(), "42")
	if !errors.Is(cause, syscall.EPIPE) {
		t.Errorf("the console stopped with %v", cause)
	}
}
