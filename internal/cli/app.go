package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/runner"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
	exitBrokenPipe  = 141 // as a shell reports a death by SIGPIPE
)

// errFailed ends a command with exit code 1 when it has already said why.
var errFailed = errors.New("failed")

// A usageError is a command line that makes no sense, and gives exit code 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func (s *session) app() *cli.App {
	app := &cli.App{
		Name:      "aoc",
		Usage:     "solve Advent of Code in Go",
		UsageText: "aoc COMMAND [YEAR [DAY]] [flags]",
		Description: about(`Days are written 2023 17 or 2023/17; a year alone means its days. With no day,
aoc takes that of the current folder, else today's, else the one edited last.`,
			"aoc init advent", "aoc new 2024 1", "aoc run 2023 17", "aoc help run", "aoc --version"),
		Version: version(),
		Commands: []*cli.Command{
			s.runCommand(), s.testCommand(), s.watchCommand(), s.benchCommand(),
			s.newCommand(), s.pinCommand(), s.listCommand(), s.initCommand(),
			s.fetchCommand(), s.submitCommand(), s.doctorCommand(),
			s.readCommand(), s.statusCommand(), s.leaderboardCommand(),
			s.completionCommand(), s.completeCommand(),
		},
		Writer:         s.out,
		ErrWriter:      s.err,
		ExitErrHandler: func(*cli.Context, error) {}, // execute chooses the exit code
		OnUsageError:   onUsageError,
	}
	app.Action = func(c *cli.Context) error {
		if first := c.Args().First(); first != "" && strings.Trim(first, "0123456789/") == "" {
			return usagef("a command comes first, as in aoc run %s", strings.Join(c.Args().Slice(), " "))
		} else if c.Args().Present() {
			return unknownCommand(app, first)
		}
		return cli.ShowAppHelp(c)
	}
	for _, command := range app.Commands {
		command.OnUsageError, command.HideHelpCommand = onUsageError, true
	}
	writeHelp(app)
	return app
}

// execute runs a command line, reports its error, and returns the exit code.
func (s *session) execute(ctx context.Context, args []string) int {
	app := s.app()
	var err error
	if len(args) > 1 && args[0] == "help" && !strings.HasPrefix(args[1], "-") && app.Command(args[1]) == nil {
		err = unknownCommand(app, args[1])
	} else {
		err = app.RunContext(ctx, append([]string{app.Name}, arrange(app, args)...))
	}
	s.status("")
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, runner.ErrInterrupted):
		return exitInterrupted
	case errors.Is(cause, syscall.EPIPE):
		return exitBrokenPipe
	case cause != nil:
		s.errorf("stopped, as the results are being lost (%v); send them elsewhere", cause)
		return exitFailed
	case err == nil:
		return 0
	case !errors.Is(err, errFailed):
		s.errorf("%v", err)
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailed
}

func unknownCommand(app *cli.App, name string) error {
	var names []string
	for _, command := range app.VisibleCommands() {
		names = append(names, command.Names()...)
	}
	return usagef("there is no command %q; %ssee aoc help", name, didYouMean(name, names))
}

func onUsageError(c *cli.Context, err error, _ bool) error {
	help := "see " + strings.TrimSuffix("aoc help "+c.Command.Name, " aoc")
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return usagef("%w; %s", err, help)
	}
	return usagef("there is no flag %s; %s%s", dashed(name), didYouMean(dashed(name), flagNames(c.Command)), help)
}

func version() string {
	v := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		v = info.Main.Version
	}
	return fmt.Sprintf("%s %s %s/%s", v, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
