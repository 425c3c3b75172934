// Package doctor examines a user's set-up, and says how to mend what is amiss.
package doctor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"github.com/aoc/aoc/internal/app"
	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/settings"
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

// Examine opens env and makes every check, reporting each finding as it is made.
// What stops other use cases is a finding here. It fails if there is a problem.
func Examine(ctx context.Context, env *app.Env, offline bool, report func(Finding)) (verdict error) {
	fault := env.Open()
	e := exam{env, env.Workspace.Root, offline, func(f Finding) {
		if report(f); f.Level == Problem {
			verdict = app.ErrFailed
		}
	}}
	e.toolchain(ctx)
	if fault != nil {
		e.found(Problem, "workspace", fault)
	} else {
		e.workspace()
		e.inputs(env.Settings.InputsDir)
		e.account(ctx, env.Settings)
	}
	e.git(ctx, env.Settings.InputsDir)
	return verdict
}

type exam struct {
	*app.Env
	Root    string // of the workspace; "" outside one
	Offline bool   // make no request
	report  func(Finding)
}

func (e exam) ok(topic, text string) { e.report(Finding{OK, topic, text, ""}) }

// found reports an error, with the remedy that it carries.
func (e exam) found(level Level, topic string, err error) {
	text, remedy := human.Split(err)
	e.report(Finding{level, topic, text, cmp.Or(remedy, "mend that, and run aoc doctor again")})
}

// run returns what a program prints. Its error holds the program's complaint.
func (e exam) run(ctx context.Context, dir, program string, args ...string) (string, error) {
	return e.feed(ctx, dir, "", program, args...)
}

// feed is run with a standard input.
func (e exam) feed(ctx context.Context, dir, stdin, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Dir, cmd.Env = dir, append(settings.Scrub(e.Environ), "LC_ALL=C")
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = fmt.Errorf("%s (%w)", human.Line(string(exit.Stderr)), err)
	}
	return string(bytes.TrimSpace(out)), err
}
