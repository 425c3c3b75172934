package solve

import (
	"cmp"
	"context"

	"github.com/aoc/aoc/internal/runner"
)

// Tasks returns the first day's input and examples, for a use case that runs them
// in its own way.
func (s *Solver) Tasks(ctx context.Context) (input *runner.Task, examples []*runner.Task, err error) {
	if input, err = s.input(ctx, s.Days[0]); err != nil {
		return nil, nil, err
	}
	examples, _ = s.examples(s.Days[0])
	return input, examples, cmp.Or(ctx.Err(), input.Err)
}
