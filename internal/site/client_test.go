package site

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/page"
	"github.com/aoc/aoc/internal/site/sitetest"
	"github.com/aoc/aoc/internal/testkit/clocktest"
	"github.com/aoc/aoc/internal/testkit/corpus"
)

var day = calendar.Date{Year: 2023, Day: 7}

const inputPath = "/2023/day/7/input"

// A rig is a stand-in and a user's settings, on one fake clock.
type rig struct {
	*testing.T
	*sitetest.Server
	clock *clocktest.Fake
	site  settings.Site
}

func newRig(t *testing.T, token string) *rig {
	return newRigAt(t, token, day.Unlock().Add(time.Hour))
}

func newRigAt(t *testing.T, token string, now time.Time) *rig {
	r := &rig{T: t, clock: clocktest.New(now)}
	r.Server = sitetest.New(t, r.clock)
	r.site = r.Settings(t, token)
	return r
}

// client returns a new client, as another process would have.
func (r *rig) client() *Client { return New(r.site, Options{Version: "v1.2.3", Clock: r.clock}) }

func (r *rig) input() error {
	_, err := r.client().Input(r.Context(), day)
	return err
}

func (r *rig) wantRequests(n int) {
	r.Helper()
	if got := r.Requests(); len(got) != n {
		r.Errorf("the site had %d requests, want %d: %v", len(got), n, got)
	}
}

func (r *rig) wantError(err error, phrases ...string) {
	r.Helper()
	if err == nil {
		r.Fatalf("no error, want one with %q", phrases)
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			r.Errorf("got %q, want it to say %q", err, phrase)
		}
	}
	if secret := r.site.Token.Reveal(); secret != "" && strings.Contains(err.Error(), secret) {
		r.Errorf("the token is in %q", err)
	}
}

func TestHeaders(t *testing.T) {
	r := newRig(t, sitetest.Token)
	r.site.Contact = "me@example.com"
	if err := r.input(); err != nil {
		t.Fatal(err)
	}
	got := r.Requests()[0]
	if got.Path != inputPath || got.Header.Get("Cookie") != "session="+sitetest.Token ||
		got.Header.Get("User-Agent") != "github.com/aoc/aoc/v1.2.3 (me@example.com)" {
		t.Errorf("got %v with %v", got, got.Header)
	}
}

// The request is built and given a route, but never sent.
func TestRealSiteIsReachedThroughTheProxy(t *testing.T) {
	t.Setenv("HTTPS_PROXY", "http://127.0.0.1:3128")
	t.Setenv("NO_PROXY", "")
	t.Setenv("no_proxy", "")
	for _, home := range []string{"HOME", "USERPROFILE", "AppData", "XDG_CONFIG_HOME"} {
		t.Setenv(home, t.TempDir())
	}
	all, err := settings.Load(func(string) string { return "" }, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	site, _ := all.Site()
	c := New(site, Options{})
	req, err := c.build(t.Context(), request{path: inputPath})
	if err != nil || req.URL.String() != "https://adventofcode.com/2023/day/7/input" {
		t.Fatalf("got %v, %v", req, err)
	}
	if proxy, err := c.transport.Proxy(req); err != nil || proxy == nil || proxy.Host != "127.0.0.1:3128" {
		t.Errorf("the proxy is %v, %v", proxy, err)
	}
}

func TestStandInIsDialledOnlyOnLoopback(t *testing.T) {
	for address, want := range map[string]bool{"127.0.0.1:1": true, "[::1]:1": true, "192.0.2.1:80": false, "0.0.0.0:80": false} {
		if err := onlyLoopback("tcp", address, nil); (err == nil) != want {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	r := newRig(t, sitetest.Token)
	other := sitetest.New(t, r.clock)
	away := sitetest.Reply(http.StatusTemporaryRedirect, "", "Location", other.URL+inputPath)
	r.Queue(inputPath, away)
	r.Queue("/2023/day/7", away)
	r.wantError(r.input(), "307 redirect")
	_, err := r.client().Puzzle(t.Context(), day)
	r.wantError(err, "redirect", "never follows")
	if got := other.Requests(); len(got) > 0 {
		t.Errorf("another host had %v", got)
	}
}

func TestRejectedTokenIsExplained(t *testing.T) {
	r := newRig(t, sitetest.ExpiredToken)
	r.site.Others = []settings.Token{settings.NewToken(sitetest.Token, "~/.adventofcode.session")}
	c := r.client()
	_, calendarErr := c.Calendar(t.Context(), 2023)
	_, eventsErr := c.Events(t.Context())
	_, answerErr := c.Answer(t.Context(), day, 1, "100")
	_, boardErr := c.Leaderboard(t.Context(), 2023, "1", "")
	for _, err := range []error{r.input(), c.CheckToken(t.Context()), calendarErr, eventsErr, answerErr, boardErr} {
		r.wantError(err, "rejected the token from AOC_SESSION in .env", "~/.adventofcode.session holds a different token", "storage panel")
		if !errors.Is(err, ErrRejected) || strings.Contains(err.Error(), sitetest.Token) {
			t.Errorf("got %v", err)
		}
	}
	if body, err := c.Puzzle(t.Context(), day); err != nil || !page.LoggedOut(body) {
		t.Errorf("the puzzle: %v, %s", err, body)
	}
}

func TestNoTokenMakesNoRequest(t *testing.T) {
	r := newRig(t, "")
	c := r.client()
	_, calendarErr := c.Calendar(t.Context(), 2023)
	_, answerErr := c.Answer(t.Context(), day, 1, "100")
	_, boardErr := c.Leaderboard(t.Context(), 2023, "1", "")
	for _, err := range []error{r.input(), c.CheckToken(t.Context()), calendarErr, answerErr, boardErr} {
		if !errors.Is(err, ErrNoToken) {
			t.Errorf("got %v", err)
		}
	}
	r.wantRequests(0)
}

func TestEchoedTokenIsRemoved(t *testing.T) {
	r := newRig(t, sitetest.Token)
	r.Queue("/2023/day/7/answer", sitetest.Verdict("You sent "+sitetest.Token))
	page, err := r.client().Answer(t.Context(), day, 1, "1")
	if err != nil || !strings.Contains(string(page), "You sent [secret]") {
		t.Errorf("got %s, %v", page, err)
	}
	garbled := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
			_, _ = conn.Write([]byte(sitetest.Token + "\r\n\r\n"))
			_ = conn.Close()
		}
	})
	r.Queue(inputPath, garbled, garbled, garbled)
	r.wantError(r.input(), "[secret]")
}

