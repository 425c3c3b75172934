package sitetest

import (
	"fmt"
	"html"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/aoc/aoc/internal/shipped/calendar"
)

// A visit is a request, with what every route needs to know of it.
type visit struct {
	*http.Request
	loggedIn bool
	other    bool          // as the other account
	date     calendar.Date // day 1 where the path has only a year
}

// A route chooses a reply, under the server's lock.
type route func(visit) http.Handler

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, choose := range map[string]route{
		"GET /{year}/day/{day}/input":                  s.whenOpen(s.input),
		"GET /{year}/day/{day}":                        s.whenOpen(s.puzzle),
		"POST /{year}/day/{day}/answer":                s.whenOpen(s.answer),
		"GET /{year}":                                  s.whenOpen(s.calendar),
		"GET /{year}/events":                           s.whenOpen(s.events),
		"GET /{year}/leaderboard/private/view/{board}": s.whenOpen(s.leaderboard),
		"GET /settings":                                account,
		"/":                                            func(visit) http.Handler { return notFound() },
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			s.receive(w.Header(), r, choose).ServeHTTP(w, r)
		})
	}
	return mux
}

func (s *Server) receive(header http.Header, r *http.Request, choose route) http.Handler {
	if err := r.ParseForm(); err != nil {
		return Reply(http.StatusBadRequest, err.Error())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, Request{r.Method, r.URL.Path, r.Header, r.Form, s.now()})
	header.Set("Date", s.now().UTC().Format(http.TimeFormat))
	if queued := s.replies[r.URL.Path]; len(queued) > 0 {
		s.replies[r.URL.Path] = queued[1:]
		return queued[0]
	}
	token := strings.TrimPrefix(r.Header.Get("Cookie"), "session=")
	if strings.Trim(token, "0123456789abcdef") != "" {
		return Reply(http.StatusInternalServerError, "<html><body>500 Internal Server Error</body></html>\n")
	}
	v := visit{Request: r, loggedIn: token == Token || token == RenewedToken || token == OtherToken, other: token == OtherToken, date: calendar.Date{Day: 1}}
	v.date.Year, _ = strconv.Atoi(r.PathValue("year"))
	if day := r.PathValue("day"); day != "" {
		if v.date.Day, _ = strconv.Atoi(day); day[0] == '0' {
			return notFound()
		}
	}
	return choose(v)
}

func (s *Server) whenOpen(choose route) route {
	return func(v visit) http.Handler {
		switch {
		case v.date.Check() != nil || v.date.Day > calendar.Days(v.date.Year):
			return notFound()
		case s.now().Before(v.date.Unlock()):
			return Reply(http.StatusNotFound, "Please don't repeatedly request this endpoint while the day is shut.\n")
		}
		return choose(v)
	}
}

func (s *Server) input(v visit) http.Handler {
	if !v.loggedIn {
		return Reply(http.StatusBadRequest, "Puzzle inputs differ by user. Say who you are.\n")
	}
	return Reply(http.StatusOK, s.seen(v, v.date).Input, "Content-Type", "text/plain")
}

func isFinale(date calendar.Date, part int) bool {
	return part == 2 && date.Day == calendar.Days(date.Year)
}

func (s *Server) puzzle(v visit) http.Handler {
	day, stars := s.seen(v, v.date), s.stars(v, v.date)
	headings := []string{fmt.Sprintf("<h2>--- Day %d: %s ---</h2>", v.date.Day, day.Title), `<h2 id="part2">--- Part Two ---</h2>`}
	var main strings.Builder
	for i := range min(stars+1, 2) {
		fmt.Fprintf(&main, "<article class=\"day-desc\">%s%s</article>\n", headings[i], day.Parts[i])
		if i < stars && !isFinale(v.date, i+1) {
			fmt.Fprintf(&main, "<p>Your puzzle answer was <code>%s</code>.</p>\n", html.EscapeString(day.Answers[i]))
		}
	}
	if stars == 2 {
		main.WriteString(`<p class="day-success">Both parts of this puzzle are complete!</p>`)
	} else if v.loggedIn {
		fmt.Fprintf(&main, `<form method="post" action="%d/answer"><input type="hidden" name="level" value="%d"/></form>`, v.date.Day, stars+1)
	}
	return htmlPage(v.loggedIn, main.String())
}

