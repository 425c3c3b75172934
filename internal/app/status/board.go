package status

import (
	"context"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/site/leaderboard"
)

// Board returns a private leaderboard that has the given day, or any if that is 0.
func Board(ctx context.Context, env *app.Env, query leaderboard.Query, day int) (leaderboard.Result, error) {
	client, err := env.Client()
	if err != nil {
		return leaderboard.Result{}, err
	}
	config, _ := env.Settings.Site() // as good as the client
	defer env.Busy("reading the leaderboard")()
	result, err := leaderboard.Load(ctx, client, leaderboard.Dir(config, env.Inputs()), query)
	if err == nil && day > result.Days {
		err = app.Usagef("this board has no day %d: choose a day from 1 to %d", day, result.Days)
	}
	return result, err
}
