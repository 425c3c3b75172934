package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"
)

// arrange puts a command line in the one order that urfave/cli understands:
// the command, its flags, then its arguments. A negative number is an argument.
func arrange(app *cli.App, args []string) []string {
	if len(args) == 0 || !isFlag(args[0]) && app.Command(args[0]) == nil {
		return args
	}
	at := slices.IndexFunc(args, func(arg string) bool { return app.Command(arg) != nil })
	if at < 0 || app.Command(args[at]).SkipFlagParsing {
		return args
	}
	command := app.Command(args[at])
	flags, operands := []string{args[at]}, []string{"--"}
	for rest := slices.Delete(slices.Clone(args), at, at+1); len(rest) > 0; rest = rest[1:] {
		switch arg := rest[0]; {
		case arg == "--":
			return slices.Concat(flags, operands, rest[1:])
		case arg == "-h" || arg == "--help":
			return []string{command.Name, arg}
		case !isFlag(arg):
			operands = append(operands, arg)
		default:
			flags = append(flags, unbundle(command, arg)...)
			if flags[len(flags)-1] = inFull(command, flags[len(flags)-1]); takesValue(command, flags[len(flags)-1]) {
				if len(rest) == 1 {
					return flags // for urfave/cli to say that the value is missing
				}
				rest = rest[1:]
				flags = append(flags, rest[0])
			}
		}
	}
	return append(flags, operands...)
}

func isFlag(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && (arg[1] == '-' || 'a' <= arg[1]|0x20 && arg[1]|0x20 <= 'z')
}

// unbundle spells out short flags that are written together, as in -ep2.
func unbundle(command *cli.Command, arg string) []string {
	name, _, _ := strings.Cut(arg, "=")
	if strings.HasPrefix(arg, "--") || findFlag(command, name) != nil {
		return []string{arg}
	}
	var flags []string
	for i := 1; i < len(arg); i++ {
		short := "-" + arg[i:i+1]
		switch {
		case findFlag(command, short) == nil:
			return []string{arg}
		case takesValue(command, short) && i+1 < len(arg):
			return append(flags, short+"="+strings.TrimPrefix(arg[i+1:], "="))
		}
		flags = append(flags, short)
	}
	return flags
}

func findFlag(command *cli.Command, arg string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), strings.TrimLeft(arg, "-")) {
			return flag
		}
	}
	return nil
}

func takesValue(command *cli.Command, arg string) bool {
	flag, ok := findFlag(command, arg).(cli.DocGenerationFlag)
	return ok && flag.TakesValue()
}

// flagNames returns a command's long flags, with their dashes.
func flagNames(command *cli.Command) []string {
	var names []string
	for _, flag := range command.VisibleFlags() {
		names = append(names, dashed(flag.Names()[0]))
	}
	return names
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// didYouMean returns "did you mean X? ", or "" if no name is close to word.
func didYouMean(word string, names []string) string {
	suggestion, best := "", 0.75
	for _, name := range names {
		a, b := strings.ToLower(strings.TrimLeft(word, "-")), strings.TrimLeft(name, "-")
		score := smetrics.JaroWinkler(a, b, 0.7, 4)
		if sortedRunes(a) == sortedRunes(b) { // swapped letters, which short words score badly for
			score = 1
		}
		if score > best {
			suggestion, best = "did you mean "+name+"? ", score
		}
	}
	return suggestion
}

func sortedRunes(word string) string { return string(slices.Sorted(slices.Values([]rune(word)))) }

// on returns a flag that takes no value.
func on(name, usage string, aliases ...string) cli.Flag {
	return &cli.BoolFlag{Name: name, Aliases: aliases, Usage: usage, DisableDefaultText: true}
}