func (s *Server) stars(v visit, date calendar.Date) int {
	if !v.loggedIn {
		return 0
	}
	return s.seen(v, date).Stars
}

func (s *Server) answer(v visit) http.Handler {
	day, guess := s.seen(v, v.date), v.PostForm.Get("answer")
	part, _ := strconv.Atoi(v.PostForm.Get("level"))
	switch left := s.lockedTo[v.other].Sub(s.now()).Round(time.Second); {
	case !v.loggedIn:
		return redirect(strings.TrimSuffix(v.URL.Path, "/answer"))
	case left > 0:
		return Verdict("You gave an answer too recently.  You have " + strings.Replace(left.String(), "m", "m ", 1) + " left to wait.")
	case part != day.Stars+1 || part > 2:
		return Verdict("You don&#39;t seem to be solving the right level.")
	case isFinale(v.date, part):
		day.Stars++
		return Verdict("You've finished every puzzle of this year.")
	case guess == day.Answers[part-1]:
		day.Stars++
		return Verdict("That's the right answer!  Have a star.")
	}
	s.lockedTo[v.other] = s.now().Add(s.lockout)
	wait := fmt.Sprintf("wait %.0f minutes", s.lockout.Minutes())
	if s.lockout == time.Minute {
		wait = "wait one minute"
	}
	return Verdict("That's not the right answer" + direction(guess, day.Answers[part-1]) + ".  Please " + wait + " before trying again.")
}

func direction(guess, answer string) string {
	got, gotErr := strconv.ParseFloat(guess, 64)
	want, wantErr := strconv.ParseFloat(answer, 64)
	switch {
	case gotErr != nil || wantErr != nil || got == want:
		return ""
	case got > want:
		return "; your answer is too high"
	}
	return "; your answer is too low"
}

func (s *Server) calendar(v visit) http.Handler {
	var main strings.Builder
	for date := v.date; date.Day <= calendar.Days(date.Year) && !s.now().Before(date.Unlock()); date.Day++ {
		label := []string{"", ", one star", ", two stars"}[s.stars(v, date)]
		fmt.Fprintf(&main, "<a aria-label=\"Day %d%s\" href=\"/%d/day/%[1]d\" class=\"calendar-day%[1]d\">%[1]d **</a>\n", date.Day, label, date.Year)
	}
	return htmlPage(v.loggedIn, `<pre class="calendar">`+main.String()+"</pre>")
}

func (s *Server) events(v visit) http.Handler {
	var main strings.Builder
	for year := calendar.LatestYear(s.now()); year >= calendar.FirstYear; year-- {
		total := 0
		for day := range calendar.Days(year) {
			total += s.stars(v, calendar.Date{Year: year, Day: day + 1})
		}
		fmt.Fprintf(&main, `<div class="eventlist-event"><a href="/%d">[%[1]d]</a>`, year)
		if total > 0 {
			fmt.Fprintf(&main, ` <span class="star-count">%d*</span>`, total)
		}
		main.WriteString("</div>\n")
	}
	return htmlPage(v.loggedIn, main.String())
}

func (s *Server) leaderboard(v visit) http.Handler {
	board := s.boards[strings.TrimSuffix(v.PathValue("board"), ".json")]
	if v.loggedIn && board.Member || board.ViewKey != "" && v.Form.Get("view_key") == board.ViewKey {
		return Reply(http.StatusOK, board.JSON, "Content-Type", "application/json")
	}
	return redirect(fmt.Sprintf("/%d/leaderboard/private", v.date.Year))
}

// OwnerSecret is the part of the settings page that must never be kept or shown.
const OwnerSecret = "5ec4e75ec4e7"

func account(v visit) http.Handler {
	if !v.loggedIn {
		return redirect("/")
	}
	return htmlPage(true, "<p>Your proof: <code>ownerproof-"+map[bool]string{false: "1001", true: "2002"}[v.other]+"-1700000000-"+OwnerSecret+"</code></p>")
}
