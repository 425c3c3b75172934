package invoke

import (
	"errors"
	"strings"
	"unsafe"

	"github.com/aoc/aoc/utils/parse"
)

// placed is an error from parse.Errorf.
type placed interface {
	error
	Where() (text string, offset int)
}

// Explain words an error from a solution that was given input, from the file
// called name. An error that points into a line or a block of the input is
// moved to its place in the file.
func Explain(name, input string, err error) string {
	message := err.Error()
	p, ok := errors.AsType[placed](err)
	if !ok {
		return name + ": " + message
	}
	text, offset := p.Where()
	message = strings.Replace(message, parse.Errorf(text, offset, "").Error(), "", 1)
	start, ok := find(input, text)
	if !ok {
		return name + ": " + message
	}
	return name + ":" + parse.Errorf(input, start+offset, "%s", message).Error()
}

// ExplainPanic is [Explain] for an error that was a panic's value, which names
// the input only if it points into it.
func ExplainPanic(name, input string, err error) string {
	if _, ok := errors.AsType[placed](err); ok {
		return Explain(name, input, err)
	}
	return err.Error()
}

// BadInput returns the value of a panic as an error, if it is one that the input
// or a parameter caused, and nil if it is a fault of the solution's.
func BadInput(recovered any) error {
	err, _ := recovered.(error)
	if _, ok := errors.AsType[placed](err); ok || errors.As(err, new(notWhole)) {
		return err
	}
	return nil
}

// find returns where part starts in whole. Addresses tell equal lines apart; a
// copy is placed only if there is one place where it fits.
func find(whole, part string) (int, bool) {
	if part == "" {
		return 0, whole == "" // an empty slice need not keep its address
	}
	start := uintptr(unsafe.Pointer(unsafe.StringData(part))) - uintptr(unsafe.Pointer(unsafe.StringData(whole)))
	if start < uintptr(len(whole)) && int(start)+len(part) <= len(whole) {
		return int(start), true
	}
	i := strings.Index(whole, part)
	return i, i >= 0 && i == strings.LastIndex(whole, part)
}
