package app

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
)

// accountPatience is how long the question of whose token it is may hold up a command.
const accountPatience = 10 * time.Second

// Identify tells the inputs folder which account is behind the token. It takes one
// request in the token's life. Where that fails, the token stands for itself.
func (e *Env) Identify(ctx context.Context) {
	client, err := e.Client()
	if id, _ := e.Inputs().Account(e.Token()); err != nil || id != "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, accountPatience)
	defer cancel()
	id, err := client.Account(ctx)
	if errors.Is(err, site.ErrNoToken) || errors.Is(err, site.ErrRejected) || errors.Is(err, site.ErrNotSent) {
		return
	}
	if err := e.Inputs().SetAccount(e.Token(), id); err != nil {
		e.Warnf("%v", err)
	}
}

// Settle is [Env.Identify] if the site has just given the token something to keep.
// It comes after a command's work, so that it never delays an input.
func (e *Env) Settle(ctx context.Context) {
	if e.client == nil || !e.client.Answered() {
		return
	}
	if _, used := e.Inputs().Account(e.Token()); used {
		e.Identify(ctx)
	}
}

// OriginFault returns why answers from a day's stored input are in doubt, or nil.
func (e *Env) OriginFault(date calendar.Date, origin inputs.Origin) error {
	switch origin {
	case inputs.Foreign:
		return fmt.Errorf("%s belongs to another account than %s; %w", e.InputName(date), e.Token(),
			human.Remedy("give each account a folder of its own with AOC_INPUTS_DIR"))
	case inputs.Changed:
		return fmt.Errorf("%s has changed since it was downloaded; %w", e.InputName(date),
			human.Remedy("restore it with aoc fetch --force "+human.Typed(date)))
	}
	return nil
}

// SuggestPins says how to pin the answers that the site has accepted, where nothing
// shows that they are for the stored input.
func (e *Env) SuggestPins(date calendar.Date, input string) {
	files := e.Inputs().Day(date)
	history, _ := files.History(input, e.Token()) // damage is reported by whoever needs the pins
	entry, _ := files.Entry(input)
	for i, pin := range entry.Pins() {
		if accepted := history.Part(i + 1); input != "" && history.Origin == inputs.Pasted && accepted.Accepted != "" && accepted.Answer != "" && pin != accepted.Accepted {
			e.Warnf("the site has accepted %s for part %d, but %s was not downloaded, so that is not pinned; if the input is yours, run aoc pin %s --part %[2]d --answer=%[1]s%[5]s",
				accepted.Accepted, i+1, e.InputName(date), human.Typed(date), map[bool]string{true: " --force"}[pin != ""])
		}
	}
}
