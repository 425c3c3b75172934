package instrument

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/workspace"
)

// markStretches has each stretch of statements tell when it is reached. A stretch
// ends with a statement that holds others, as that may return or loop for good.
func (f *file) markStretches() {
	ast.PreorderStack(f.tree, nil, func(node ast.Node, stack []ast.Node) bool {
		switch n := node.(type) {
		case *ast.BlockStmt:
			name := ""
			if decl, ok := stack[len(stack)-1].(*ast.FuncDecl); ok {
				name = decl.Name.Name
			}
			f.mark(n.List, name)
		case *ast.CaseClause:
			f.mark(n.Body, "")
		case *ast.CommClause:
			f.mark(n.Body, "")
		}
		return true
	})
}

func (f *file) mark(list []ast.Stmt, function string) {
	for len(list) > 0 {
		n := 1 + slices.IndexFunc(list, branches)
		if n == 0 {
			n = len(list)
		}
		switch list[0].(type) {
		case *ast.CaseClause, *ast.CommClause:
			return // the body of a switch or a select
		}
		stretch := list[:n]
		first, _, _ := strings.Cut(f.source(stretch[0]), "\n")
		site := f.site(stretch[0].Pos(), first, Site{
			End: f.line(stretch[n-1].End()), Func: function, Idle: f.idle(stretch), MapRanges: f.mapRanges(stretch),
		})
		f.insert(stretch[0].Pos(), fmt.Sprintf("%s.Reach(%d); ", probeName, site))
		list, function = list[n:], ""
	}
}

func branches(s ast.Stmt) bool {
	switch s.(type) {
	case *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt,
		*ast.BlockStmt, *ast.LabeledStmt, *ast.BranchStmt:
		return true
	}
	return false
}

const inputMethod = "(*" + workspace.Framework + "/puzzle.Input)."

// Some functions, by their full names.
var (
	shows = []string{
		"fmt.Print", "fmt.Printf", "fmt.Println", "log.Print", "log.Printf", "log.Println", "print", "println",
		inputMethod + "Logf", inputMethod + "Draw", inputMethod + "Progress",
	}
	walksMap     = []string{"maps.All", "maps.Keys", "maps.Values"}
	ignoresOrder = []string{"slices.Sorted", "slices.Max", "slices.Min"}
)

// callee returns the full name of the function that node calls, or "".
func (f *file) callee(node ast.Node) string {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return ""
	}
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	switch object := f.info.Uses[name].(type) {
	case *types.Func:
		return object.FullName()
	case *types.Builtin:
		return object.Name()
	}
	return ""
}

// idle reports whether statements do nothing that can bear on an answer.
func (f *file) idle(list []ast.Stmt) bool {
	return !slices.ContainsFunc(list, func(s ast.Stmt) bool {
		call, ok := s.(*ast.ExprStmt)
		return !ok || !slices.Contains(shows, f.callee(call.X))
	})
}

// mapRanges returns the lines on which a stretch itself goes through a map in the
// map's own order.
func (f *file) mapRanges(list []ast.Stmt) (lines []int) {
	for _, s := range list {
		ast.Inspect(s, func(node ast.Node) bool {
			pos := token.NoPos
			if loop, ok := node.(*ast.RangeStmt); ok {
				if _, ok := f.info.TypeOf(loop.X).Underlying().(*types.Map); ok {
					pos = loop.Pos()
				}
			} else if slices.Contains(walksMap, f.callee(node)) {
				pos = node.Pos()
			}
			if pos.IsValid() {
				lines = append(lines, f.line(pos))
			}
			_, nested := node.(*ast.BlockStmt)
			return !nested && !slices.Contains(ignoresOrder, f.callee(node))
		})
	}
	return lines
}
