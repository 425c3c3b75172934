package scaffold

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/mod/modfile"

	"github.com/aoc/aoc/internal/store"
	"github.com/aoc/aoc/internal/workspace"
)

// FrameworkDir is where a workspace keeps its copy of puzzle and utils. The
// module is not published, so go.mod points a replace directive here.
const FrameworkDir = "framework"

const (
	manifestFile    = "manifest.json"
	manifestVersion = 1
)

// A manifest holds the hash of each file as aoc wrote it, which tells the
// user's edits from an older release.
type manifest struct {
	Files map[string]string `json:"files"`
}

// frameworkFiles returns a module of all the embedded Go code but the days.
func frameworkFiles(embedded fs.FS) (tree, error) {
	files := tree{"go.mod": []byte("module " + workspace.Framework + "\n\ngo " + goVersion + "\n")}
	wanted := func(name string) bool {
		return name == "LICENSE" || workspace.IsSource(path.Base(name)) && !strings.Contains(name, "/testdata/")
	}
	roots, _ := fs.Glob(embedded, "*") // fails only on a bad pattern
	roots = slices.DeleteFunc(roots, func(root string) bool { return root == "solutions" })
	return files, files.copy(embedded, wanted, roots...)
}

// isCopyIn reports whether dir holds a copy of the framework t, be it old or unfinished.
func (t tree) isCopyIn(dir string) bool {
	if mod, _ := os.ReadFile(filepath.Join(dir, "go.mod")); modfile.ModulePath(mod) == workspace.Framework {
		return true
	}
	return nil == fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(filepath.Join(dir, name)); err == nil && !entry.IsDir() && name != manifestFile && !bytes.Equal(content, t[name]) {
			return fs.ErrExist
		}
		return err
	})
}

func (t tree) manifest() ([]byte, error) {
	m := manifest{Files: map[string]string{}}
	for name, content := range t {
		m.Files[name] = hash(content)
	}
	return store.Marshal(m, manifestVersion)
}

// hash ignores the line ends, which git can change on a checkout.
func hash(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))))
}

// Upgrade replaces a workspace's copy of the framework with the embedded one,
// and returns how many files changed. It changes none if the user has edited any.
// If it is cut short, running it again finishes the job.
func Upgrade(ws workspace.Workspace, embedded fs.FS) (changed int, err error) {
	if err := ws.CheckSetUp(); err != nil {
		return 0, err
	}
	if mod, _ := fs.ReadFile(ws.Files, "go.mod"); !bytes.Contains(mod, []byte("./"+FrameworkDir)) {
		return 0, fmt.Errorf("%s was not made by aoc init, and has no copy of the framework to upgrade; in a clone, use git pull", ws.Root)
	}
	return refresh(ws.Path(FrameworkDir), embedded)
}

// refresh makes dir hold the embedded framework.
func refresh(dir string, embedded fs.FS) (changed int, err error) {
	manifestPath := filepath.Join(dir, manifestFile)
	old, err := store.Read[manifest](manifestPath, manifestVersion)
	if err != nil {
		return 0, err
	}
	files, err := frameworkFiles(embedded)
	if err != nil {
		return 0, err
	}
	stale, err := files.stale(dir, old)
	if err != nil {
		return 0, err
	}
	for _, name := range stale {
		if content, ok := files[name]; ok {
			err = store.WriteFile(filepath.Join(dir, name), content)
		} else {
			err = os.Remove(filepath.Join(dir, name))
		}
		if err != nil {
			return 0, fmt.Errorf("%w; run aoc init --upgrade again to finish", err)
		}
	}
	removeEmptyFolders(dir, old)
	list, err := files.manifest()
	if err != nil {
		return 0, err
	}
	return len(stale), store.WriteFile(manifestPath, list)
}

// removeEmptyFolders removes those of an older release's folders that hold nothing now.
func removeEmptyFolders(dir string, old manifest) {
	for name := range old.Files {
		for name = path.Dir(name); name != "." && filepath.IsLocal(name); name = path.Dir(name) {
			_ = syscall.Rmdir(filepath.Join(dir, name)) // unlike os.Remove, it spares a link to a folder
		}
	}
}

// stale returns the files in dir that must be written or removed to match t.
func (t tree) stale(dir string, old manifest) ([]string, error) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(t)), maps.Keys(old.Files))
	slices.Sort(names)
	var stale, edited []string
	for _, name := range slices.Compact(names) {
		if !filepath.IsLocal(name) {
			continue
		}
		want, wanted := t[name]
		content, err := os.ReadFile(filepath.Join(dir, name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			if wanted {
				stale = append(stale, name)
			}
		case err != nil:
			return nil, err
		case wanted && hash(content) == hash(want):
		case hash(content) == old.Files[name]:
			stale = append(stale, name)
		default:
			edited = append(edited, FrameworkDir+"/"+name)
		}
	}
	if len(edited) > 0 {
		return nil, fmt.Errorf("nothing was upgraded, as it would overwrite your edits; move these out of %s/, and try again:\n%s",
			FrameworkDir, strings.Join(edited, "\n"))
	}
	return stale, nil
}
