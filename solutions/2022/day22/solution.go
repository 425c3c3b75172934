// Package day22 solves Monkey Map.
//
// The parts differ only in where a step off the edge leads. For the cube, rolling
// a die over the net shows which face each square is and which faces lie around
// it, and that is all that folding any net takes.
package day22

import (
	"slices"
	"strings"

	"github.com/aoc/aoc/puzzle"
	"github.com/aoc/aoc/utils/geom"
	"github.com/aoc/aoc/utils/grid"
	"github.com/aoc/aoc/utils/parse"
)

func init() { puzzle.Register[Solution](2022, 22) }

type Solution struct{}

func (Solution) Part1(in *puzzle.Input) (any, error) {
	board, path := read(in)
	return walk(board, path, func(p geom.Position) geom.Position {
		for back := p.Facing.About(); board.AtOr(p.At.Step(back), ' ') != ' '; {
			p.At = p.At.Step(back)
		}
		return p
	}), nil
}

func (Solution) Part2(in *puzzle.Input) (any, error) {
	board, path := read(in)
	c, err := fold(board)
	if err != nil {
		return nil, err
	}
	return walk(board, path, c.cross), nil
}

// walk returns the password. From a position on an edge, wrap takes one step.
func walk(board *grid.Grid[byte], path string, wrap func(geom.Position) geom.Position) int {
	p := geom.Position{At: geom.Pt(slices.Index(board.Row(0), '.'), 0), Facing: geom.East}
	for path != "" {
		digits := 0
		for digits < len(path) && path[digits]-'0' <= 9 {
			digits++
		}
		switch path[0] {
		case 'L':
			p = p.Left()
		case 'R':
			p = p.Right()
		default:
			p = advance(board, p, parse.Must(parse.Int(path[:max(digits, 1)])), wrap)
		}
		path = path[max(digits, 1):]
	}
	return 1000*(p.At.Y+1) + 4*(p.At.X+1) + int(p.Facing.Left())
}

func advance(board *grid.Grid[byte], start geom.Position, steps int, wrap func(geom.Position) geom.Position) geom.Position {
	p := start
	for taken := 1; taken <= steps; taken++ {
		next := p.Step()
		if board.AtOr(next.At, ' ') == ' ' {
			next = wrap(p)
		}
		if board.At(next.At) == '#' {
			break
		}
		if p = next; p == start { // whole laps change nothing
			steps = taken + steps%taken
		}
	}
	return p
}

func read(in *puzzle.Input) (board *grid.Grid[byte], path string) {
	text := strings.TrimRight(in.Text(), " \t\n")
	split := strings.LastIndexByte(text, '\n') + 1
	board = parse.Must(grid.ParsePadded(text[:split]))
	if board.Count(' ')+board.Count('.')+board.Count('#') < board.Len() || !slices.Contains(board.Row(0), '.') {
		panic(parse.Errorf(text, len(text)-len(strings.TrimLeft(text, " .#\n")), "want a board of . and # with an open tile in its top row, and then the path"))
	}
	return board, strings.TrimSpace(text[split:])
}