func TestAnswerIsPostedOnce(t *testing.T) {
	for _, reply := range []http.Handler{sitetest.Drop(), sitetest.Cut(), sitetest.Reply(http.StatusServiceUnavailable, "")} {
		r := newRig(t, sitetest.Token)
		r.Queue("/2023/day/7/answer", reply)
		if _, err := r.client().Answer(t.Context(), day, 2, "-1,a=b"); err == nil || errors.Is(err, ErrNotSent) {
			t.Errorf("got %v", err)
		}
		r.wantRequests(1)
		if form := r.Requests()[0].Form; form.Get("level") != "2" || form.Get("answer") != "-1,a=b" {
			t.Errorf("posted %v", form)
		}
	}
}

func TestUnreachableSite(t *testing.T) {
	r := newRig(t, sitetest.Token)
	r.site.BaseURL = strings.Replace(r.URL, "http:", "https:", 1) // the handshake fails
	_, err := r.client().Answer(t.Context(), day, 1, "1")
	r.wantError(err, "cannot reach the site")
	if !errors.Is(err, ErrNotSent) {
		t.Errorf("%v is not marked as unsent", err)
	}
}

func TestLeaderboard(t *testing.T) {
	const key = "0123456789abcdef"
	r := newRig(t, sitetest.Token)
	r.SetBoard("1", sitetest.Board{JSON: "{}", Member: true})
	r.SetBoard("2", sitetest.Board{JSON: "{}", ViewKey: key})
	for id, key := range map[string]string{"1": "", "2": key} {
		if got, err := r.client().Leaderboard(t.Context(), 2023, id, key); err != nil || string(got) != "{}" {
			t.Errorf("board %s: got %s, %v", id, got, err)
		}
	}
	for _, req := range r.Requests() {
		if req.Form.Has("view_key") == (req.Header.Get("Cookie") != "") {
			t.Errorf("%v had the cookie %q", req, req.Header.Get("Cookie"))
		}
	}
	for key, want := range map[string]string{"": "not a member", "stale": "rejected the view key"} {
		_, err := r.client().Leaderboard(t.Context(), 2023, "2", key)
		if r.wantError(err, want); !errors.Is(err, ErrNotMember) {
			t.Errorf("got %v", err)
		}
	}
}

func TestLoggedOutOnSavedPages(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(corpus.Dir(t), "site-pages", "*", "*.html"))
	if len(paths) == 0 {
		t.Fatal("no saved pages")
	}
	for _, path := range paths {
		body, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if want := strings.Contains(string(body), "/auth/login"); page.LoggedOut(body) != want {
			t.Errorf("%s: want logged out to be %v", path, want)
		}
	}
}
