package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"strings"
	"text/template"
)

// Fields are what a template can use. Users' templates depend on their names.
type Fields struct {
	Year, Day int
	Package   string // such as day01
	Title     string // of the puzzle, or "" if it is not known
	Module    string // of the workspace
	Framework string // the module of puzzle and utils
}

// A source is a template file in some file system.
type source struct {
	fsys fs.FS
	path string
}

// sources maps the name of each file to make to its template.
type sources map[string]source

// add takes in the *.tmpl files under dir, over any of the same name, and
// reports whether it found any.
func (s sources) add(fsys fs.FS, dir string) (found bool, err error) {
	err = fs.WalkDir(fsys, dir, func(path string, entry fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(strings.TrimPrefix(path, dir+"/"), ".tmpl"); ok && err == nil && !entry.IsDir() {
			s[name], found = source{fsys, path}, true
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return found, err
}

func (s sources) render(fields Fields) (tree, error) {
	files := tree{}
	for name, src := range s {
		content, err := src.render(fields)
		if err == nil && strings.HasSuffix(name, ".go") {
			content, err = formatGo(src.path, content)
		}
		if err != nil {
			return nil, fmt.Errorf("%s; mend or remove that template, as nothing was made", strings.TrimPrefix(err.Error(), "template: "))
		}
		files[name] = content
	}
	return files, nil
}

func (s source) render(fields Fields) ([]byte, error) {
	text, err := fs.ReadFile(s.fsys, s.path)
	if err != nil {
		return nil, err
	}
	t, err := template.New(s.path).Funcs(template.FuncMap{"sentence": sentence}).Parse(strings.TrimPrefix(string(text), "\uFEFF"))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, fields)
	return out.Bytes(), err
}

// sentence ends text with a full stop, unless it has an ending of its own.
func sentence(text string) string {
	if strings.TrimRight(text, ".?!") != text {
		return text
	}
	return text + "."
}

func formatGo(path string, code []byte) ([]byte, error) {
	// format.Source also takes fragments, which go build does not.
	if _, err := parser.ParseFile(token.NewFileSet(), path, code, parser.SkipObjectResolution); err != nil {
		return nil, fmt.Errorf("%w, so it does not give Go code", err)
	}
	return format.Source(code)
}
