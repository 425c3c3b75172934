package puzzle

import "sync/atomic"

// A Shared holds what both parts of a day need, so that it is worked out once.
// Make it a field of the solution, and give the parts pointer receivers. The
// zero Shared is ready to use.
type Shared[T any] struct {
	value T
	text  string
	kept  bool
}

// Get returns work(in), which it calls only if it has no value for that text yet.
// Every call must pass the same work, and no part may change what it is given.
// If work asks for a parameter its result is not kept, as the other part may
// have other parameters.
func (s *Shared[T]) Get(in *Input, work func(*Input) T) T {
	if !s.kept || s.text != in.text {
		watched := watchParams(in)
		value := work(&watched.Input)
		*s = Shared[T]{value, in.text, !watched.asked.Load()}
	}
	return s.value
}

// A watchedInput notes whether it has been asked for a parameter.
type watchedInput struct {
	Input
	asked atomic.Bool
}

func watchParams(in *Input) *watchedInput {
	w := &watchedInput{Input: *in}
	w.params = func(name string) (int, bool) {
		if w.asked.Store(true); in.params == nil {
			return 0, false
		}
		return in.params(name)
	}
	w.strings = func(name string) (string, bool) {
		if w.asked.Store(true); in.strings == nil {
			return "", false
		}
		return in.strings(name)
	}
	return w
}
