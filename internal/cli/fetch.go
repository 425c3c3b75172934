package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/download"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/site"
)

func (s *session) fetchCommand() *cli.Command {
	return &cli.Command{
		Name: "fetch", Aliases: []string{"download"}, Category: categorySite,
		Usage:     "download the input of a day, or of a year",
		UsageText: "aoc fetch [YEAR [DAY]] [flags]",
		Description: about(`Stores inputs/YYYY/dayDD.txt, unless it is there already. A year alone fetches
what is unlocked and missing. It needs a session token: see .env.example.`,
			"aoc fetch 2023 17", "aoc fetch 2023", "aoc fetch --wait"),
		Flags:  append(dateFlags(), on("force", "download again what is stored", "f"), on("wait", "count down to the unlock, then download")),
		Action: s.opened(s.fetch),
	}
}

func (s *session) fetch(c *cli.Context) error {
	date, err := s.chosen(c)
	if err != nil {
		return err
	}
	if date.Day == 0 {
		next, coming := s.comingOrToday(true)
		switch {
		case c.Bool("wait") && coming && (date.Year == 0 || date.Year == next.Year):
			date = next
		case c.Bool("wait"):
			return usagef("--wait needs a day, as none unlocks in the next 24 hours; see aoc help fetch")
		case date.Year != 0:
			return s.fetchYear(c, date.Year)
		default:
			if date, err = s.impliedDay(c); err != nil {
				return err
			}
		}
	}
	fetched, err := s.fetchDay(c, date, c.Bool("force"))
	if err != nil || fetched {
		return err
	}
	if _, err := decode.InputFile(s.inputName(date), s.inputs().Path(date)); err != nil {
		return err
	}
	fmt.Fprintf(s.out, "%s is already stored; --force downloads it again\n", s.inputName(date))
	return nil
}

func (s *session) fetchYear(c *cli.Context, year int) error {
	unlocked := download.Unlocked(year, s.clock.Now())
	if len(unlocked) == 0 {
		first := calendar.Date{Year: year, Day: 1}
		return &site.LockedError{Date: first, Left: first.Unlock().Sub(s.clock.Now())}
	}
	wanted := unlocked
	if !c.Bool("force") {
		wanted = slices.DeleteFunc(slices.Clone(unlocked), s.inputs().Has)
	}
	count := 0
	for i, date := range wanted {
		s.status(fmt.Sprintf("%s %d/%d  downloading %s", progressBar(i, len(wanted)), i, len(wanted), date))
		fetched, err := s.store(c, date, s.out, c.Bool("force"))
		if err != nil && count > 0 {
			err = fmt.Errorf("%w\nto resume, run aoc fetch %d", err, year)
		}
		if err != nil {
			return err
		}
		if fetched {
			count++
		}
	}
	fmt.Fprintf(s.out, "%d: %d downloaded, %d already stored\n", year, count, len(unlocked)-count)
	return nil
}

func progressBar(done, total int) string {
	const width = 25
	filled := done * width / total
	return "[" + strings.Repeat("#", filled) + strings.Repeat("-", width-filled) + "]"
}

// fetchDay is store for a day on its own, after the countdown of --wait.
func (s *session) fetchDay(c *cli.Context, date calendar.Date, force bool) (fetched bool, err error) {
	if !force && s.inputs().Has(date) {
		return false, nil
	}
	fetch := func() (err error) {
		defer s.tick("downloading " + date.String())()
		fetched, err = s.store(c, date, s.out, force)
		return err
	}
	client, err := s.siteClient()
	switch {
	case err != nil:
	case c.Bool("wait"):
		err = client.AtUnlock(c.Context, date, s.countdown(date.String()+" unlocks"), fetch)
	default:
		err = fetch()
	}
	return fetched, err
}

// store downloads an input unless it is stored, and says so on log.
func (s *session) store(c *cli.Context, date calendar.Date, log *stream, force bool) (fetched bool, err error) {
	client, err := s.siteClient()
	if err != nil {
		return false, err
	}
	if fetched, err = s.inputs().Fetch(c.Context, client, date, force); fetched {
		fmt.Fprintln(log, log.green("downloaded"), s.inputName(date))
	}
	return fetched, err
}

// countdown returns a function that shows how long it is until an event: on a
// terminal each time, and elsewhere once.
func (s *session) countdown(event string) func(left time.Duration) {
	told := false
	return func(left time.Duration) {
		text := fmt.Sprintf("%s in %s; waiting", event, human.Span(left))
		if s.status(text); !s.err.terminal && !told {
			s.hintf("%s", text)
			told = true
		}
	}
}

func (s *session) inputs() download.Folder { return download.Folder(s.settings.InputsDir) }

func (s *session) inputName(date calendar.Date) string { return s.ws.Name(s.inputs().Path(date)) }

// downloadMissing stores the missing input of a day for run, watch and bench. It
// does nothing under --offline, or if automatic downloads are off.
func (s *session) downloadMissing(c *cli.Context, date calendar.Date) error {
	if c.Bool("offline") || !s.settings.AutoDownload {
		return nil
	}
	// With an expired token or no network, run --all asks once and not once a day.
	if s.outage != nil {
		return fmt.Errorf("%s was not asked for, as an earlier download failed", s.inputName(date))
	}
	defer s.tick("downloading " + date.String())()
	fetched, err := s.store(c, date, s.err, false)
	if !fetched && !errors.As(err, new(*site.LockedError)) && !errors.Is(err, site.ErrNotFound) {
		s.outage = err
	}
	return err
}

// downloadForNew stores the input of a day that aoc new has made, if it is
// missing, after the countdown of --wait.
func (s *session) downloadForNew(c *cli.Context, date calendar.Date) error {
	if c.Bool("offline") || !s.settings.AutoDownload && !c.Bool("wait") {
		return nil
	}
	_, err := s.fetchDay(c, date, false)
	if locked, ok := errors.AsType[*site.LockedError](err); ok && !locked.BySite {
		s.hintf("%v; aoc fetch --wait %s counts down to it", err, spelled(date))
		return nil
	}
	return err
}
