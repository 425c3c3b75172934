package sitetest

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/clock"
)

type serverKey struct{}

// Setup starts a stand-in for one test script. It sets AOC_BASE_URL and
// AOC_THROTTLE, and offers $TOKEN, $RENEWED, $OTHER and $EXPIRED; a script logs in with
// "env AOC_SESSION=$TOKEN".
func Setup(env *testscript.Env) {
	s := start(clock.System{})
	env.Defer(s.close)
	env.Values[serverKey{}] = s
	env.Setenv("AOC_BASE_URL", s.URL)
	env.Setenv("AOC_THROTTLE", "0s")
	env.Setenv("TOKEN", Token)
	env.Setenv("RENEWED", RenewedToken)
	env.Setenv("OTHER", OtherToken)
	env.Setenv("EXPIRED", ExpiredToken)
}

// Command is the script command "site", which drives the stand-in of [Setup]:
//
//	site input 2023/17 FILE          the day's input
//	site title 2023/17 HTML          its title
//	site part 2023/17 PART FILE      the HTML of a part
//	site answer 2023/17 PART ANSWER  a right answer
//	site stars 2023/17 N             how many parts are solved
//	site board ID FILE [VIEWKEY]     a leaderboard; with a key, one that we are not in
//	site lockout MINUTES             end the lock-out, and set the next ones
//	site skew DURATION               put the site's clock ahead
//	site reply PATH STATUS [FILE [HEADER VALUE]...]  answer the next request for PATH so
//	site reply PATH cut|drop|hang    or fail it
//	site verdict 2023/17 HTML        answer the next guess so
//	site requests N                  check how many requests came since the last check, and list them on stdout
func Command(ts *testscript.TestScript, neg bool, args []string) {
	if neg {
		ts.Fatalf("site cannot be negated")
	}
	s, a := ts.Value(serverKey{}).(*Server), &arguments{ts, args}
	switch verb := a.next(); verb {
	case "input":
		s.EditDay(a.date(), func(d *Day) { d.Input = a.file() })
	case "title":
		s.EditDay(a.date(), func(d *Day) { d.Title = a.next() })
	case "part":
		s.EditDay(a.date(), func(d *Day) { d.Parts[a.number()-1] = a.file() })
	case "answer":
		s.EditDay(a.date(), func(d *Day) { d.Answers[a.number()-1] = a.next() })
	case "stars":
		s.EditDay(a.date(), func(d *Day) { d.Stars = a.number() })
	case "board":
		id, board := a.next(), Board{JSON: a.file()}
		board.ViewKey, board.Member = strings.Join(a.rest, ""), len(a.rest) == 0
		s.SetBoard(id, board)
	case "lockout":
		s.SetLockout(a.number())
	case "skew":
		skew, err := time.ParseDuration(a.next())
		ts.Check(err)
		s.SetSkew(skew)
	case "reply":
		s.Queue(a.next(), a.reply())
	case "verdict":
		date := a.date()
		s.Queue(fmt.Sprintf("/%d/day/%d/answer", date.Year, date.Day), Verdict(a.next()))
	case "requests":
		got, out := s.TakeRequests(), ts.Stdout()
		for _, r := range got {
			fmt.Fprintln(out, r)
		}
		if want := a.number(); len(got) != want {
			ts.Fatalf("the site had %d requests, want %d: %v", len(got), want, got)
		}
	default:
		ts.Fatalf("unknown command: site %s", verb)
	}
}

// arguments are those of a script command that have not been used yet.
type arguments struct {
	ts   *testscript.TestScript
	rest []string
}

func (a *arguments) next() string {
	if len(a.rest) == 0 {
		a.ts.Fatalf("site: too few arguments")
	}
	arg := a.rest[0]
	a.rest = a.rest[1:]
	return arg
}

func (a *arguments) file() string { return a.ts.ReadFile(a.next()) }

func (a *arguments) number() int {
	n, err := strconv.Atoi(a.next())
	a.ts.Check(err)
	return n
}

func (a *arguments) date() (date calendar.Date) {
	_, err := fmt.Sscanf(a.next(), "%d/%d", &date.Year, &date.Day)
	a.ts.Check(err)
	return date
}

func (a *arguments) reply() http.Handler {
	kind := a.next()
	if fault, ok := map[string]http.Handler{"cut": Cut(), "drop": Drop(), "hang": Hang()}[kind]; ok {
		return fault
	}
	status, err := strconv.Atoi(kind)
	a.ts.Check(err)
	if len(a.rest) == 0 {
		return Reply(status, "")
	}
	body := a.file()
	return Reply(status, body, a.rest...)
}
