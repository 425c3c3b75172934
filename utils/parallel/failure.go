package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// A failure carries a panic from a worker to the caller, whose own stack does
// not show the line at fault.
type failure struct {
	value any // nil after runtime.Goexit
	stack string
}

// failureOf must be called while the goroutine that failed is still unwinding.
func failureOf(recovered any) *failure {
	if inner, nested := recovered.(*failure); nested {
		return &failure{inner.value, inner.stack + string(debug.Stack())}
	}
	return &failure{recovered, string(debug.Stack())}
}

func (f *failure) raise() {
	if f.value == nil {
		runtime.Goexit()
	}
	panic(f)
}

func (f *failure) Error() string { return fmt.Sprintf("%v\n\n%s", f.value, f.stack) }

func (f *failure) Unwrap() error {
	err, _ := f.value.(error)
	return err
}

// Origin lets whatever recovers the panic report it as the original.
func (f *failure) Origin() (value any, stack string) { return f.value, f.stack }
