// Package remedy lets an error carry what to do about it.
package remedy

// A Remedy is what to do about an error. It goes at the end of one, with %w.
type Remedy string

func (r Remedy) Error() string { return string(r) }
