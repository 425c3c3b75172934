package watch

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/aoc/aoc/internal/shipped/calendar"
	"github.com/aoc/aoc/internal/workspace"
)

// Day surveys a day, its examples, the input at an absolute path, the utils, and
// any other package on disk that the day imports, directly or not.
func Day(ws workspace.Workspace, date calendar.Date, input string) Survey {
	return func() (files, dirs []string) {
		s := survey{modules: localModules(ws), seen: map[string]bool{}}
		day := ws.Path(workspace.DayDir(date))
		s.dirs = []string{ws.Path("solutions"), filepath.Dir(day)} // to see the day's folder replaced
		s.file(ws.Path("go.mod"))
		s.file(input)
		s.folder(ws.Path(workspace.ExamplesDir(date)), func(name string) bool {
			return name[0] != '.' && (strings.HasSuffix(name, ".txt") || strings.HasSuffix(name, ".want"))
		})
		s.pkg(day)
		if root, ok := s.modules[workspace.Framework]; ok {
			utils, _ := os.ReadDir(filepath.Join(root, "utils"))
			for _, entry := range utils {
				s.pkg(filepath.Join(root, "utils", entry.Name()))
			}
		}
		return s.files, s.dirs
	}
}

// localModules returns the folders of the workspace's module and of those that
// its go.mod replaces with a folder, by module path.
func localModules(ws workspace.Workspace) map[string]string {
	modules := map[string]string{ws.Module: ws.Root}
	data, _ := os.ReadFile(ws.Path("go.mod"))
	mod, err := modfile.Parse("go.mod", data, nil)
	if err != nil {
		return modules // the build says what is wrong with it
	}
	for _, r := range mod.Replace {
		if filepath.IsAbs(r.New.Path) {
			modules[r.Old.Path] = r.New.Path
		} else if r.New.Version == "" {
			modules[r.Old.Path] = ws.Path(r.New.Path)
		}
	}
	return modules
}

type survey struct {
	files, dirs []string
	modules     map[string]string
	seen        map[string]bool // packages, by folder
}

func (s *survey) file(path string) {
	s.files, s.dirs = append(s.files, path), append(s.dirs, filepath.Dir(path))
	if _, err := os.Readlink(path); err != nil {
		return
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		s.dirs = append(s.dirs, filepath.Dir(target))
	}
}

// folder adds the files of dir whose names are wanted, and returns their paths.
func (s *survey) folder(dir string, wanted func(name string) bool) (paths []string) {
	s.dirs = append(s.dirs, dir)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); wanted(entry.Name()) {
			paths = append(paths, path)
			s.file(path)
		}
	}
	return paths
}

// pkg adds the package in dir, and those that it imports.
func (s *survey) pkg(dir string) {
	if s.seen[dir] {
		return
	}
	s.seen[dir] = true
	for _, path := range s.folder(dir, workspace.IsSource) {
		file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly|parser.SkipObjectResolution)
		if file == nil {
			continue
		}
		for _, spec := range file.Imports {
			for module, root := range s.modules {
				if rest, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, "\"`")+"/", module+"/"); ok {
					s.pkg(filepath.Join(root, rest))
				}
			}
		}
	}
}
