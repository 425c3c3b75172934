package submit

import (
	"context"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/runner"
)

// Shown sends an answer that has just been worked out from the stored input, by code
// that passes its examples. Unless doubt is "", it says why to hold the answer back.
func Shown(ctx context.Context, env *app.Env, r runner.Result, doubt string, show func(Result)) error {
	o := Options{Date: r.Task.Date, Part: r.Part, Show: show}
	_, err := o.submit(ctx, env, attempt{Answer: r.Answer.Text, Input: r.Task.Text, Computed: true, Doubt: doubt})
	return err
}
