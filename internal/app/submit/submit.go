// Package submit sends answers to the site, keeps what it says of them, and
// holds back those that could only cost a lock-out.
package submit

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/puzzletext"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site"
	"github.com/aoc/aoc/internal/site/clock"
	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/store"
)

const (
	finaleAnswer = "0" // what the page's button posts
	maxPosts     = 3   // of one attempt that sits out lock-outs
)

// IsFinale reports whether a part is known to be the last of its event, which
// has no puzzle and needs no answer.
func IsFinale(date calendar.Date, part int) bool {
	next := calendar.Date{Year: date.Year, Day: date.Day + 1}
	return part == 2 && date.Check() == nil && next.Check() != nil
}

// An Attempt is an answer to be submitted.
type Attempt struct {
	Date          calendar.Date
	Part          int
	Answer        string
	Input         string // the decoded text of the stored input; "" if there is none
	Computed      bool   // Answer was worked out from Input
	FailedExample string // for a computed answer, how its part fails an example
	Force         bool   // pass every guard

	// Wait, if set, has lock-outs sat out, and is told how long is left.
	Wait func(left time.Duration)
	// Notify, if set, is told before an answer is sent again.
	Notify func(string)
}

// finale is [IsFinale], or the same claim on what is probably the last day of
// an event whose length is not confirmed.
func (a Attempt) finale() bool {
	return IsFinale(a.Date, a.Part) || a.Part == 2 && a.Date.IsLast() && a.Answer == finaleAnswer
}

// A Result is the outcome of an attempt.
type Result struct {
	Right   bool
	Known   bool   // the part was already solved
	Opened  bool   // the site has just shown that part 2 is open
	Summary string // in a line; empty if there is only an error to show
	Text    string // the site's own words, where they add something

	tooSoon bool
}

// Submit makes an attempt, with the ledgers of the inputs folder dir. A guard
// gives a [*Refusal]. A result can come with an error, if it could not be stored.
func Submit(ctx context.Context, client *site.Client, dir string, a Attempt) (Result, error) {
	if a.Answer = strings.TrimSpace(a.Answer); IsFinale(a.Date, a.Part) {
		a.Answer = finaleAnswer
	}
	if err := checkForm(a.Answer); err != nil && !a.Force {
		return Result{}, err
	}
	turn := filepath.Join(dir, filepath.FromSlash(a.Date.Path())+".submit")
	s := submission{a, client, ledger.Open(dir, a.Date), puzzletext.Open(dir, a.Date), turn}
	for posts := 0; ; {
		result, lockedUntil, err := s.try(ctx)
		switch {
		case !lockedUntil.IsZero():
			// The site rounds down what is left. The turn is not held meanwhile.
			if err := clock.Countdown(ctx, client.Clock(), lockedUntil.Add(time.Second), a.Wait); err != nil {
				return Result{}, err
			}
		case result.tooSoon && a.Wait != nil && err == nil && posts+1 < maxPosts:
			posts++
			if a.Notify != nil {
				a.Notify(result.Summary + "; sending it again then")
			}
		default:
			return result, err
		}
	}
}

// Pending returns those of some parts that the site has not accepted. If it has
// accepted them all, they are all returned, to be compared locally.
func Pending(client *site.Client, dir string, date calendar.Date, input string, parts []int) ([]int, error) {
	history, err := ledger.Open(dir, date).History(input, client.Token())
	pending := slices.DeleteFunc(slices.Clone(parts), func(part int) bool { return history.Part(part).Accepted != "" })
	if len(pending) == 0 {
		pending = parts
	}
	return pending, err
}

type submission struct {
	Attempt
	client *site.Client
	ledger ledger.Ledger
	text   puzzletext.Cache
	turn   string // is locked from reading the history to storing the verdict
}

// try sends the answer once, or returns the end of a lock-out to wait for.
func (s submission) try(ctx context.Context) (_ Result, lockedUntil time.Time, _ error) {
	unlock, err := store.LockContext(ctx, s.turn)
	if err != nil {
		return Result{}, time.Time{}, err
	}
	defer unlock()
	history, err := s.ledger.History(s.Input, s.client.Token())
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
	if s.Wait != nil && s.client.Clock().Now().Before(history.LockedUntil) {
		return Result{}, history.LockedUntil, nil
	}
	result, err := s.post(ctx)
	return result, time.Time{}, err
}

func (s submission) check(history ledger.History) error {
	if err := checkSense(s.Attempt, history.Entry); err != nil && !s.Force && !s.finale() {
		return err
	}
	if left := history.LockedUntil.Sub(s.client.Clock().Now()); left > 0 && s.Wait == nil && !s.Force {
		return &Refusal{"the lock-out after a wrong answer has " + human.Span(left) + " left", "aoc submit --wait sits it out"}
	}
	return s.client.Ready(s.Date)
}

func (s submission) post(ctx context.Context) (Result, error) {
	guess := ledger.Guess{Answer: s.Answer, Verdict: ledger.Unjudged, At: s.client.Clock().Now().UTC()}
	if err := s.record(func(h *ledger.History) { h.Part(s.Part).Note(guess) }); err != nil {
		return Result{}, err
	}
	body, err := s.client.Answer(ctx, s.Date, s.Part, s.Answer)
	var verdict page.Verdict
	if err == nil {
		verdict, err = page.ParseVerdict(body)
	}
	if verdict.Outcome == page.LoggedOut {
		err = s.client.Rejected()
	}
	switch {
	case errors.Is(err, site.ErrNotSent), errors.Is(err, site.ErrRejected):
		return Result{}, fmt.Errorf("the answer was not judged: %w", err)
	case err != nil:
		return Result{}, fmt.Errorf("%w\nthe answer counts as not judged and was not sent again; it may have arrived, which submitting it again will show", err)
	case verdict.Outcome == page.WrongLevel:
		return s.consultPage(ctx)
	}
	return s.describe(verdict), s.record(func(h *ledger.History) { s.file(h, guess, verdict) })
}

func (s submission) record(change func(*ledger.History)) error {
	return s.ledger.UpdateHistory(s.Input, s.client.Token(), change)
}
