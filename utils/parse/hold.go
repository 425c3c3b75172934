package parse

// MustHold stops the part unless condition is true. The part then fails with
// message, and with the place in the input where text starts:
//
//	parse.MustHold(first <= last, line, "the range ends before it starts")
//
// It costs no more than the test. For a message with values in it, use [Errorf].
func MustHold(condition bool, text, message string) {
	if !condition {
		stop(text, message)
	}
}

// stop is a call of its own so that MustHold is small enough to be inlined.
//
//go:noinline
func stop(text, message string) { panic(Errorf(text, 0, "%s", message)) }
