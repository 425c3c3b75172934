package scaffold

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aoc/aoc/internal/workspace"
)

// newModule is the module path of every new workspace. Nothing imports it, and
// a folder's name need not be a valid one.
const newModule = "advent"

// Workspace makes a workspace with no days in the absolute path dir. It returns
// the names of the files that were already there and were kept in place of its own.
func Workspace(dir string, embedded fs.FS) (kept []string, err error) {
	files, err := workspaceFiles(embedded)
	if err != nil {
		return nil, err
	}
	if err := checkRoom(dir); err != nil {
		return nil, err
	}
	made, err := files.place(dir)
	if err != nil {
		return nil, err
	}
	for name := range files {
		if !slices.Contains(made, name) {
			kept = append(kept, name)
		}
	}
	slices.Sort(kept)
	return kept, nil
}

func workspaceFiles(embedded fs.FS) (tree, error) {
	templates := sources{}
	if _, err := templates.add(embedded, "templates/"+workspaceTemplate); err != nil {
		return nil, err
	}
	files, err := templates.render(Fields{Module: newModule, Framework: workspace.Framework})
	if err != nil {
		return nil, err
	}
	files[workspace.IndexFile] = workspace.Index(newModule, nil)
	forDays := func(name string) bool { return !strings.HasPrefix(name, "templates/"+workspaceTemplate+"/") }
	if err := files.copy(embedded, forDays, "templates", ".env.example"); err != nil {
		return nil, err
	}
	framework, err := frameworkFiles(embedded)
	if err != nil {
		return nil, err
	}
	for name, content := range framework {
		files[FrameworkDir+"/"+name] = content
	}
	files[FrameworkDir+"/"+manifestFile], err = framework.manifest()
	return files, err
}

// copy adds the files under some roots of fsys whose names are wanted.
func (t tree) copy(fsys fs.FS, wanted func(name string) bool, roots ...string) error {
	for _, root := range roots {
		err := fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && wanted(name) {
				t[name], err = fs.ReadFile(fsys, name)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// checkRoom reports files in dir that a workspace can neither replace nor work with.
func checkRoom(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; choose another name for the workspace", dir)
	}
	if exists(filepath.Join(dir, FrameworkDir, manifestFile)) {
		return fmt.Errorf("%s is already a workspace; to refresh its copy of the framework, use aoc init --upgrade", dir)
	}
	for _, name := range []string{"go.mod", FrameworkDir} {
		if exists(filepath.Join(dir, name)) {
			return fmt.Errorf("%s already has its own %s, so nothing was made; choose another folder", dir, name)
		}
	}
	ignore := filepath.Join(dir, ".gitignore")
	theirs, err := os.ReadFile(ignore)
	if err != nil {
		return nil // ours will do
	}
	var missing []string
	lines := strings.FieldsFunc(string(theirs), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, spellings := range [][]string{
		{".env", "/.env", ".env*", "*.env"},
		{"/inputs/*", "/inputs/", "/inputs", "inputs/*", "inputs/", "inputs"},
	} {
		if !slices.ContainsFunc(lines, func(line string) bool { return slices.Contains(spellings, line) }) {
			missing = append(missing, spellings[0])
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("%s would let your token or inputs into git, so nothing was made; add these lines to it, and try again:\n%s",
			ignore, strings.Join(missing, "\n"))
	}
	return nil
}
