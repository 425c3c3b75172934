package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/aoc/aoc/internal/human"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/shipped/decode"
	"github.com/aoc/aoc/internal/shipped/example"
)

// Several reports whether Options.Inputs can stand for more than one file.
func (o Options) Several() bool {
	return len(o.Inputs) > 1 || len(o.Inputs) == 1 && isFolder(o.Inputs[0])
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return name != "-" && err == nil && info.IsDir()
}

// inputs returns the tasks for Options.Inputs, else that for the stored input.
func (s *Solver) inputs(ctx context.Context, date calendar.Date) (tasks []*runner.Task, err error) {
	if !s.Several() {
		task, err := s.input(ctx, date)
		return []*runner.Task{task}, err
	}
	for _, name := range s.Inputs {
		files, err := filesOf(name)
		if err != nil {
			tasks = append(tasks, &runner.Task{Date: date, Parts: s.Parts, Name: name, Err: err})
		}
		for _, file := range files {
			task := s.given(ctx, date, file)
			if task.OfSeveral = true; task.Err == nil {
				task.Want, task.Err = readWant(file)
			}
			tasks = append(tasks, s.override(s.withPins(task)))
		}
	}
	return tasks, nil
}

// filesOf returns a folder's inputs in order of name, or else name itself.
func filesOf(name string) (files []string, err error) {
	if !isFolder(name) {
		return []string{name}, nil
	}
	entries, err := os.ReadDir(name)
	for _, entry := range entries {
		file := filepath.Join(name, entry.Name())
		if example.IsFile(entry.Name()) && filepath.Ext(file) == ".txt" && !isFolder(file) {
			files = append(files, file)
		}
	}
	if files == nil && err == nil {
		err = fmt.Errorf("the folder %s has no .txt file; %w", name, human.Remedy("give its inputs that ending, or name each with --input"))
	}
	return files, err
}

// given returns the task for a file that the user named, or with "-" for stdin.
func (s *Solver) given(ctx context.Context, date calendar.Date, name string) *runner.Task {
	task := &runner.Task{Date: date, Parts: s.Parts, Name: name}
	if name != "-" {
		task.Text, task.Err = decode.InputFile(name, name)
		return task
	}
	read := make(chan struct{})
	go func() { task.Text, task.Err = decode.Input(name, s.env.Stdin); close(read) }()
	select {
	case <-read:
		return task
	case <-ctx.Done():
		return s.task(date) // which will not be run
	}
}

func wantOf(file string) string { return strings.TrimSuffix(file, ".txt") + ".want" }

// readWant reads NAME.want, if that is beside NAME.txt.
func readWant(file string) (example.Want, error) {
	raw, err := os.ReadFile(wantOf(file))
	if file == "-" || errors.Is(err, fs.ErrNotExist) {
		return example.Want{}, nil
	}
	want, parseErr := example.ParseWant(wantOf(file), raw)
	return want, cmp.Or(err, parseErr)
}
