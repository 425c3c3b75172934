package site

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/aoc/aoc/internal/site/sitetest"
)

func TestInputIsByteForByte(t *testing.T) {
	for _, input := range []string{"    [D]\n[N] [C]\n", "(()(", "<<>><\n", "<a <b> c>\n", "abc\n", "a\r\nb\r\n\r\n"} {
		r := newRig(t, sitetest.Token)
		r.Queue(inputPath, sitetest.Reply(http.StatusOK, input)) // net/http guesses the type
		if got, err := r.client().Input(t.Context(), day); err != nil || string(got.Raw) != input {
			t.Errorf("%q: got %q, %v", input, got.Raw, err)
		}
	}
}

func TestFailuresAreNotInputs(t *testing.T) {
	for want, c := range map[string]struct {
		reply    http.Handler
		requests int
	}{
		"(400); it has probably expired":                  {sitetest.Reply(400, "Puzzle inputs differ by user."), 1},
		"404 Not Found: it has no such page":              {sitetest.Reply(404, "404 Not Found"), 1},
		"still locked":                                    {sitetest.Reply(404, "Please don't repeatedly request this endpoint."), 1},
		"AOC_SESSION in .env is malformed":                {sitetest.Reply(500, "oops"), 3},
		"503 Service Unavailable":                         {sitetest.Reply(503, "later"), 3},
		"429 Too Many Requests":                           {sitetest.Reply(429, "later"), 3},
		"403 Forbidden":                                   {sitetest.Reply(403, "no"), 1},
		"206 Partial Content":                             {sitetest.Reply(206, "1 2"), 1},
		"302 redirect":                                    {sitetest.Reply(302, "1 2", "Location", "://"), 1},
		"this is an HTML page":                            {sitetest.Reply(200, "\n<!DOCTYPE html><p>Wi-Fi", "Content-Type", "text/plain"), 1},
		"an HTML page;":                                   {sitetest.Reply(200, "<h1>Wi-Fi</h1>", "Content-Type", "text/html"), 1},
		"request to log in":                               {sitetest.Reply(200, "Puzzle inputs differ by user."), 1},
		"this is empty":                                   {sitetest.Reply(200, "\n"), 1},
		"not text":                                        {sitetest.Reply(200, "\x1f\x8b\x00"), 1},
		"repeats the token":                               {sitetest.Reply(200, "session="+sitetest.Token), 1},
		"size limit of 8 MiB":                             {sitetest.Reply(200, strings.Repeat("1", maxBody+1)), 1},
		"cut off (unexpected EOF); check your connection": {sitetest.Cut(), 3},
		"connection was lost":                             {sitetest.Drop(), 3},
	} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t, sitetest.Token)
			r.Queue(inputPath, c.reply, c.reply, c.reply)
			r.wantError(r.input(), want)
			r.wantRequests(c.requests)
		})
	}
}

func TestTimeout(t *testing.T) {
	r := newRig(t, sitetest.Token)
	r.Queue(inputPath, sitetest.Hang())
	_, err := New(r.site, Options{Clock: r.clock, Timeout: 50 * time.Millisecond}).Input(t.Context(), day)
	r.wantError(err, "timed out")
}

func TestPassingFailuresAreRetriedAloud(t *testing.T) {
	r := newRig(t, sitetest.Token)
	r.Queue(inputPath, sitetest.Reply(http.StatusBadGateway, ""), sitetest.Cut())
	var notes []string
	c := New(r.site, Options{Clock: r.clock, Notify: func(note string) { notes = append(notes, note) }})
	if got, err := c.Input(t.Context(), day); err != nil || got.Text != "input of 2023/07" {
		t.Errorf("got %q, %v", got.Text, err)
	}
	if len(notes) != 2 || notes[0] != "the site answered 502 Bad Gateway; trying again (1 of 2)" {
		t.Errorf("the user was told %q", notes)
	}
}
