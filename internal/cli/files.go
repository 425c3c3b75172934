package cli

import (
	"strings"

	"github.com/urfave/cli/v2"
)

// A fileList is the value of a flag that can be repeated. Unlike the library's lists, it
// does not cut a name at its commas.
type fileList []string

// filesFlag returns a flag whose values [files] reads.
func filesFlag(name, usage string, aliases ...string) cli.Flag {
	return &cli.GenericFlag{Name: name, Aliases: aliases, Usage: usage, Value: new(fileList)}
}

func files(c *cli.Context, flag string) []string {
	list, _ := c.Value(flag).([]string)
	return list
}

// aliasCopy is what the library sets a flag's other names to. No argument can hold it.
const aliasCopy = "\x00"

func (l *fileList) Serialize() string { return aliasCopy }
func (l *fileList) String() string    { return strings.Join(*l, " ") }
func (l *fileList) Get() any          { return []string(*l) }

func (l *fileList) Set(name string) error {
	if name != aliasCopy {
		*l = append(*l, name)
	}
	return nil
}

// inFull spells a flag of files with its long name, as the library refuses two
// spellings of one flag on a line. It leaves any other argument alone.
func inFull(command *cli.Command, arg string) string {
	name, _, _ := strings.Cut(arg, "=")
	if flag, ok := findFlag(command, name).(*cli.GenericFlag); ok {
		return dashed(flag.Name) + arg[len(name):]
	}
	return arg
}
