package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/aoc/aoc/internal/human"
)

const (
	maxBody    = 8 << 20 // inputs and pages are some tens of KiB
	maxRetries = 2
	// Shorter secrets are not real ones, and may occur in a response by chance.
	shortestToken   = 12
	shortestViewKey = 8
)

type request struct {
	path    string
	form    url.Values // makes it a POST
	viewKey string     // logs in, in place of the token
}

// A response has been read whole, and cleared of secrets.
type response struct {
	status   int
	html     bool // by its Content-Type
	body     []byte
	redacted bool // the body held a secret
	unframed bool // only the end of the connection marked the end of the body
	toToken  bool // the request carried the token
}

func (r response) redirect() bool { return r.status/100 == 3 }

// get makes a request, and repeats it if it fails in a way that may pass.
func (c *Client) get(ctx context.Context, req request) (response, error) {
	for retry := 1; ; retry++ {
		resp, err := c.send(ctx, req)
		busy := resp.status == http.StatusTooManyRequests || resp.status >= 500
		if retry > maxRetries || !busy && !errors.Is(err, errBroken) {
			return resp, err
		}
		if busy {
			err = fmt.Errorf("the site answered %s", statusText(resp.status))
		} else {
			err = errBroken // without the advice, which is for when the retries fail
		}
		c.options.Notify(fmt.Sprintf("%v; trying again (%d of %d)", err, retry, maxRetries))
		if err := c.options.Clock.Sleep(ctx, c.site.Gap*time.Duration(retry)/3); err != nil {
			return response{}, err
		}
	}
}

// send makes a request once, when the throttle allows.
func (c *Client) send(ctx context.Context, req request) (response, error) {
	if err := c.throttle.wait(ctx); err != nil {
		return response{}, notSent{err}
	}
	limited, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	resp, err := c.exchange(httptrace.WithClientTrace(limited, trace), req)
	switch {
	case err == nil || errors.Is(err, errTooLarge):
		return resp, err
	case ctx.Err() != nil:
		err = ctx.Err()
	case limited.Err() != nil:
		err = fmt.Errorf("the request timed out after %s; %w", human.Span(c.options.Timeout), reconnect)
	case connected.Load():
		err = fmt.Errorf("%w (%s); %w", errBroken, c.redact([]byte(err.Error()), req), reconnect)
	default:
		err = fmt.Errorf("cannot reach the site (%s); %w", c.redact([]byte(err.Error()), req), human.Remedy("check your connection and proxy settings"))
	}
	if !connected.Load() {
		err = notSent{err}
	}
	return response{}, err
}

func (c *Client) exchange(ctx context.Context, req request) (response, error) {
	out, err := c.build(ctx, req)
	if err != nil {
		return response{}, err
	}
	in, err := c.transport.RoundTrip(out)
	if err != nil {
		return response{}, err
	}
	defer in.Body.Close()
	c.answered.Store(true)
	c.heed(in.Header)
	raw, err := io.ReadAll(io.LimitReader(in.Body, maxBody+1))
	if err != nil {
		return response{}, err
	}
	if len(raw) > maxBody {
		return response{}, errTooLarge
	}
	body := c.redact(raw, req)
	return response{
		status:   in.StatusCode,
		html:     strings.Contains(strings.ToLower(in.Header.Get("Content-Type")), "html"),
		body:     body,
		redacted: !bytes.Equal(body, raw),
		unframed: in.ProtoMajor == 1 && in.ContentLength < 0 && len(in.TransferEncoding) == 0 && !in.Uncompressed,
		toToken:  out.Header.Get("Cookie") != "",
	}, nil
}

func (c *Client) build(ctx context.Context, req request) (*http.Request, error) {
	method, address := http.MethodGet, c.site.BaseURL+req.path
	header := http.Header{"User-Agent": {c.userAgent()}}
	if req.form != nil {
		method = http.MethodPost
		header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if req.viewKey != "" {
		address += "?view_key=" + url.QueryEscape(req.viewKey)
	} else if c.site.Token.IsSet() {
		header.Set("Cookie", "session="+c.site.Token.Reveal())
	}
	out, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(req.form.Encode()))
	if err == nil {
		out.Header = header
	}
	return out, err
}

// heed takes note of the site's clock, and of a pause that it asks for.
func (c *Client) heed(header http.Header) {
	now := c.options.Clock.Now()
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		c.skew.Store(new(date.Sub(now)))
		now = date
	}
	var pause time.Duration
	if seconds, err := strconv.ParseUint(header.Get("Retry-After"), 10, 32); err == nil {
		pause = time.Duration(seconds) * time.Second
	} else if end, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		pause = end.Sub(now)
	}
	if pause > 0 {
		// The response may hold a verdict, which matters more than this file.
		if err := c.throttle.pause(min(pause, 24*time.Hour)); err != nil {
			c.options.Notify(err.Error())
		}
	}
}

// redact removes secrets that an error page or a proxy has echoed.
func (c *Client) redact(text []byte, req request) []byte {
	hide := func(secret string, shortest int) {
		if len(secret) >= shortest {
			text = bytes.ReplaceAll(text, []byte(secret), []byte("[secret]"))
		}
	}
	hide(c.site.Token.Reveal(), shortestToken)
	hide(req.viewKey, shortestViewKey)
	return text
}

func statusText(status int) string {
	return strings.TrimSpace(fmt.Sprint(status, " ", http.StatusText(status)))
}
