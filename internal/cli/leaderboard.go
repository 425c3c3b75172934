package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/choice"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/site/leaderboard"
)

func (s *session) leaderboardCommand() *cli.Command {
	return &cli.Command{
		Name: "leaderboard", Category: categorySite,
		Usage:     "show a private leaderboard",
		UsageText: "aoc leaderboard ID [flags]",
		Description: about(`Shows ranks, scores and stars, or with --day the solve times. ID is the number
in the board's address. The site is asked at most every 15 minutes.`,
			"aoc leaderboard 123456", "aoc leaderboard 123456 --year 2023 --day 17"),
		Flags: append(dateFlags(),
			&cli.StringFlag{Name: "view-key", Usage: "the `KEY` in a read-only link; needs no token"},
			on("json", "print the board as one JSON object")),
		Action: s.opened(s.leaderboard),
	}
}

func (s *session) leaderboard(c *cli.Context) error {
	query, day, err := s.boardQuery(c)
	if err != nil {
		return usageError{err}
	}
	account, err := s.settings.Site()
	if err != nil {
		return err
	}
	client, err := s.siteClient()
	if err != nil {
		return err
	}
	stop := s.tick("reading the leaderboard")
	result, err := leaderboard.Load(c.Context, client, leaderboard.Dir(account, s.settings.InputsDir), query)
	if stop(); err != nil {
		return err
	}
	switch {
	case day > result.Days:
		return usagef("this board has no day %d: choose a day from 1 to %d", day, result.Days)
	case c.Bool("json"):
		printJSON(s.out, result.Report(query.ID, day))
	case day != 0:
		s.printBoardDay(query.ID, result.Board, day)
	default:
		s.printBoard(query.ID, result.Board)
	}
	if age := s.clock.Now().Sub(result.Fetched); result.Warning != nil {
		s.warnf("%v", result.Warning)
	} else if result.Cached {
		s.hintf("cached %s ago; the site may be asked again in %s", human.Span(age), human.Span(leaderboard.MaxAge-age))
	}
	return nil
}

// boardQuery reads the command line. Its errors never repeat an argument, which
// may be a pasted link or a code for joining, and so a secret.
func (s *session) boardQuery(c *cli.Context) (q leaderboard.Query, day int, err error) {
	if q.ID, err = strconv.ParseUint(c.Args().First(), 10, 64); err != nil || c.NArg() != 1 {
		return q, 0, errors.New("give one ID, the number in the board's address, as in aoc leaderboard 123456 --year 2023")
	}
	q.ViewKey = strings.TrimSpace(c.String("view-key"))
	q.Year = s.impliedYear()
	if c.IsSet("year") {
		q.Year, err = choice.Year(c.String("year"))
	}
	if c.IsSet("day") && err == nil {
		if day, err = choice.Day(c.String("day")); err == nil {
			err = calendar.Date{Year: q.Year, Day: day}.Check()
		}
	}
	return q, day, err
}

func (s *session) printBoard(id uint64, b leaderboard.Board) {
	ruler := dayRuler(b.Days)
	s.printMembers(fmt.Sprintf("Leaderboard %d · %d", id, b.Year), b.Members, ruler, func(m leaderboard.Member) string {
		return dayStrip(b.Days, func(day int) string { return s.out.starMark(len(m.Times[day])) })
	})
	fmt.Fprintf(s.out, "\n%s two stars  %s one star\n", s.out.starMark(2), s.out.starMark(1))
}

func (s *session) printBoardDay(id uint64, b leaderboard.Board, day int) {
	const layout = "%9s  %9s  %9s"
	title := fmt.Sprintf("Leaderboard %d · %s · times since the unlock", id, calendar.Date{Year: b.Year, Day: day})
	s.printMembers(title, b.OnDay(day), fmt.Sprintf(layout, "Part 1", "Part 2", "Gap"), func(m leaderboard.Member) string {
		switch times := m.Times[day]; len(times) {
		case 2:
			return fmt.Sprintf(layout, solveTime(times[0]), solveTime(times[1]), solveTime(times[1]-times[0]))
		case 1:
			return fmt.Sprintf(layout, solveTime(times[0]), "-", "-")
		}
		return fmt.Sprintf(layout, "-", "-", "-")
	})
}

// printMembers prints a table with a column of cells under heading. Names come
// last, where no script, emoji or disagreement about their width can move a column.
func (s *session) printMembers(title string, members []leaderboard.Member, heading string, cell func(leaderboard.Member) string) {
	scoreWidth := len("Score")
	for _, m := range members {
		scoreWidth = max(scoreWidth, len(strconv.Itoa(m.Score)))
	}
	row := func(rank, score, stars, cell string) string {
		return fmt.Sprintf("%4s  %*s  %5s  %s  ", rank, scoreWidth, score, stars, cell)
	}
	header := row("Rank", "Score", "Stars", heading)
	width, _ := s.out.size()
	fmt.Fprintf(s.out, "%s\n\n%s\n", s.out.bold(title), s.out.faint(header+"Name"))
	for _, m := range members {
		rank, name := "-", m.Name
		if m.Rank > 0 {
			rank = strconv.Itoa(m.Rank)
		}
		if room := width - len(header); s.out.terminal && room > len("Name") {
			name = runewidth.Truncate(name, room, "…")
		}
		fmt.Fprintln(s.out, row(rank, strconv.Itoa(m.Score), strconv.Itoa(m.Stars), cell(m))+name)
	}
}

// solveTime returns d as 01:02:03, or from a day on as 3d 2h.
func solveTime(d time.Duration) string {
	if d >= 24*time.Hour {
		return human.Span(d)
	}
	return time.Time{}.Add(max(d, 0)).Format(time.TimeOnly)
}
