// Package seeded runs property tests on the same cases every time.
package seeded

import (
	"flag"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// Check is [rapid.Check] with a fixed seed, so that a test passes or fails for
// good and leaves no file behind. To try other cases, or more of them, give go
// test -rapid.seed=N or -rapid.checks=N.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if err := fixSeed(); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}

// rapid takes its settings only from flags, and parallel tests read them.
var fixSeed = sync.OnceValue(func() error {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "2015"); err != nil {
			return err
		}
	}
	return flag.Set("rapid.nofailfile", "true")
})
