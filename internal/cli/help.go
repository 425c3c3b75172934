package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/aoc/aoc/internal/human"
)

// The groups of commands, in the order of aoc help.
const (
	categorySolve = "Solving"
	categorySite  = "Talking to the site"
	categorySetup = "Setting up"
)

// about returns a command's description, with examples of its use.
func about(summary string, examples ...string) string {
	return summary + "\n\nExamples:\n  " + strings.Join(examples, "\n  ")
}

// writeHelp replaces the library's help, whose flag columns do not fit in 80.
func writeHelp(app *cli.App) {
	help := fmt.Appendf(nil, "aoc: %s\n\nUsage:\n%s", app.Usage, human.Indent(app.UsageText, 2))
	for _, category := range []string{categorySolve, categorySite, categorySetup} {
		help = fmt.Appendf(help, "\n%s:\n", category)
		for _, command := range app.VisibleCommands() {
			if command.Category == category {
				help = fmt.Appendf(help, "  %-16s %s\n", strings.Join(command.Names(), ", "), command.Usage)
			}
		}
	}
	app.CustomAppHelpTemplate = literal(fmt.Sprintf("%s\n%s\n", help, app.Description))

	for _, command := range app.Commands {
		help := fmt.Appendf(nil, "aoc %s: %s\n\nUsage:\n%s", command.Name, command.Usage, human.Indent(command.UsageText, 2))
		if len(command.Flags) > 0 {
			help = append(help, "\nFlags:\n"...)
		}
		for _, flag := range command.VisibleFlags() {
			help = append(help, flagHelp(flag)...)
		}
		command.CustomHelpTemplate = literal(fmt.Sprintf("%s\n%s\n", help, command.Description))
	}
}

// flagHelp returns a flag's line. A word of its usage in backquotes names its value.
func flagHelp(flag cli.Flag) string {
	names, usage := "    "+dashed(flag.Names()[0]), ""
	if all := flag.Names(); len(all) > 1 {
		names = dashed(all[1]) + ", " + dashed(all[0])
	}
	if documented, ok := flag.(cli.DocGenerationFlag); ok {
		usage = documented.GetUsage()
	}
	if pieces := strings.Split(usage, "`"); len(pieces) == 3 {
		names, usage = names+" "+pieces[1], strings.Join(pieces, "")
	}
	return fmt.Sprintf("  %-22s %s\n", names, usage)
}

// literal returns a template that gives text.
func literal(text string) string { return fmt.Sprintf("{{%q}}", text) }
