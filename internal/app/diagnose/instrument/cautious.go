package instrument

import (
	"go/ast"
	"go/token"
)

// callFollows reports whether a call or a receive comes after node in the
// statement or declaration that holds it.
func (f *file) callFollows(node ast.Node, stack []ast.Node) (follows bool) {
	whole, end := node, node.End()
	if s, ok := node.(*ast.AssignStmt); ok && f.mapElement(s.Lhs[0]) != nil {
		end = s.Lhs[0].End()
	}
	for i := len(stack) - 1; isExpr(whole); i-- {
		whole = stack[i]
	}
	ast.Inspect(whole, func(other ast.Node) bool {
		switch o := other.(type) {
		case *ast.BlockStmt:
			return false
		case *ast.CallExpr:
			follows = follows || o.Lparen >= end && !f.info.Types[o.Fun].IsType()
		case *ast.UnaryExpr:
			follows = follows || o.Pos() >= end && o.Op == token.ARROW
		}
		return !follows
	})
	return follows
}

func isExpr(node ast.Node) bool {
	_, ok := node.(ast.Expr)
	return ok
}
