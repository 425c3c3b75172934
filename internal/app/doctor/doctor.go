// Package doctor examines a user's set-up, and says how to mend what is amiss.
package doctor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/settings"
	"github.com/aoc/aoc/internal/site"
)

// A Level says how much a finding matters.
type Level int

// The levels, from best to worst.
const (
	OK      Level = iota
	Warning       // limits what aoc can do, or may do harm later
	Problem
)

// A Finding is the result of one check.
type Finding struct {
	Level  Level
	Topic  string
	Text   string
	Remedy string // set unless all is well
}

// A Setup is what there is to examine.
type Setup struct {
	Root     string // the workspace; "" outside one
	Settings settings.Settings
	Fault    error    // why the workspace or its settings could not be read
	Environ  []string // of the process
	Offline  bool     // make no request
	Client   site.Options
}

// Examine makes every check, and reports each finding as it is made.
func Examine(ctx context.Context, setup Setup, report func(Finding)) {
	e := exam{setup, report}
	e.toolchain(ctx)
	if setup.Fault != nil {
		e.found(Problem, "workspace", setup.Fault)
	} else {
		e.workspace()
		e.inputs(setup.Settings.InputsDir)
		e.account(ctx, setup.Settings)
	}
	e.git(ctx, setup.Settings.InputsDir)
}

type exam struct {
	Setup
	report func(Finding)
}

func (e exam) ok(topic, text string) { e.report(Finding{OK, topic, text, ""}) }

// found reports an error, whose last line or clause is its remedy.
func (e exam) found(level Level, topic string, err error) {
	text := err.Error()
	i := strings.LastIndexByte(text, '\n')
	if i < 0 {
		i = strings.LastIndexByte(text, ';')
	}
	if i < 0 {
		e.report(Finding{level, topic, text, "mend that, and run aoc doctor again"})
		return
	}
	e.report(Finding{level, topic, text[:i], strings.TrimSpace(text[i+1:])})
}

// run returns what a program prints. Its error holds the program's complaint.
func (e exam) run(ctx context.Context, dir, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = dir, append(settings.Scrub(e.Environ), "LC_ALL=C")
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = fmt.Errorf("%s (%w)", human.Line(string(exit.Stderr)), err)
	}
	return string(bytes.TrimSpace(out)), err
}
