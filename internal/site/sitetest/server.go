// Package sitetest is a stand-in for adventofcode.com on a loopback address,
// for Go tests and for test scripts. Its pages have the shape of the real ones,
// and of their words only the phrases that a client goes by.
package sitetest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/clock"
)

// Tokens, by what the stand-in makes of them. Any other in hex has expired, and
// any that is not in hex is malformed.
const (
	Token        = "600d70ce600d70ce600d70ce600d70ce"
	RenewedToken = "4e4e4ed04e4e4ed04e4e4ed04e4e4ed0" // of the same account
	OtherToken   = "07e407e407e407e407e407e407e407e4" // of another, whose inputs and answers start with a 9
	ExpiredToken = "01d01d01d01d01d01d01d01d01d01d00"
)

// A Day is a puzzle, and how far the main account has got with it. Until it is
// changed, 2023/17 has the input "input of 2023/17\n" and the answers 100 and 200.
type Day struct {
	Input   string
	Title   string
	Parts   [2]string // the HTML of each part, below its heading
	Answers [2]string
	Stars   int
}

// A Board is a private leaderboard, the same in every year.
type Board struct {
	JSON    string
	Member  bool
	ViewKey string
}

// A Request is one that the stand-in has had.
type Request struct {
	Method, Path string
	Header       http.Header
	Form         url.Values // the query and the posted form
	At           time.Time
}

// String returns the request as "POST /2023/day/17/answer answer=5&level=1".
func (r Request) String() string {
	if len(r.Form) == 0 {
		return r.Method + " " + r.Path
	}
	return r.Method + " " + r.Path + " " + r.Form.Encode()
}

// A Server is a running stand-in.
type Server struct {
	URL string

	server *httptest.Server
	clock  clock.Clock

	mu       sync.Mutex
	skew     time.Duration
	lockout  time.Duration      // after a wrong answer
	lockedTo map[bool]time.Time // by whether it is the other account
	days     map[calendar.Date]*Day
	others   map[calendar.Date]*Day // the other account's
	boards   map[string]Board
	replies  map[string][]http.Handler
	requests []Request
}

// New starts a stand-in that goes by the given clock and ends with the test.
func New(tb testing.TB, c clock.Clock) *Server {
	s := start(c)
	tb.Cleanup(s.close)
	return s
}

func start(c clock.Clock) *Server {
	s := &Server{
		clock: c, lockout: time.Minute,
		lockedTo: map[bool]time.Time{}, days: map[calendar.Date]*Day{}, others: map[calendar.Date]*Day{}, boards: map[string]Board{}, replies: map[string][]http.Handler{},
	}
	s.server = httptest.NewServer(s.handler())
	s.URL = s.server.URL
	return s
}

func (s *Server) close() {
	s.server.CloseClientConnections()
	s.server.Close()
}

// Settings returns the settings of a user with that token ("" for none), an
// empty home folder and no throttle.
func (s *Server) Settings(tb testing.TB, token string) settings.Site {
	return settings.Site{
		Token:   settings.NewToken(token, "AOC_SESSION in .env"),
		BaseURL: s.URL, StandIn: true, StateDir: tb.TempDir(),
	}
}

func (s *Server) locked(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// EditDay changes a day.
func (s *Server) EditDay(date calendar.Date, edit func(*Day)) { s.locked(func() { edit(s.day(date)) }) }

// SetBoard adds a leaderboard.
func (s *Server) SetBoard(id string, board Board) { s.locked(func() { s.boards[id] = board }) }

// SetSkew puts the stand-in's clock ahead by d.
func (s *Server) SetSkew(d time.Duration) { s.locked(func() { s.skew = d }) }

// SetLockout ends any lock-out, and sets how many minutes a wrong answer costs
// from now on. It is one at first.
func (s *Server) SetLockout(minutes int) {
	s.locked(func() { s.lockout, s.lockedTo = time.Duration(minutes)*time.Minute, map[bool]time.Time{} })
}

// Queue has the next requests for path answered by replies, one each.
func (s *Server) Queue(path string, replies ...http.Handler) {
	s.locked(func() { s.replies[path] = append(s.replies[path], replies...) })
}

// Requests returns every request so far, in order.
func (s *Server) Requests() (requests []Request) {
	s.locked(func() { requests = slices.Clone(s.requests) })
	return requests
}

func (s *Server) now() time.Time { return s.clock.Now().Add(s.skew) }

// seen returns a day as a visitor has it.
func (s *Server) seen(v visit, date calendar.Date) *Day {
	day := s.day(date)
	if !v.other {
		return day
	}
	if s.others[date] == nil {
		s.others[date] = &Day{"9" + day.Input, day.Title, day.Parts, [2]string{"9" + day.Answers[0], "9" + day.Answers[1]}, 0}
	}
	return s.others[date]
}

func (s *Server) day(date calendar.Date) *Day {
	if s.days[date] == nil {
		s.days[date] = &Day{
			Input: fmt.Sprintf("input of %s\n", date),
			Title: "Counting Sheep",
			Parts: [2]string{
				"<p>The sheep stand in pens. For example:</p>\n<pre><code>1\n2\n3\n</code></pre>\n" +
					"<p>These pens hold <code><em>6</em></code> sheep.</p>\n<p><em>How many sheep are there?</em></p>",
				"<p>Each sheep has a twin, which makes <code><em>12</em></code> in the same pens.</p>\n<p><em>How many now?</em></p>",
			},
			Answers: [2]string{"100", "200"},
		}
	}
	return s.days[date]
}

// TakeRequests returns the requests so far, and forgets them.
func (s *Server) TakeRequests() (requests []Request) {
	s.locked(func() { requests, s.requests = s.requests, nil })
	return requests
}
