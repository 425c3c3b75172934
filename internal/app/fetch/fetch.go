// Package fetch downloads inputs, each of them once.
package fetch

import (
	"context"
	"fmt"
	"strings"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
)

// Options say how to fetch.
type Options struct {
	Force bool // download what is stored, too
	Wait  bool // count down to the unlock
}

// Fetch stores the input of the day that is chosen, or those of the year.
func Fetch(ctx context.Context, env *app.Env, chosen choose.Choice, o Options) error {
	if chosen.Day == 0 && o.Wait {
		next, coming := choose.Tonight(env.Clock.Now(), true)
		if !coming || chosen.Year != 0 && chosen.Year != next.Year {
			return app.Usagef("--wait needs a day, as none unlocks in the next 24 hours; see aoc help fetch")
		}
		chosen.Date = next
	}
	if chosen.Day == 0 && chosen.Year != 0 {
		return year(ctx, env, chosen.Year, o.Force)
	}
	date, err := chosen.One()
	if err != nil {
		return err
	}
	if saved, err := Day(ctx, env, date, o); err != nil || saved {
		return err
	}
	if _, err = env.ReadInput(date); err == nil {
		env.Did("", env.InputName(date)+" is already stored; --force downloads it again")
	}
	return err
}

// Day stores one input, and reports whether it had to.
func Day(ctx context.Context, env *app.Env, date calendar.Date, o Options) (saved bool, err error) {
	if !o.Force && env.Inputs().Day(date).Has() {
		return false, nil
	}
	get := func() (err error) {
		defer env.Busy("downloading " + date.String())()
		saved, err = download(ctx, env, date, o.Force, env.Did)
		return err
	}
	if client, clientErr := env.Client(); clientErr == nil && o.Wait {
		err = client.AtUnlock(ctx, date, env.Countdown(date.String()+" unlocks"), get)
	} else {
		err = get()
	}
	return saved, err
}

func year(ctx context.Context, env *app.Env, year int, force bool) error {
	var wanted []calendar.Date
	date, now := calendar.Date{Year: year, Day: 1}, env.Clock.Now()
	if now.Before(date.Unlock()) {
		return &site.LockedError{Date: date, Left: date.Unlock().Sub(now)}
	}
	for ; date.Day <= calendar.Days(year) && !now.Before(date.Unlock()); date.Day++ {
		if force || !env.Inputs().Day(date).Has() {
			wanted = append(wanted, date)
		}
	}
	unlocked, count := date.Day-1, 0
	for i, date := range wanted {
		const width = 25
		env.Status(fmt.Sprintf("[%-*s] %d/%d  downloading %s", width, strings.Repeat("#", i*width/len(wanted)), i, len(wanted), date))
		switch saved, err := download(ctx, env, date, force, env.Did); {
		case err != nil && count > 0:
			return fmt.Errorf("%w\nto resume, run aoc fetch %d", err, year)
		case err != nil:
			return err
		case saved:
			count++
		}
	}
	env.Did("", fmt.Sprintf("%d: %d downloaded, %d already stored", year, count, unlocked-count))
	return nil
}
