package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app/choose"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace/scaffold"
)

// candidates returns what could follow the words before the one being typed.
func (s *session) candidates(root *cli.App, before []string, current string) []string {
	if len(before) == 0 || len(before) == 1 && before[0] == "help" {
		var names []string
		for _, command := range root.VisibleCommands() {
			names = append(names, command.Name)
		}
		return names
	}
	command, last := root.Command(before[0]), before[len(before)-1]
	if command == nil {
		return nil
	} else if isFlag(last) && takesValue(command, last) {
		chosen, _, _ := s.chosenSoFar(root, before[:len(before)-1])
		return s.flagValues(command, findFlag(command, last).Names()[0], chosen)
	}
	switch chosen, rest, err := s.chosenSoFar(root, before); {
	case strings.HasPrefix(current, "-"):
		return flagNames(command)
	case command.Name == "completion":
		return shells()
	case err != nil || !strings.Contains(command.UsageText, "YEAR"):
	case chosen.Year == 0 && (!strings.Contains(current, "/") || findFlag(command, "day") == nil):
		return s.yearWords(command)
	case findFlag(command, "day") == nil:
	case chosen.Day == 0:
		return s.dayWords(command, chosen, current)
	case command.Name == "submit" && len(rest) == 0:
		return []string{"1", "2"}
	}
	return nil
}

// chosenSoFar reads the year and day in the start of a command line.
func (s *session) chosenSoFar(root *cli.App, line []string) (choose.Choice, []string, error) {
	var words choose.Words
	command, arranged := root.Command(line[0]), arrange(root, line)
	for i := 1; i < len(arranged); i++ {
		if arranged[i] == "--" {
			words.Args = arranged[i+1:]
			break
		}
		name, value, joined := strings.Cut(arranged[i], "=")
		if !joined && takesValue(command, name) && i+1 < len(arranged) {
			i++
			value = arranged[i]
		}
		switch strings.TrimLeft(name, "-") {
		case "y", "year":
			words.Year = &value
		case "d", "day":
			words.Day = &value
		}
	}
	chosen, rest, err := choose.Read(s.env, command.Name, words)
	if err != nil {
		chosen, _, _ = choose.Read(s.env, command.Name, choose.Words{})
	}
	return chosen, rest, err
}

func (s *session) flagValues(command *cli.Command, flag string, chosen choose.Choice) (values []string) {
	switch flag {
	case "part":
		return []string{"1", "2"}
	case "template":
		return scaffold.Templates(s.env.Workspace, s.env.Embedded)
	case "year":
		return s.yearWords(command)
	case "day":
		return s.dayWords(command, chosen, "")
	case "variant":
		date, _ := chosen.One()
		return append(s.env.Workspace.VariantNames(date), "main", "all")
	case "case":
		date, _ := chosen.One()
		examples, _ := s.env.Workspace.Examples(date)
		for _, e := range examples {
			values = append(values, e.Name)
		}
	}
	return values
}

// dates returns the days that a command can take. For one that runs solutions, they
// are those that are written.
func (s *session) dates(command *cli.Command) (dates []calendar.Date) {
	if command.Category == categorySolve && command.Name != "new" {
		return s.env.Workspace.Days()
	}
	for year := calendar.FirstYear; year <= s.env.Clock.Now().Year(); year++ {
		for day := range calendar.Days(year) {
			dates = append(dates, calendar.Date{Year: year, Day: day + 1})
		}
	}
	return dates
}

func (s *session) yearWords(command *cli.Command) (words []string) {
	for _, date := range s.dates(command) {
		words = append(words, strconv.Itoa(date.Year))
	}
	return slices.Compact(words)
}

// dayWords returns a year's days, spelled as current has begun: 7, 07, day07, or any
// of those after 2023/.
func (s *session) dayWords(command *cli.Command, chosen choose.Choice, current string) (words []string) {
	year, lead := chosen.ImpliedYear(), ""
	if typed, day, found := strings.Cut(current, "/"); found {
		year, _ = strconv.Atoi(typed)
		lead, current = typed+"/", day
	}
	layout := "%s%d"
	if strings.HasPrefix(current, "d") {
		layout = "%sday%02d"
	} else if strings.HasPrefix(current, "0") {
		layout = "%s%02d"
	}
	for _, date := range s.dates(command) {
		if date.Year == year {
			words = append(words, fmt.Sprintf(layout, lead, date.Day))
		}
	}
	return words
}
