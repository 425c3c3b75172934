package view

import (
	"encoding/json"
	"fmt"

	"github.com/aoc/aoc/internal/app/solve"
	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/workspace"
)

// A Format is a way to show results.
type Format int

// The formats.
const (
	Text  Format = iota // a heading and a line a part, or for several days a table
	JSON                // an object a line
	Quiet               // bare answers
)

// Reporter returns what shows the results of some days. From then on, if the format
// is for programs, what is meant for people goes to standard error.
func (c *Console) Reporter(format Format, ws workspace.Workspace, days int) solve.Reporter {
	if format != Text {
		c.prose = c.err
	}
	switch {
	case format == JSON:
		return jsonReporter{c}
	case format == Quiet:
		return quietReporter{solve.Complaints(c), c.out}
	case days > 1:
		return &tableReporter{Console: c, tally: tally{}}
	}
	return &dayReporter{Console: c, ws: ws}
}

// A jsonReporter prints an object a line. The fields are a promise to scripts.
type jsonReporter struct{ *Console }

type jsonResult struct {
	Year     int           `json:"year"`
	Day      int           `json:"day"`
	Part     int           `json:"part"`
	Input    string        `json:"input"`
	Example  bool          `json:"example"`
	Case     string        `json:"case,omitempty"` // in a .txtar file
	Variant  string        `json:"variant,omitempty"`
	Status   runner.Status `json:"status"`
	Answer   string        `json:"answer,omitempty"`
	Picture  string        `json:"picture,omitempty"`
	Expected string        `json:"expected,omitempty"`
	Error    string        `json:"error,omitempty"`
	NS       int64         `json:"ns"`
}

func (jsonReporter) Begin(*runner.Task) {}
func (jsonReporter) Finish()            {}

func (j jsonReporter) Result(r runner.Result) {
	line := jsonResult{
		Year: r.Task.Date.Year, Day: r.Task.Date.Day, Part: r.Part, Input: r.Task.Name, Example: r.Task.Example != "",
		Case: caseOf(r.Task), Variant: r.Task.Variant,
		Status: r.Status, Answer: r.Answer.Text, Picture: r.Answer.Picture, Error: r.Problem, NS: r.Elapsed.Nanoseconds(),
	}
	if r.Status == runner.Wrong {
		line.Expected = r.Expected()
	}
	printJSON(j.out, line)
	solve.NoteRuledOut(j, r)
}

// caseOf tells apart the examples that share a file.
func caseOf(task *runner.Task) string {
	if task.Marker == 0 {
		return ""
	}
	return task.Example
}

func (j jsonReporter) Unable(task *runner.Task, err error) {
	for _, result := range task.Fail(err) {
		j.Result(result)
	}
}

// printJSON writes a value of plain fields as one line.
func printJSON[T any](out *stream, value T) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it fails only if out does
}

// A quietReporter prints bare answers, and anything else to stderr.
type quietReporter struct {
	solve.Reporter
	out *stream
}

func (q quietReporter) Result(r runner.Result) {
	if r.Answered() {
		fmt.Fprintln(q.out, r.Answer.Text)
	}
	q.Reporter.Result(r)
}
