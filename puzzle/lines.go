package puzzle

import (
	"strings"

	"github.com/aoc/aoc/internal/shipped/eight"
)

// Lines returns the lines of the input, in a new slice.
func (in *Input) Lines() []string {
	text := in.text
	if text == "" {
		return nil
	}
	// For the short lines of most puzzles, this is twice as fast as strings.Split.
	lines := make([]string, strings.Count(text, "\n")+1)
	n, start, at := 0, 0, 0
	for ; at+8 <= len(text); at += 8 {
		for ends := eight.Equal(eight.Load(text[at:]), '\n'); ends != 0; ends &= ends - 1 {
			end := at + eight.First(ends)
			lines[n], n, start = text[start:end], n+1, end+1
		}
	}
	for ; at < len(text); at++ {
		if text[at] == '\n' {
			lines[n], n, start = text[start:at], n+1, at+1
		}
	}
	lines[n] = text[start:]
	return lines
}

// Rows is like [Input.Lines], but leaves out blank lines, and the spaces and
// tabs at the end of each line.
func (in *Input) Rows() []string {
	rows, n := in.Lines(), 0
	for i, row := range rows {
		if row == "" || row[len(row)-1] <= ' ' || n < i {
			if row = strings.TrimRight(row, " \t"); row == "" {
				continue
			}
			rows[n] = row
		}
		n++
	}
	return rows[:n]
}

// Blocks returns the stretches of text between blank lines, in a new slice. A
// line is blank if it is empty or holds only spaces and tabs.
func (in *Input) Blocks() []string {
	var blocks []string
	for start := nextRow(in.text, 0); start < len(in.text); {
		end := blockEnd(in.text, start)
		blocks, start = append(blocks, in.text[start:end]), nextRow(in.text, end)
	}
	return blocks
}

// nextRow returns where the first line from text[start] on that is not blank
// starts, or the end of text.
func nextRow(text string, start int) int {
	for at := start; at < len(text); at++ {
		if c := text[at]; c == '\n' {
			start = at + 1
		} else if c != ' ' && c != '\t' {
			return start
		}
	}
	return len(text)
}

// blockEnd returns the first line end from text[at] on that a blank line
// follows, or the end of text.
func blockEnd(text string, at int) int {
	for ; at < len(text); at++ {
		// Pass quickly over bytes in which no white space follows a line end.
		for ; at+9 <= len(text); at += 8 {
			ends := eight.Equal(eight.Load(text[at:]), '\n') & eight.Between(eight.Load(text[at+1:]), '\t', ' ')
			if ends != 0 {
				at += eight.First(ends)
				break
			}
		}
		if text[at] == '\n' && nextRow(text, at+1) > at+1 {
			return at
		}
	}
	return len(text)
}
