package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
)

// An Input is a puzzle input that has passed every check.
type Input struct {
	Raw  []byte // as served
	Text string // decoded
}

// Input downloads a day's input.
func (c *Client) Input(ctx context.Context, date calendar.Date) (Input, error) {
	if err := c.Ready(date); err != nil {
		return Input{}, err
	}
	resp, err := c.getDay(ctx, date, "/input")
	switch {
	case err != nil:
		return Input{}, err
	case resp.status == http.StatusBadRequest:
		return Input{}, c.rejected(" (400)")
	case resp.redirect():
		return Input{}, c.rejected(fmt.Sprintf(" (a %d redirect, not followed)", resp.status))
	case resp.status != http.StatusOK:
		return Input{}, c.failure(resp)
	}
	text, err := decode.Text("", resp.body)
	what := decode.Impostor(text)
	switch {
	case err != nil:
		what = "this is not text"
	case what != "":
	case resp.html && bytes.Contains(resp.body, []byte("</")): // the type alone may be a server's guess from a first '<'
		what = "this is an HTML page"
	case resp.redacted:
		what = "this repeats the token"
	case resp.unframed:
		return Input{}, fmt.Errorf("the response did not give its length, so it may have been cut off; %w", human.Remedy("check your proxy settings, or save the input from a browser"))
	default:
		return Input{resp.body, text}, nil
	}
	return Input{}, errors.New("the response is no puzzle input: " + what + "; check your connection with aoc doctor, and try again")
}
