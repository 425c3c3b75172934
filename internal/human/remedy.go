package human

import (
	"errors"
	"strings"

	"github.com/aoc/aoc/internal/shipped/remedy"
)

// A Remedy is what to do about an error. It goes at the end of one, with %w.
type Remedy = remedy.Remedy

// Split returns what went wrong, and the remedy if err carries one.
func Split(err error) (fault, advice string) {
	r, _ := errors.AsType[Remedy](err)
	return strings.TrimRight(strings.Replace(err.Error(), string(r), "", 1), ";\n "), string(r)
}
