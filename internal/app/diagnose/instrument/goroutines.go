package instrument

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/runner"
	"github.com/aoc/aoc/internal/workspace"
)

// starters are the standard library's ways to run a function in another goroutine.
var starters = []string{"Go", "AfterFunc", "SetFinalizer", "AddCleanup"}

// Concurrent reports whether a day that is built from packages may start a
// goroutine. If not, it can have no data race.
func Concurrent(packages []runner.Package) bool {
	for _, pkg := range packages {
		// The worker's own goroutines run none of the solver's code.
		if pkg.Standard || strings.HasPrefix(pkg.ImportPath, workspace.Framework+"/internal/") && !pkg.Own {
			continue
		}
		for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
			tree, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil || startsGoroutine(tree) {
				return true
			}
		}
	}
	return false
}

func startsGoroutine(tree *ast.File) bool {
	for node := range ast.Preorder(tree) {
		switch n := node.(type) {
		case *ast.GoStmt:
			return true
		case *ast.SelectorExpr:
			if slices.Contains(starters, n.Sel.Name) {
				return true
			}
		}
	}
	return false
}
