package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/aoc/aoc/internal/runner"
)

// A reporter prints results in one of the formats.
type reporter interface {
	begin(*runner.Task)
	result(runner.Result)
	// unable stands for begin and every result of a task that could not be run.
	unable(*runner.Task, error)
	finish()
}

// A jsonReporter prints an object a line. The fields are a promise to scripts.
type jsonReporter struct{ *console }

type jsonResult struct {
	Year     int           `json:"year"`
	Day      int           `json:"day"`
	Part     int           `json:"part"`
	Input    string        `json:"input"`
	Example  bool          `json:"example"`
	Status   runner.Status `json:"status"`
	Answer   string        `json:"answer,omitempty"`
	Picture  string        `json:"picture,omitempty"`
	Expected string        `json:"expected,omitempty"`
	Error    string        `json:"error,omitempty"`
	NS       int64         `json:"ns"`
}

func (jsonReporter) begin(*runner.Task) {}
func (jsonReporter) finish()            {}

func (j jsonReporter) result(r runner.Result) {
	line := jsonResult{
		Year: r.Task.Date.Year, Day: r.Task.Date.Day, Part: r.Part, Input: r.Task.Name, Example: r.Task.Example != "",
		Status: r.Status, Answer: r.Answer.Text, Picture: r.Answer.Picture, Error: r.Problem, NS: r.Elapsed.Nanoseconds(),
	}
	if r.Status == runner.Wrong {
		line.Expected = r.Expected()
	}
	printJSON(j.out, line)
}

func (j jsonReporter) unable(task *runner.Task, err error) {
	for _, result := range task.Fail(err) {
		j.result(result)
	}
}

// printJSON writes a value of plain fields as one line.
func printJSON[T any](out *stream, value T) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it fails only if out does
}

// A quietReporter prints bare answers, and anything else to stderr.
type quietReporter struct{ *console }

func (quietReporter) begin(*runner.Task) {}
func (quietReporter) finish()            {}

func (q quietReporter) result(r runner.Result) {
	if r.Answered() {
		fmt.Fprintln(q.out, r.Answer.Text)
	}
	q.complain(r)
}

// complain says what is wrong with a result, if anything is.
func (c *console) complain(r runner.Result) {
	part := fmt.Sprintf("%s part %d", r.Task.Date, r.Part)
	switch r.Status {
	case runner.Unsolved:
		c.hintf("%s is not solved yet", part)
	case runner.Wrong:
		c.errorf("%s is wrong for %s: got %s, expected %s", part, r.Task.Name, r.Answer.Text, r.Expected())
	case runner.Error, runner.Timeout:
		c.errorf("%s: %s", part, r.Problem)
	}
}

func (q quietReporter) unable(_ *runner.Task, err error) { q.errorf("%v", err) }

// indent returns text with prefix before each line, and a final newline.
func indent(prefix, text string) string {
	return prefix + strings.ReplaceAll(text, "\n", "\n"+prefix) + "\n"
}

// plural returns a count and its noun, as in "2 days".
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
