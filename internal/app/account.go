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
// Up to half of it goes on the throttle.
const accountPatience = 6 * time.Second

const ownFolder human.Remedy = "give each account a folder of its own with AOC_INPUTS_DIR"

// Identify tells the inputs folder which account is behind the token. It takes one
// request in the token's life. Where that fails, the token stands for itself.
func (e *Env) Identify(ctx context.Context) {
	client, err := e.Client()
	if id, _ := e.Inputs().Account(e.Token()); err != nil || id != "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, accountPatience)
	defer cancel()
	defer e.Busy("asking the site whose token this is")()
	id, err := client.Account(ctx)
	if errors.Is(err, site.ErrNoToken) || errors.Is(err, site.ErrRejected) || errors.Is(err, site.ErrNotSent) {
		return
	}
	if err := e.Inputs().SetAccount(e.Token(), id); err != nil {
		e.Warnf("%v", err)
	}
}

// IdentifyIfKept is [Env.Identify] if the site has just given the token something to keep.
func (e *Env) IdentifyIfKept(ctx context.Context) {
	if !e.answered() {
		return
	}
	if _, used := e.Inputs().Account(e.Token()); used {
		e.Identify(ctx)
	}
}

// Settle ends a command that has used the site: it learns the account, and points out a
// second one. It comes after the command's work, so that it never delays an input.
func (e *Env) Settle(ctx context.Context) {
	if e.IdentifyIfKept(ctx); e.answered() && e.Inputs().IsGuest(e.Token()) {
		e.Warnf("%s is not of the account that %s was first used with; %v", e.Token(), e.Workspace.Name(e.Settings.InputsDir), ownFolder)
	}
}

func (e *Env) answered() bool { return e.client != nil && e.client.Answered() }

// OriginFault returns why answers from a day's stored input are in doubt, or nil.
func (e *Env) OriginFault(date calendar.Date, origin inputs.Origin) error {
	switch origin {
	case inputs.Foreign:
		return fmt.Errorf("%s belongs to another account than %s; %w", e.InputName(date), e.Token(), ownFolder)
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
	if input == "" || history.Origin != inputs.Pasted {
		return
	}
	entry, _ := files.Entry(input)
	for i, pin := range entry.Pins() {
		told := history.Part(i + 1)
		if told.Accepted == "" || told.Answer == "" || told.Accepted == pin { // an event's last star has no answer
			continue
		}
		command := fmt.Sprintf("aoc pin %s --part %d --answer=%s", human.Typed(date), i+1, told.Accepted)
		if pin != "" {
			command += " --force"
		}
		e.Warnf("the site has accepted %s for part %d, but nothing shows that %s is your input, so that is not pinned; if it is, run %s",
			told.Accepted, i+1, e.InputName(date), command)
	}
}
