package stopwatch

import (
	"testing"
	"time"
)

func TestNothingTakesNoTime(t *testing.T) {
	for range 1000 {
		if elapsed := Start().Elapsed(); elapsed <= 0 {
			t.Fatalf("got %v", elapsed)
		}
	}
}

func TestAgreesWithTheCoarseClock(t *testing.T) {
	const nap, slack = 50 * time.Millisecond, 20 * time.Millisecond
	before := time.Now()
	watch := Start()
	time.Sleep(nap)
	if got, most := watch.Elapsed(), time.Since(before); got < nap-slack || got > most+slack {
		t.Errorf("got %v, want %v to %v", got, nap, most)
	}
}
