// Package plan turns a day's files into tasks: its input with the pinned
// answers, and its examples with theirs.
package plan

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/aoc/aoc/internal/download"
	"github.com/aoc/aoc/internal/ledger"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/workspace"
)

// A Plan makes tasks for some parts of any day.
type Plan struct {
	Workspace workspace.Workspace
	InputsDir string
	Parts     []int
	Params    [2]map[string]int // over those of the examples
}

// InputPath returns where a day's input belongs.
func (p Plan) InputPath(date calendar.Date) string {
	return download.Folder(p.InputsDir).Path(date)
}

// InputName returns how to show [Plan.InputPath].
func (p Plan) InputName(date calendar.Date) string { return p.Workspace.Name(p.InputPath(date)) }

// HasInput reports whether something is in the place of a day's input, be it
// readable or not.
func (p Plan) HasInput(date calendar.Date) bool {
	_, err := os.Lstat(p.InputPath(date))
	return !errors.Is(err, fs.ErrNotExist)
}

// Input returns the task for a day's stored input. An input that cannot be used
// gives a task that fails. An error means that the pinned answers are unknown,
// and comes with a task that can still be run.
func (p Plan) Input(date calendar.Date) (*runner.Task, error) {
	return p.File(date, p.InputName(date), p.InputPath(date))
}

// File is [Plan.Input] for the file at path, shown as name.
func (p Plan) File(date calendar.Date, name, path string) (*runner.Task, error) {
	text, err := decode.InputFile(name, path)
	return p.pinned(&runner.Task{Date: date, Parts: p.Parts, Name: name, Text: text, Err: err})
}

// Stream is [Plan.Input] for what r holds, shown as name.
func (p Plan) Stream(date calendar.Date, name string, r io.Reader) (*runner.Task, error) {
	text, err := decode.Input(name, r)
	return p.pinned(&runner.Task{Date: date, Parts: p.Parts, Name: name, Text: text, Err: err})
}

func (p Plan) pinned(task *runner.Task) (*runner.Task, error) {
	if task.Err != nil {
		return task, nil
	}
	entry, err := ledger.Open(p.InputsDir, task.Date).Read(task.Text)
	task.Want.Answers = [2]string{entry.Part1.Answer, entry.Part2.Answer}
	p.override(task)
	return task, err
}

// Examples returns the tasks for a day's examples, and the files of those that
// are not filled in.
func (p Plan) Examples(date calendar.Date) (tasks []*runner.Task, blank []string) {
	examples, err := p.Workspace.Examples(date)
	if err != nil {
		return []*runner.Task{{Date: date, Parts: p.Parts, Name: workspace.ExamplesDir(date), Example: "?", Err: err}}, nil
	}
	for _, e := range examples {
		task := &runner.Task{Date: date, Name: e.Path, Example: e.Name, Text: e.Text, Want: e.Want, Err: e.Err}
		task.Parts = slices.DeleteFunc(e.Parts(), func(part int) bool { return !slices.Contains(p.Parts, part) })
		if e.Blank() {
			blank = append(blank, e.Path)
		} else if len(task.Parts) > 0 {
			p.override(task)
			tasks = append(tasks, task)
		}
	}
	return tasks, blank
}

// override applies the plan's parameters. An expected answer holds only for the
// parameters that it was recorded with.
func (p Plan) override(task *runner.Task) {
	for i, recorded := range task.Want.Params {
		params := map[string]int{}
		maps.Copy(params, recorded)
		maps.Copy(params, p.Params[i])
		if !maps.Equal(params, recorded) {
			task.Want.Params[i], task.Want.Answers[i] = params, ""
		}
	}
}
