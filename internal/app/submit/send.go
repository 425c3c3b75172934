package submit

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/inputs"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/page"
)

const (
	finaleAnswer = "0" // what the page's button posts
	maxPosts     = 3   // of one attempt that sits out lock-outs
)

// isFinale reports whether a part is known to be the last of its event, which
// has no puzzle and needs no answer.
func isFinale(date calendar.Date, part int) bool {
	next := calendar.Date{Year: date.Year, Day: date.Day + 1}
	return part == 2 && date.Check() == nil && next.Check() != nil
}

// An attempt is an answer, and where it came from.
type attempt struct {
	Answer        string
	Input         string // the decoded text of the stored input; "" if there is none
	Computed      bool   // Answer was worked out from Input
	FailedExample string // for a computed answer, the example that its part fails
}

type submission struct {
	Options
	attempt
	client *site.Client
	files  inputs.Day
}

// finale is [isFinale], or the same claim on what is probably the last day of
// an event whose length is not confirmed.
func (s submission) finale() bool {
	return isFinale(s.Date, s.Part) || s.Part == 2 && s.Date.IsLast() && s.Answer == finaleAnswer
}

// A Result is the outcome of an attempt.
type Result struct {
	Date    calendar.Date
	Part    int
	Right   bool
	Known   bool   // the part was already solved
	Opened  bool   // the site has just shown that part 2 is open
	Summary string // in a line; empty if there is only an error to show
	Text    string // the site's own words, where they add something

	tooSoon bool
}

// send makes the attempt. A result can come with an error, if it could not be stored.
func (s submission) send(ctx context.Context, notes app.Notes) (Result, error) {
	if s.Answer = strings.TrimSpace(s.Answer); isFinale(s.Date, s.Part) {
		s.Answer = finaleAnswer
	}
	if err := checkForm(s.Answer); err != nil && !s.Force {
		return Result{}, err
	}
	for posts, tick := 0, notes.Countdown("the lock-out ends"); ; {
		result, lockedUntil, err := s.try(ctx)
		switch {
		case !lockedUntil.IsZero():
			// The site rounds down what is left. The turn is not held meanwhile.
			if err := clock.Countdown(ctx, s.client.Clock(), lockedUntil.Add(time.Second), tick); err != nil {
				return Result{}, err
			}
		case result.tooSoon && s.Wait && err == nil && posts+1 < maxPosts:
			posts++
			notes.Warnf("%s; sending it again then", result.Summary)
		default:
			return result, err
		}
	}
}

// try sends the answer once, or returns the end of a lock-out to wait for.
func (s submission) try(ctx context.Context) (_ Result, lockedUntil time.Time, _ error) {
	unlock, err := s.files.LockGuess(ctx)
	if err != nil {
		return Result{}, time.Time{}, err
	}
	defer unlock()
	history, err := s.files.History(s.Input, s.client.Token())
	if err != nil {
		return Result{}, time.Time{}, err
	}
	if accepted := history.Part(s.Part).Accepted; accepted != "" && !s.Force {
		result, err := s.compare(accepted)
		return result, time.Time{}, err
	}
	if err := s.check(history); err != nil {
		return Result{}, time.Time{}, err
	}
	if s.Wait && s.client.Clock().Now().Before(history.LockedUntil) {
		return Result{}, history.LockedUntil, nil
	}
	result, err := s.post(ctx)
	return result, time.Time{}, err
}

func (s submission) check(history inputs.History) error {
	if err := s.checkSense(history.Entry); err != nil && !s.Force && !s.finale() {
		return err
	}
	if left := history.LockedUntil.Sub(s.client.Clock().Now()); left > 0 && !s.Wait && !s.Force {
		return fmt.Errorf("%w: the lock-out after a wrong answer has %s left; %w", errHeld, human.Span(left), human.Remedy("aoc submit --wait sits it out"))
	}
	return s.client.Ready(s.Date)
}

func (s submission) post(ctx context.Context) (Result, error) {
	guess := inputs.Guess{Answer: s.Answer, Verdict: inputs.Unjudged, At: s.client.Clock().Now().UTC()}
	if err := s.record(func(h *inputs.History) { h.Part(s.Part).Note(guess) }); err != nil {
		return Result{}, err
	}
	body, err := s.client.Answer(ctx, s.Date, s.Part, s.Answer)
	var verdict page.Verdict
	if err == nil {
		verdict, err = page.ParseVerdict(body)
	}
	switch {
	case errors.Is(err, site.ErrNotSent), errors.Is(err, site.ErrRejected):
		return Result{}, fmt.Errorf("the answer was not judged: %w", err)
	case err != nil:
		return Result{}, fmt.Errorf("%w\nthe answer counts as not judged and was not sent again; it may have arrived, which submitting it again will show", err)
	case verdict.Outcome == page.WrongLevel:
		return s.consultPage(ctx)
	}
	return s.describe(verdict), s.record(func(h *inputs.History) { s.file(h, guess, verdict) })
}

func (s submission) record(change func(*inputs.History)) error {
	return s.files.UpdateHistory(s.Input, s.client.Token(), change)
}
