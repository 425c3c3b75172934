package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace/scaffold"
)

// completionScripts pass the words so far to aoc __complete, and offer files if
// it has nothing.
var completionScripts = map[string]string{
	"bash": `_aoc() {
  local IFS=$'\n'
  COMPREPLY=($("${COMP_WORDS[0]}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _aoc aoc
`,
	"zsh": `#compdef aoc
_aoc() {
  local -a found
  found=(${(f)"$("${words[1]}" __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -V aoc -a found; else _files; fi
}
if [[ $funcstack[1] == _aoc ]]; then
  _aoc
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
  compdef _aoc aoc
fi
`,
	"fish": `function __aoc_complete
  set -l words (commandline -opc)
  set -l current (commandline -ct)
  set -l found ($words[1] __complete $words[2..] "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\n' $found; else; __fish_complete_path "$current"; end
end
complete -c aoc -f -k -a '(__aoc_complete)'
`,
}

func (s *session) completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Category: categorySetup,
		Usage:     "print a script for tab completion",
		UsageText: "aoc completion bash|zsh|fish",
		Description: about("Completes commands, flags, years and days. Load it when your shell starts.",
			"source <(aoc completion bash)", "source <(aoc completion zsh)", "aoc completion fish | source"),
		Action: func(c *cli.Context) error {
			script, ok := completionScripts[c.Args().First()]
			if !ok || c.NArg() > 1 {
				return app.Usagef("name a shell: aoc completion bash, zsh or fish")
			}
			fmt.Fprint(s.view.Out(), script)
			return nil
		},
	}
}

func (s *session) completeCommand() *cli.Command {
	return &cli.Command{
		Name: "__complete", Hidden: true, SkipFlagParsing: true, HideHelp: true,
		Action: func(c *cli.Context) error {
			words := c.Args().Slice()
			if len(words) == 0 {
				return nil
			}
			if err := s.env.Open(); err != nil {
				return err
			}
			before, current := words[:len(words)-1], words[len(words)-1]
			for _, candidate := range s.candidates(c.App, before, current) {
				if strings.HasPrefix(candidate, current) {
					fmt.Fprintln(s.view.Out(), candidate)
				}
			}
			return nil
		},
	}
}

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
	switch {
	case command == nil:
		return nil
	case isFlag(last) && takesValue(command, last):
		return map[string][]string{
			"part": {"1", "2"}, "template": scaffold.Templates(s.env.Workspace, s.env.Embedded), "year": s.dateWords(command, 0),
		}[findFlag(command, last).Names()[0]]
	case strings.HasPrefix(current, "-"):
		return flagNames(command)
	case command.Name == "completion":
		return []string{"bash", "fish", "zsh"}
	case !strings.Contains(command.UsageText, "YEAR"):
		return nil
	}
	arranged := arrange(root, before)
	switch operands := arranged[slices.Index(arranged, "--")+1:]; len(operands) {
	case 0:
		return s.dateWords(command, 0)
	case 1:
		if year, err := strconv.Atoi(operands[0]); err == nil && year != 0 {
			return s.dateWords(command, year)
		}
	}
	return nil
}

// dateWords returns a year's days, or the years if year is 0. For a command that
// runs solutions, they are those that are written.
func (s *session) dateWords(command *cli.Command, year int) []string {
	dates := s.env.Workspace.Days()
	if command.Category != categorySolve || command.Name == "new" {
		dates = nil
		for y := calendar.FirstYear; y <= s.env.Clock.Now().Year(); y++ {
			for day := range calendar.Days(y) {
				dates = append(dates, calendar.Date{Year: y, Day: day + 1})
			}
		}
	}
	var words []string
	for _, date := range dates {
		if year == 0 {
			words = append(words, strconv.Itoa(date.Year))
		} else if date.Year == year {
			words = append(words, strconv.Itoa(date.Day))
		}
	}
	return slices.Compact(words)
}
