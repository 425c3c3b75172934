package instrument

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A file is a source file in the course of being instrumented.
type file struct {
	*Program
	sourceFile
	copy     *Copy
	cautious bool
	edits    []edit
}

// An edit puts text in place of some bytes, which hold no line end.
type edit struct {
	from, to int
	text     string
}

func (f *file) offset(pos token.Pos) int { return f.fset.File(pos).Offset(pos) }

// line ignores //line comments, as it is this file that the solver will open.
func (f *file) line(pos token.Pos) int { return f.fset.PositionFor(pos, false).Line }

func (f *file) source(node ast.Node) string {
	return string(f.text[f.offset(node.Pos()):f.offset(node.End())])
}

// insert adds text at pos, after any that has been added there.
func (f *file) insert(pos token.Pos, text string) {
	f.edits = append(f.edits, edit{f.offset(pos), f.offset(pos), text})
}

// replace puts text in place of the token at pos.
func (f *file) replace(pos token.Pos, old token.Token, text string) {
	f.edits = append(f.edits, edit{f.offset(pos), f.offset(pos) + len(old.String()), text})
}

func (f *file) edited() []byte {
	slices.SortStableFunc(f.edits, func(a, b edit) int { return cmp.Or(a.from-b.from, a.to-b.to) })
	var out bytes.Buffer
	done := 0
	for _, e := range f.edits {
		out.Write(f.text[done:e.from])
		out.WriteString(e.text)
		done = e.to
	}
	out.Write(f.text[done:])
	return out.Bytes()
}

// site numbers a site that is at pos and reads as code.
func (f *file) site(pos token.Pos, code string, site Site) int {
	site.File, site.Line, site.Code = f.ws.Name(f.path), f.line(pos), strings.Join(strings.Fields(code), " ")
	f.copy.Sites = append(f.copy.Sites, site)
	return len(f.copy.Sites) - 1
}
